jugada_library(frog_commands LIGHT
  PUBLIC jugada::frog_explain jugada::rule_command
  TESTS_USE run_command)
