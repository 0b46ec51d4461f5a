jugada_library(report LIGHT
  PUBLIC jugada::core
  PRIVATE system_stb
  MESSAGES messages/explanation.json)
