jugada_library(karel_lang
  SOURCES src/bytecode_file.cpp src/checker.cpp src/compile.cpp src/emitter.cpp src/foreign_words.cpp
          src/habits.cpp src/hyphens.cpp src/layout.cpp src/lexer.cpp src/outline.cpp src/parser.cpp src/renaming.cpp
          src/rewrite.cpp src/suggestion.cpp src/token_cursor.cpp src/translator.cpp src/verifier.cpp
          src/indentation.cpp src/reading.cpp src/repair.cpp src/word_edits.cpp src/words.cpp
  PUBLIC jugada::core
  PRIVATE system_json
  TESTS tests/bytecode_test.cpp tests/compile_test.cpp tests/rewrite_test.cpp tests/slips_test.cpp)
jugada_messages(jugada_karel_lang karel_lang)
if(JUGADA_TESTS)
  target_link_libraries(karel_lang_tests PRIVATE random_karel)
endif()
