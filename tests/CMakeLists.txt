# Checks of the whole program. Each library's own tests are beside it.

set(run_cases Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/tools/run_cases.py $<TARGET_FILE:jugada>)
set(cases ${CMAKE_CURRENT_SOURCE_DIR}/cases)

foreach(engine IN ITEMS plain fused native)
  add_test(NAME cases.karel.${engine}
           COMMAND ${run_cases} ${cases}/karel.jsonl ${cases}/karel-messy.jsonl --engine ${engine})
endforeach()
foreach(area IN ITEMS frog games patterns rebelde rules)
  add_test(NAME cases.${area} COMMAND ${run_cases} ${cases}/${area}.jsonl)
endforeach()

file(GLOB inputs CONFIGURE_DEPENDS ${cases}/inputs/*.jsonl)
foreach(file IN LISTS inputs)
  cmake_path(GET file STEM name)
  add_test(NAME inputs.${name}
           COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/tools/check_inputs.py $<TARGET_FILE:jugada> ${file})
endforeach()

# Each NAME_test.py drives the real binary, which it finds in the variable JUGADA.
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES
                       ENVIRONMENT "JUGADA=$<TARGET_FILE:jugada>;JUGADA_SANITIZED=$<BOOL:${JUGADA_SANITIZE}>")
endforeach()

add_executable(released_api compatibility/api.cpp)
list(TRANSFORM JUGADA_LIBRARIES PREPEND jugada:: OUTPUT_VARIABLE libraries)
target_link_libraries(released_api PRIVATE ${libraries})
add_test(NAME released_api COMMAND released_api)

add_library(run_command STATIC support/outcome.cpp)
target_include_directories(run_command PUBLIC support)
target_link_libraries(run_command PUBLIC jugada::commands system_json GTest::gtest)
jugada_compile_as(run_command test)

add_library(random_karel STATIC ${PROJECT_SOURCE_DIR}/areas/karel/tests/random_karel.cpp)
target_include_directories(random_karel PUBLIC ${PROJECT_SOURCE_DIR}/areas/karel/tests)
target_link_libraries(random_karel PUBLIC jugada::karel_lang jugada::karel_world system_rapidcheck GTest::gtest)
jugada_compile_as(random_karel test)
