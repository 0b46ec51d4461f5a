jugada_library(command
  PUBLIC jugada::core jugada::report
  PRIVATE $<BUILD_INTERFACE:system_rapidjson>
  MESSAGES messages/cli.json messages/man_page.json)
target_compile_definitions(jugada_command PRIVATE JUGADA_VERSION="${PROJECT_VERSION}")
