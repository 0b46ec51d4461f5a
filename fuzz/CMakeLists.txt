# A program for each parser. With JUGADA_FUZZ it is libFuzzer's; otherwise it replays the inputs in corpus/, as a test.

add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC jugada::core)
if(JUGADA_FUZZ)
  target_link_options(fuzz_entry INTERFACE -fsanitize=fuzzer)
  # Tracing the comparisons behind "did you mean" would take most of a Karel fuzzer's time, and guides it nowhere.
  set_source_files_properties(${PROJECT_SOURCE_DIR}/libs/core/src/nearest.cpp TARGET_DIRECTORY jugada_core
                              PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize-coverage=trace-cmp")
else()
  target_sources(fuzz_entry PRIVATE replay.cpp)
endif()
add_library(fuzz_karel STATIC karel.cpp)
target_link_libraries(fuzz_karel PUBLIC jugada::karel_vm)

add_custom_target(fuzzers)
function(jugada_fuzzers library)
  foreach(name IN LISTS ARGN)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_entry ${library})
    jugada_compile_as(fuzz_${name} light)
    add_dependencies(fuzzers fuzz_${name})
    add_test(NAME fuzz.${name} COMMAND fuzz_${name} ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
  endforeach()
endfunction()

jugada_fuzzers(fuzz_karel pascal java bytecode world text_world binary_world legacy)
jugada_fuzzers(jugada::karel_judge testplan)
jugada_fuzzers(jugada::core number)
jugada_fuzzers(jugada::frog points region)
jugada_fuzzers(jugada::rules rule_language)
jugada_fuzzers(jugada::games rule)
jugada_fuzzers(jugada::rebelde grid)
