jugada_library(karel_commands LIGHT
  PUBLIC jugada::karel_explain jugada::command
  TESTS_USE run_command)
