#pragma once

/// Prices bound what the undecided cells of a sweep will cost. The cost of each way to use an edge is shared out
/// between its two cells, and each cell then picks its cheapest pair of steps alone. Any sharing gives a true bound,
/// and a good one is that of a linear program in which no path turns back on itself.

#include <array>
#include <cstdint>
#include <vector>

#include "ends.hpp"
#include "jugada/core/budget.hpp"
#include "reduced_costs.hpp"

namespace jugada::rebelde {

class Prices {
 public:
  /// A reduced cost of 1 is so many units of a price.
  static constexpr std::int32_t kUnit = 16384;
  /// No price overflows up to this total.
  static constexpr std::int64_t kMostTotal = 128;
  /// These are a cell's shares, by side and by `Link`.
  using Shares = std::array<std::array<std::int32_t, 3>, 4>;

  /// More rounds give a higher bound.
  Prices(const ReducedCosts& costs, int rounds, Budget& budget);

  /// Returns the least that a cell pays for the sides that are not `decided`, which has a bit for each.
  std::int32_t least(Spot spot, unsigned decided, Slot slot) const;
  /// Returns the sum of that over all the cells, with nothing decided.
  std::int64_t bound() const;

 private:
  std::int32_t priced(std::int32_t cost) const { return cost == ReducedCosts::kClosed ? closed_ : cost * kUnit; }
  std::array<std::int32_t, 3> by_link(Spot spot, Direction side, std::int32_t softness) const;
  void balance(Spot spot, Direction side, std::int32_t softness);

  const ReducedCosts& costs_;
  const MazeGraph& graph_;
  std::int32_t closed_;
  std::vector<Spot> cells_;
  std::vector<Shares> shares_;  // The index is the spot.
};

}  // namespace jugada::rebelde
