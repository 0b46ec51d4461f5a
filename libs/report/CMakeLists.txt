jugada_library(report
  PUBLIC jugada::core
  PRIVATE system_stb)
