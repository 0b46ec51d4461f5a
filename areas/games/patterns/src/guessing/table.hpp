#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/patterns/model.hpp"

namespace jugada::patterns {

/// Holds who wins each heap of a box, as the search of the rule itself finds it.
struct Table {
  std::vector<Point> heaps;  // They are in order of their greatest distance from the box's least corner.
  std::vector<bool> loses;
  FastInt checked_to;  // It has every heap with no number above this.
  std::int64_t side = 0;
  std::optional<Point> drawn_heap;

  bool fits(const Term& losing, Budget& budget) const;
};

/// Visits the heaps of a box of about so many, shell by shell, while `visit` returns true. It gets the number of the
/// shell. A variable with only a few values takes them all.
void each_small_heap(const Heaps& heaps, std::size_t most_heaps,
                     const std::function<bool(const Point&, std::int64_t)>& visit);

/// Returns as many whole shells as fit in the work. Throws `RuleError`.
Table make_table(const Game& game, const Heaps& heaps, std::size_t most_heaps, std::uint64_t most_work, Budget& budget);

/// A guess comes with the terms that a winning move is likely to leave.
struct Guess {
  Term losing;
  std::vector<Term> landmarks;
};

}  // namespace jugada::patterns
