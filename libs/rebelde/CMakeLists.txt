jugada_library(rebelde
  SOURCES src/bounds.cpp src/detours.cpp src/grid_input.cpp src/maze.cpp src/search.cpp src/solve.cpp src/verify.cpp
          src/walks.cpp src/world_input.cpp
  PUBLIC jugada::karel_world
  TESTS tests/brute_force.cpp tests/input_test.cpp tests/methods_test.cpp tests/solve_test.cpp)
jugada_messages(jugada_rebelde rebelde)
