#pragma once

/// Sparse linear systems, with one unknown for each position.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "jugada/rules/position_index.hpp"

namespace jugada::frog {

/// It says that total * x = constant + the sum of weight * x[to]. A `to` may repeat.
struct Equation {
  struct Term {
    rules::Id to = 0;
    Int weight;
  };

  Int total = 1;
  Rational constant;
  std::vector<Term> terms;
};
using Equations = std::vector<Equation>;

/// Merges the unknowns that behave alike, by refining a partition, and renumbers `wanted` to match.
void lump(Equations& equations, std::vector<rules::Id>& wanted, Budget& budget);

/// Returns the sum of the wanted unknowns. Requires the equations of a chain from each of whose states some way leads
/// out. It goes by components: within one it eliminates modulo a prime, and lifts the solution to fractions (Dixon).
Rational solve_chain(Equations equations, std::vector<rules::Id> wanted, Budget& budget);

/// Starts each unknown at its constant, replaces them all by their weighted sums so many times, and returns the sum of
/// the wanted ones. Requires whole constants, and ignores the totals. It takes time logarithmic in `times`.
Int iterate(Equations equations, std::vector<rules::Id> wanted, const Int& times, const std::optional<Int>& modulus,
            Budget& budget);

/// Throws `LimitReached` for a count or a probability of more than 10^7 digits.
void check_answer_bits(std::uint64_t bits);

}  // namespace jugada::frog
