#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "notation/tree.hpp"
#include "word.hpp"

namespace jugada::games {

/// Here r stands for the registers and s for the sets of the loops:
///
///     arithmetic           r[c] = r[a] op r[b]
///     a test               go to c if its truth on r[a] and r[b] is `when`
///     clear                s[c] = {}
///     ranges               add r[a]..r[b] to s[c]
///     divisors, digits     add those of r[a] to s[c]
///     keep                 narrow s[c] to the kind a, with the argument r[b]
///     drop_repeats         visit each member of s[c] once
///     skip_empty           go to c if s[a] is empty
///     next, peek           r[b] = the next member of s[a], or go to c; `peek` does not pass it
///     yield                give the result, and go to c
///     sweep                give the result for all that is left of s[a], whose variable is r[b], and go to c
struct Instruction {
  Op op = Op::stop;
  bool when = false;
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  std::uint32_t c = 0;
  NodeId source = 0;
};

struct CompiledClause {
  std::vector<Instruction> code;  // It starts at 1. Instruction 0 stops.
  std::size_t parts = 0;
  /// Holds the registers of the result. A family adds those of its variables, which may be negative.
  std::vector<std::uint32_t> outputs;
  std::size_t result_numbers = 0;
  /// In a sweep each output gains so much when the loop's variable gains 1.
  std::vector<std::uint32_t> slopes;
};

struct Program {
  std::vector<CompiledClause> clauses;
  std::vector<Word> registers;  // The heap's variables come first. The constants are in place.
  std::size_t loops = 0;
};

/// Takes time linear in the size of the tree. Two patterns get faster code:
/// - `for k in SET if k is KIND`, and `if k | E`, step through the members only;
/// - a last loop in whose variable the result is linear becomes a sweep, which skips the negative results unseen.
Program compile(Tree tree);

}  // namespace jugada::games
