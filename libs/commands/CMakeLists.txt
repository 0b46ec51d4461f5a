jugada_library(commands
  SOURCES src/arguments.cpp src/call.cpp src/demo.cpp src/help.cpp src/run.cpp src/source.cpp src/table.cpp
          src/frog/count.cpp src/frog/explain.cpp src/frog/explain_tally.cpp src/frog/input.cpp src/frog/plot.cpp
          src/karel/compile.cpp src/karel/figure.cpp src/karel/input.cpp src/karel/run.cpp src/karel/story.cpp
          src/nim/explain.cpp src/nim/play.cpp src/nim/position.cpp src/nim/solve.cpp
          src/rebelde/explain.cpp src/rebelde/input.cpp src/rebelde/solve.cpp
  PRIVATE jugada::frog jugada::games jugada::karel_vm jugada::rebelde jugada::report nlohmann_json::nlohmann_json
  TESTS tests/command_line_test.cpp tests/frog_test.cpp tests/karel_test.cpp tests/nim_test.cpp tests/rebelde_test.cpp)
jugada_messages(jugada_commands cli demo frog_command karel_command nim_command rebelde_command)
target_compile_definitions(jugada_commands PRIVATE JUGADA_VERSION="${PROJECT_VERSION}")
jugada_embed(rebelde_program ${PROJECT_SOURCE_DIR}/examples/rebelde.kp)
jugada_embed(rebelde_world ${PROJECT_SOURCE_DIR}/examples/rebelde.in)
