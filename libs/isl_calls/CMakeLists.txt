jugada_library(isl_calls LIGHT
  PUBLIC jugada::core system_isl)
