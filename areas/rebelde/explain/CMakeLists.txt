jugada_library(rebelde_explain LIGHT
  PUBLIC jugada::rebelde jugada::karel_explain
  MESSAGES ../messages/rebelde_command.json ../messages/rebelde_package.json ../messages/rebelde_solution.json)
