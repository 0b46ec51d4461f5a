jugada_library(commands
  SOURCES src/arguments.cpp src/call.cpp src/completion.cpp src/demo.cpp src/failure.cpp src/help.cpp
          src/man_page.cpp src/run.cpp src/source.cpp src/table.cpp src/terminal.cpp
  PUBLIC jugada::core
  PRIVATE jugada::frog jugada::games jugada::karel_judge jugada::rebelde jugada::report system_json
  TESTS tests/command_line_test.cpp tests/completion_test.cpp tests/outcome.cpp tests/work_test.cpp)
jugada_messages(jugada_commands cli demo man_page)
target_compile_definitions(jugada_commands PRIVATE JUGADA_VERSION="${PROJECT_VERSION}")
jugada_embed(rebelde_program ${PROJECT_SOURCE_DIR}/examples/rebelde.kp)
jugada_embed(rebelde_world ${PROJECT_SOURCE_DIR}/examples/rebelde.in)

# Adds an area's SOURCES from src/NAME, its catalogues from messages/ and its TESTS from tests/.
function(jugada_area name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;MESSAGES;TESTS")
  list(TRANSFORM arg_SOURCES PREPEND src/${name}/)
  target_sources(jugada_commands PRIVATE ${arg_SOURCES})
  jugada_messages(jugada_commands ${arg_MESSAGES})
  if(JUGADA_TESTS)
    list(TRANSFORM arg_TESTS PREPEND tests/)
    target_sources(commands_tests PRIVATE ${arg_TESTS})
  endif()
endfunction()

foreach(area IN ITEMS karel rebelde frog games studio)
  include(src/${area}/area.cmake)
endforeach()
