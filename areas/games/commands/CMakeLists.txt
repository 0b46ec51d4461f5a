jugada_library(games_commands LIGHT
  PUBLIC jugada::games_explain jugada::command
  TESTS_USE run_command)
