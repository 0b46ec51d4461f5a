jugada_library(frog_commands
  PUBLIC jugada::frog_explain jugada::command
  TESTS_USE run_command)
