jugada_library(command
  PUBLIC jugada::core jugada::report system_json
  MESSAGES messages/cli.json messages/man_page.json)
target_compile_definitions(jugada_command PRIVATE JUGADA_VERSION="${PROJECT_VERSION}")
