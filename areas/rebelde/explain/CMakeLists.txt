jugada_library(rebelde_explain
  PUBLIC jugada::rebelde jugada::karel_explain
  MESSAGES ../messages/rebelde_command.json ../messages/rebelde_package.json)
