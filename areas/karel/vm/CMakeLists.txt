jugada_library(karel_vm
  PUBLIC jugada::karel_lang jugada::karel_world
  MESSAGES ../messages/karel_vm.json
  TESTS_USE random_karel
  EXCLUDE /src/x64/)
if(JUGADA_NATIVE)
  target_sources(jugada_karel_vm PRIVATE src/x64/assembly.cpp src/x64/cycles.cpp src/x64/leaps.cpp src/x64/native.cpp
                                         src/x64/selections.cpp)
  target_link_libraries(jugada_karel_vm PRIVATE system_asmjit)
  target_compile_definitions(jugada_karel_vm PRIVATE ASMJIT_STATIC PUBLIC $<BUILD_INTERFACE:JUGADA_NATIVE>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # These passes would merge the hot loop's jumps back into one, and pack its registers into vectors.
  set_source_files_properties(src/fused.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                              COMPILE_OPTIONS "-fno-gcse;-fno-crossjumping;-fno-tree-slp-vectorize")
endif()
