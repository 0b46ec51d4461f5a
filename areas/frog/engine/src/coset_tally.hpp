#pragma once

#include <optional>

#include "jugada/frog/tally.hpp"
#include "semigroup.hpp"

namespace jugada::frog {

/// Holds a way of counting, and what it comes to.
struct MethodAndTotal {
  Tally::Method method;
  Int total;
};

/// Returns a short count of the points of the start's whole lattice in some cells, if there is one. Requires a finite
/// count.
std::optional<MethodAndTotal> tally_coset(const Semigroup& semigroup, const Cells& cells, Budget& budget);

/// Sorts disjoint runs and joins those that are one step apart.
std::vector<lattice::Interval> merged(std::vector<lattice::Interval> runs, const Int& step);

}  // namespace jugada::frog
