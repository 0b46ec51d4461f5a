jugada_area(karel
  SOURCES commands.cpp compile.cpp figure.cpp input.cpp run.cpp story.cpp
  MESSAGES karel_command
  TESTS karel_test.cpp)
