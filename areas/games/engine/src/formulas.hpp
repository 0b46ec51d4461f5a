#pragma once

#include <cstddef>

#include "jugada/games/solver.hpp"
#include "valuer.hpp"

namespace jugada::games {

/// A heap is worth its size.
class NimValuer final : public Valuer {
 public:
  Int value(const Heap& heap) override { return heap[0]; }
  Matches options_worth(const Heap& heap, const Int& target, std::size_t most) override;
};

/// A staircase is worth the XOR of its steps 2, 4, 6...
class StaircaseValuer final : public Valuer {
 public:
  Int value(const Heap& heap) override;
  Matches options_worth(const Heap& heap, const Int& target, std::size_t most) override;
};

/// Whether the next two functions apply to this many heaps.
bool has_outcome_formula(const Rules& rules, Play play, std::size_t heaps);
Outcome formula_outcome(const Rules& rules, const Position& position, Budget& budget);
/// For Moore's Nim it finds one winning move, and no count.
Solution formula_solution(const Rules& rules, const Position& position, std::size_t most_moves, Budget& budget);

/// Whether a position with such a formula is small enough to be given its Grundy value too.
bool is_worth_a_search(const Rules& rules, const Position& position);

}  // namespace jugada::games
