jugada_area(karel
  SOURCES check.cpp commands.cpp compile.cpp figure.cpp input.cpp judge.cpp pack.cpp packages.cpp run.cpp standings.cpp
          standings_json.cpp story.cpp
  MESSAGES judge_command karel_command
  TESTS karel_test.cpp)
