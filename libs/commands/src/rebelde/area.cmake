jugada_area(rebelde
  SOURCES commands.cpp explain.cpp input.cpp solve.cpp
  MESSAGES rebelde_command
  TESTS rebelde_test.cpp)
