jugada_library(rebelde
  SOURCES src/assignment.cpp src/board.cpp src/bounds.cpp src/clauses.cpp src/count.cpp src/detours.cpp
          src/frontier.cpp src/grid_input.cpp src/maze.cpp src/polynomials.cpp src/prover.cpp src/region.cpp
          src/route.cpp src/search.cpp src/solve.cpp src/sweep.cpp src/tolls.cpp src/verify.cpp src/walks.cpp
          src/windows.cpp src/world_input.cpp
  PUBLIC jugada::karel_world
  PRIVATE system_cadical
  TESTS tests/brute_force.cpp tests/input_test.cpp tests/methods_test.cpp tests/solve_test.cpp)
jugada_messages(jugada_rebelde rebelde)
