jugada_library(rule_command LIGHT
  PUBLIC jugada::rules jugada::command
  MESSAGES messages/rule_command.json)
