jugada_area(frog
  SOURCES commands.cpp count.cpp explain_paths.cpp explain_proof.cpp explain_reach.cpp
          explain_tally.cpp findings.cpp gaps.cpp input.cpp paths.cpp plot.cpp question_text.cpp reach.cpp wording.cpp
  MESSAGES frog_command frog_explain
  TESTS frog_test.cpp)
