jugada_library(frog
  SOURCES src/count.cpp src/expression_parser.cpp src/group.cpp src/notation.cpp src/picture.cpp src/pieces.cpp src/points_parser.cpp
          src/region.cpp src/tally.cpp src/tokens.cpp src/verify.cpp
  PUBLIC jugada::lattice
  TESTS tests/count_test.cpp tests/parse_test.cpp)
jugada_messages(jugada_frog frog)
