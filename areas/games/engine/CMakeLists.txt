jugada_library(games
  PUBLIC jugada::rules
  MESSAGES ../messages/built_in_games.json ../messages/games.json)
