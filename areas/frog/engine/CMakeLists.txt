jugada_library(frog
  PUBLIC jugada::lattice
  MESSAGES ../messages/frog.json)
