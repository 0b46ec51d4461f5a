jugada_library(lattice
  SOURCES src/cone.cpp src/congruences.cpp src/corner.cpp src/counter.cpp src/counting.cpp src/curve.cpp src/ellipse.cpp
          src/family.cpp src/fast_int.cpp src/floor_sum.cpp src/formula.cpp src/frame.cpp src/groebner.cpp
          src/integer_program.cpp src/isl_program.cpp src/lattice.cpp src/matrix.cpp src/polygon.cpp src/polyhedron.cpp
          src/shorten.cpp src/simplex.cpp src/strip.cpp src/sweep.cpp src/system.cpp src/unbounded.cpp src/vector.cpp
  PUBLIC jugada::core
  PRIVATE system_isl
  TESTS tests/counting_test.cpp tests/lattice_test.cpp tests/number_test.cpp)
jugada_messages(jugada_lattice frog_lattice)
