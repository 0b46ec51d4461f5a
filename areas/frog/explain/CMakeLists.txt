jugada_library(frog_explain LIGHT
  PUBLIC jugada::frog jugada::report
  MESSAGES ../messages/frog_arguments.json ../messages/frog_command.json ../messages/frog_explain.json
           ../messages/walk_explain.json)
