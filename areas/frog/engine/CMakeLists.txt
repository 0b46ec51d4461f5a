jugada_library(frog
  PUBLIC jugada::lattice jugada::rules
  MESSAGES ../messages/frog.json)
