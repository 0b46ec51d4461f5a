jugada_library(games
  PUBLIC jugada::core
  MESSAGES ../messages/built_in_games.json ../messages/games.json)
