jugada_library(sequences LIGHT
  PUBLIC jugada::rules)
