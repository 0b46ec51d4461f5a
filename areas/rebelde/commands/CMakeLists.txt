jugada_library(rebelde_commands LIGHT
  PUBLIC jugada::rebelde_explain jugada::karel_commands
  TESTS_USE run_command)
jugada_embed(rebelde_program ${PROJECT_SOURCE_DIR}/examples/rebelde.kp)
jugada_embed(rebelde_distances ${PROJECT_SOURCE_DIR}/course/karel/14-rebelde/3-grande/solutions/solution.kp)
jugada_embed(rebelde_world ${PROJECT_SOURCE_DIR}/examples/rebelde.in)
jugada_embed(rebelde_validator ${CMAKE_CURRENT_SOURCE_DIR}/validator.py)
