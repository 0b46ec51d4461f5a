jugada_library(lattice
  PUBLIC jugada::core
  PRIVATE jugada::isl_calls
  MESSAGES ../messages/frog_lattice.json)
