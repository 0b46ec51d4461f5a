jugada_area(frog
  SOURCES commands.cpp count.cpp explain.cpp explain_tally.cpp input.cpp plot.cpp
  MESSAGES frog_command
  TESTS frog_test.cpp)
