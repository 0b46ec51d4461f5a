jugada_library(lattice
  PUBLIC jugada::core
  PRIVATE system_isl
  MESSAGES ../messages/frog_lattice.json)
