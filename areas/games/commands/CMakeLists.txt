jugada_library(games_commands LIGHT
  PUBLIC jugada::games_explain jugada::rule_command
  TESTS_USE run_command)
