jugada_library(games
  SOURCES src/nim.cpp src/nim_verify.cpp
  PUBLIC jugada::core
  TESTS tests/nim_test.cpp)
