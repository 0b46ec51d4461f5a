jugada_area(rebelde
  SOURCES answer_json.cpp check.cpp commands.cpp count.cpp explain.cpp figure.cpp generate.cpp input.cpp package.cpp
          solve.cpp statement.cpp
  MESSAGES rebelde_command rebelde_package
  TESTS rebelde_test.cpp)
jugada_embed(rebelde_validator ${CMAKE_CURRENT_LIST_DIR}/validator.py)
