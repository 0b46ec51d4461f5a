jugada_library(patterns
  PUBLIC jugada::games
  PRIVATE jugada::isl_calls)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC bug 80635: a false alarm on each std::optional that is moved.
  target_compile_options(jugada_patterns PRIVATE -Wno-maybe-uninitialized)
endif()
