jugada_library(rules
  PUBLIC jugada::core
  MESSAGES messages/rules.json)
