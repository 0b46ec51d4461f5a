jugada_library(games_explain LIGHT
  PUBLIC jugada::games jugada::report
  MESSAGES ../messages/game_command.json ../messages/nim_command.json)
