#pragma once

/// Reduced costs say "exactly N changes" with smaller numbers. Each arrow has a reduced cost for the step out of it, or
/// for being left off the path; a path has N changes exactly when its reduced costs add up to the *total*. If they
/// count the changes above the fewest possible, or those short of the most, then a question near that extreme has a
/// small total, and most of the ways to begin a path overspend it at once.

#include <array>
#include <cstdint>
#include <vector>

#include "region.hpp"
#include "walks.hpp"

namespace jugada::rebelde {

class ReducedCosts {
 public:
  /// Marks what no path with N changes does. Every other reduced cost is from 0 to the total.
  static constexpr std::int32_t kClosed = -1;

  /// `step_cost(from, move)` and `idle_cost(spot)` are asked for what the region allows. Requires a total below 2^31.
  template <typename Step, typename Idle>
  ReducedCosts(const Region& region, std::int64_t total, Step step_cost, Idle idle_cost);

  const MazeGraph& graph() const { return graph_; }
  std::int64_t total() const { return total_; }
  std::int32_t step(Spot from, Direction move) const { return costs_[from][index_of(move)]; }
  std::int32_t idle(Spot spot) const { return costs_[spot].back(); }
  /// Every open step is within the rectangle from the start to this cell.
  Cell far_corner() const { return far_corner_; }

 private:
  void include(Spot spot);

  const MazeGraph& graph_;
  std::int64_t total_;
  std::vector<std::array<std::int32_t, 5>> costs_;  // Holds, by spot, the four steps, and staying idle.
  Cell far_corner_;
};

/// Each change costs 1.
ReducedCosts plain_costs(const Region& region, std::int64_t changes);

/// Each arrow that makes no change costs 1.
ReducedCosts costs_for_losses(const Region& region, std::int64_t changes);

/// A step costs the changes that it wastes, as against the cheapest way on. Steps that no walk with `changes` changes
/// takes are closed. Takes linear time, and requires a region with a path.
ReducedCosts costs_over_minimum(const Region& region, const Walks& from_start, const Walks& to_exits,
                                std::int64_t changes);

template <typename Step, typename Idle>
ReducedCosts::ReducedCosts(const Region& region, std::int64_t total, Step step_cost, Idle idle_cost)
    : graph_(region.graph()), total_(total), costs_(graph_.size(), {kClosed, kClosed, kClosed, kClosed, 0}) {
  const auto affordable = [total](std::int32_t cost) { return cost > total ? kClosed : cost; };
  for (const Spot spot : region.arrows()) {
    for (const Direction move : kDirections) {
      costs_[spot][index_of(move)] = region.allows(spot, move) ? affordable(step_cost(spot, move)) : kClosed;
      if (step(spot, move) != kClosed) {
        include(spot);
        include(graph_.next(spot, move));
      }
    }
    costs_[spot].back() = affordable(idle_cost(spot));
  }
  costs_[graph_.start()].back() = kClosed;
}

}  // namespace jugada::rebelde
