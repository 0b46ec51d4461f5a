jugada_library(games_commands
  PUBLIC jugada::games_explain jugada::command
  TESTS_USE run_command)
