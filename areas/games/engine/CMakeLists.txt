jugada_library(games
  PUBLIC jugada::core
  MESSAGES ../messages/games.json)
