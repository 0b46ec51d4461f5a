jugada_library(games
  SOURCES src/definition.cpp src/engine.cpp src/formulas.cpp src/generator.cpp src/nim.cpp src/nim_verify.cpp
          src/position.cpp src/resources.cpp src/rules.cpp src/sequence.cpp src/solver.cpp src/word.cpp
          src/counting/count.cpp src/counting/family.cpp src/counting/ranges.cpp src/counting/sums.cpp
          src/notation/bytecode.cpp src/notation/expression_parser.cpp src/notation/interpreter.cpp
          src/notation/machine.cpp src/notation/members.cpp src/notation/rule_parser.cpp src/notation/tokens.cpp
          src/notation/tree.cpp src/notation/writer.cpp
          src/octal/candidates.cpp src/octal/kernels.cpp src/octal/octal_values.cpp src/octal/sparse_space.cpp
          src/octal/witnesses.cpp
          src/search/depth_first.cpp src/search/endless_search.cpp src/search/heap_store.cpp src/search/interner.cpp
          src/search/option_list.cpp src/search/position_space.cpp src/search/searches.cpp
          src/tables/automaton.cpp src/tables/heap_table.cpp src/tables/octal_table.cpp src/tables/window_table.cpp
  PUBLIC jugada::core
  TESTS tests/contract_test.cpp tests/count_test.cpp tests/nim_test.cpp tests/notation_test.cpp tests/octal_test.cpp
        tests/plain_search.cpp tests/sequence_test.cpp tests/solver_test.cpp)
jugada_messages(jugada_games games)
