jugada_library(frog
  SOURCES src/board.cpp src/cells.cpp src/contract.cpp src/coset_tally.cpp src/count.cpp src/expression_parser.cpp
          src/clauses.cpp src/lowering.cpp src/syntax.cpp
          src/flood.cpp src/frog.cpp src/gaps.cpp src/holes.cpp src/meeting.cpp src/membership.cpp src/notation.cpp
          src/paths.cpp src/picture.cpp src/points_parser.cpp src/polynomial.cpp src/proof.cpp src/reach.cpp
          src/region.cpp src/semigroup.cpp src/series.cpp src/tally.cpp src/tokens.cpp src/verify.cpp src/walks.cpp
  PUBLIC jugada::lattice
  TESTS tests/contract_test.cpp tests/count_test.cpp tests/gaps_test.cpp tests/oracle.cpp tests/parse_test.cpp
        tests/paths_test.cpp tests/reach_test.cpp)
jugada_messages(jugada_frog frog)
