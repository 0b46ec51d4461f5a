jugada_library(commands LIGHT
  PUBLIC jugada::command
  PRIVATE jugada::studio_backend
  MESSAGES messages/demo.json
  TESTS_USE run_command)
