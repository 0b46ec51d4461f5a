jugada_library(rule_command LIGHT
  PUBLIC jugada::rules jugada::sequences jugada::command
  MESSAGES messages/rule_command.json messages/table_formula.json)
