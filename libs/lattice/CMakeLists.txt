jugada_library(lattice
  SOURCES src/cone.cpp src/congruences.cpp src/floor_sum.cpp src/lattice.cpp src/polygon.cpp src/strip.cpp src/vector.cpp
  PUBLIC jugada::core
  TESTS tests/lattice_test.cpp tests/plane_test.cpp)
