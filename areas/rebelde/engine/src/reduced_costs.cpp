#include "reduced_costs.hpp"

#include <algorithm>

namespace jugada::rebelde {
namespace {

std::int32_t no_cost(Spot /*spot*/) { return 0; }

}  // namespace

void ReducedCosts::include(Spot spot) {
  const Cell cell = graph_.cell(spot);
  far_corner_ = {std::max(far_corner_.x, cell.x), std::max(far_corner_.y, cell.y)};
}

ReducedCosts plain_costs(const Region& region, std::int64_t changes) {
  return {region, changes, [&](Spot from, Direction move) { return region.graph().changes(from, move); }, no_cost};
}

ReducedCosts costs_for_losses(const Region& region, std::int64_t changes) {
  return {region, std::ssize(region.arrows()) - changes,
          [&](Spot from, Direction move) { return 1 - region.graph().changes(from, move); },
          [](Spot /*spot*/) { return 1; }};
}

ReducedCosts costs_over_minimum(const Region& region, const Walks& from_start, const Walks& to_exits,
                                std::int64_t changes) {
  const MazeGraph& graph = region.graph();
  const auto waste = [&](Spot from, Direction move) {
    const Spot to = graph.next(from, move);
    const std::int64_t others = changes - graph.changes(from, move);
    const std::int32_t fewest = std::min(from_start.least(from, 0) + to_exits.least(to, others),
                                         from_start.least(from, 1) + to_exits.least(to, others - 1));
    return fewest > others ? ReducedCosts::kClosed
                           : graph.changes(from, move) + to_exits.least(to) - to_exits.least(from);
  };
  return {region, changes - to_exits.least(graph.start()), waste, no_cost};
}

}  // namespace jugada::rebelde
