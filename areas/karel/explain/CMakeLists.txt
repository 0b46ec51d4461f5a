jugada_library(karel_explain LIGHT
  PUBLIC jugada::karel_setting jugada::report
  MESSAGES ../messages/judge_command.json ../messages/karel_command.json ../messages/setting_command.json
           ../messages/karel_shape.json)
