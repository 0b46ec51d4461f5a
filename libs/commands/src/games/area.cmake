jugada_area(games
  SOURCES columns.cpp commands.cpp match.cpp nim_explain.cpp nim_input.cpp nim_play.cpp nim_solve.cpp
          game_count.cpp game_explain.cpp game_input.cpp game_play.cpp game_sequence.cpp game_solve.cpp
          game_wording.cpp sequence_report.cpp typed_move.cpp
  MESSAGES game_command nim_command
  TESTS game_test.cpp nim_test.cpp)
