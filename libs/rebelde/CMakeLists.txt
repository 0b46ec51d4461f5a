jugada_library(rebelde
  SOURCES src/assignment.cpp src/board.cpp src/bounds.cpp src/clauses.cpp src/contest.cpp src/count.cpp src/detours.cpp
          src/frontier.cpp src/generate.cpp src/grid_input.cpp src/grid_labels.cpp src/maze.cpp src/mistakes.cpp src/polynomials.cpp
          src/prover.cpp src/region.cpp src/route.cpp src/search.cpp src/solve.cpp src/stop.cpp src/sweep.cpp
          src/tolls.cpp src/verify.cpp src/walks.cpp src/windows.cpp src/world_input.cpp src/world_output.cpp
  PUBLIC jugada::karel_world
  PRIVATE system_cadical
  TESTS tests/brute_force.cpp tests/contest_test.cpp tests/count_test.cpp tests/generate_test.cpp tests/input_test.cpp
        tests/methods_test.cpp tests/solve_test.cpp)
jugada_messages(jugada_rebelde rebelde)
if(JUGADA_TESTS)
  add_executable(rebelde_peer ${PROJECT_SOURCE_DIR}/bench/rebelde/peer_cadical.cpp)
  target_compile_features(rebelde_peer PRIVATE cxx_std_20)
  target_link_libraries(rebelde_peer PRIVATE system_cadical)
endif()
