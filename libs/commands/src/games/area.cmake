jugada_area(games
  SOURCES commands.cpp explain.cpp play.cpp position.cpp solve.cpp
  MESSAGES nim_command
  TESTS nim_test.cpp)
