jugada_library(frog_commands LIGHT
  PUBLIC jugada::frog_explain jugada::command
  TESTS_USE run_command)
