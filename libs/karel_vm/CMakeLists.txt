jugada_library(karel_vm
  SOURCES src/board.cpp src/driver.cpp src/fused.cpp src/graph.cpp src/javascript.cpp src/machine.cpp src/plain.cpp src/run.cpp
          src/segment.cpp src/timeline.cpp src/walker.cpp
  PUBLIC jugada::karel_lang jugada::karel_world
  TESTS tests/native_test.cpp tests/run_test.cpp tests/tiers_test.cpp tests/timeline_test.cpp tests/translation_test.cpp)
jugada_messages(jugada_karel_vm karel_vm)
if(JUGADA_NATIVE)
  target_sources(jugada_karel_vm PRIVATE src/x64/assembly.cpp src/x64/native.cpp)
  target_link_libraries(jugada_karel_vm PRIVATE system_asmjit)
  target_compile_definitions(jugada_karel_vm PRIVATE ASMJIT_STATIC PUBLIC $<BUILD_INTERFACE:JUGADA_NATIVE>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # These passes would merge the hot loop's jumps back into one, and pack its registers into vectors.
  set_source_files_properties(src/fused.cpp PROPERTIES COMPILE_OPTIONS "-fno-gcse;-fno-crossjumping;-fno-tree-slp-vectorize")
endif()
if(JUGADA_TESTS)
  target_link_libraries(karel_vm_tests PRIVATE random_karel)
endif()
