jugada_library(core
  PUBLIC system_gmp
  PRIVATE system_utf8proc
  MESSAGES messages/core.json messages/core_guards.json messages/core_tokens.json)
if(JUGADA_STATIC OR WIN32)
  target_compile_definitions(jugada_core PRIVATE UTF8PROC_STATIC)
endif()
