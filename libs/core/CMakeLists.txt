jugada_library(core
  SOURCES src/budget.cpp src/contract.cpp src/decimal.cpp src/digit_tally.cpp src/int.cpp src/literal.cpp
          src/message.cpp src/nearest.cpp src/number.cpp src/number_list.cpp src/source.cpp src/text.cpp src/tokens.cpp
  PUBLIC system_gmp
  PRIVATE system_utf8proc
  TESTS tests/budget_test.cpp tests/message_test.cpp tests/nearest_test.cpp tests/number_test.cpp
        tests/text_test.cpp tests/tokens_test.cpp)
jugada_messages(jugada_core core core_guards core_tokens)
if(JUGADA_STATIC OR WIN32)
  target_compile_definitions(jugada_core PRIVATE UTF8PROC_STATIC)
endif()
