jugada_library(games_explain LIGHT
  PUBLIC jugada::patterns jugada::report
  MESSAGES ../messages/game_command.json ../messages/game_solutions.json ../messages/nim_command.json)
