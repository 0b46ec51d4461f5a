jugada_library(karel_explain LIGHT
  PUBLIC jugada::karel_judge jugada::report
  MESSAGES ../messages/judge_command.json ../messages/karel_command.json)
