jugada_library(karel_judge
  SOURCES src/arena.cpp src/check.cpp src/check_cases.cpp src/check_solutions.cpp src/compare.cpp src/contestant.cpp
          src/describe.cpp src/folder.cpp src/json_file.cpp src/judge.cpp src/misnamed.cpp src/pack.cpp
          src/pack_cases.cpp src/package.cpp src/round.cpp src/runner_pool.cpp src/score.cpp
          src/settings.cpp src/tests_file.cpp src/validator.cpp src/zip.cpp src/zip64.cpp
  PUBLIC jugada::karel_vm
  PRIVATE system_json system_minizip
  TESTS tests/compare_test.cpp tests/score_test.cpp tests/zip_test.cpp)
jugada_messages(jugada_karel_judge karel_judge karel_scripts)
foreach(module IN ITEMS server confinement spawning kareltest libkarel/__init__ libkarel/kareltest)
  jugada_embed(python/${module} ${CMAKE_CURRENT_SOURCE_DIR}/python/${module}.py)
endforeach()
if(JUGADA_TESTS)
  target_link_libraries(karel_judge_tests PRIVATE random_karel)
endif()
