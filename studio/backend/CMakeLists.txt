jugada_library(studio_backend LIGHT
  PUBLIC jugada::rebelde_commands jugada::frog_commands jugada::games_commands
  PRIVATE system_json
  MESSAGES messages/karel_words.json messages/studio_command.json
  TESTS_USE run_command)
