#include "reduced_costs.hpp"

#include <algorithm>

namespace jugada::rebelde {
namespace {

std::int32_t no_toll(Spot /*spot*/) { return 0; }

}  // namespace

void ReducedCosts::include(Spot spot) {
  const Cell cell = board_.cell(spot);
  far_corner_ = {std::max(far_corner_.x, cell.x), std::max(far_corner_.y, cell.y)};
}

ReducedCosts plain_tolls(const Region& region, std::int64_t changes) {
  return {region, changes, [&](Spot from, Direction move) { return region.board().changes(from, move); }, no_toll};
}

ReducedCosts tolls_for_losses(const Region& region, std::int64_t changes) {
  return {region, std::ssize(region.arrows()) - changes,
          [&](Spot from, Direction move) { return 1 - region.board().changes(from, move); },
          [](Spot /*spot*/) { return 1; }};
}

ReducedCosts tolls_over_minimum(const Region& region, const Walks& from_start, const Walks& to_exits,
                                std::int64_t changes) {
  const MazeGraph& board = region.board();
  const auto waste = [&](Spot from, Direction move) {
    const Spot to = board.next(from, move);
    const std::int64_t others = changes - board.changes(from, move);
    const std::int32_t fewest = std::min(from_start.least(from, 0) + to_exits.least(to, others),
                                         from_start.least(from, 1) + to_exits.least(to, others - 1));
    return fewest > others ? ReducedCosts::kClosed
                           : board.changes(from, move) + to_exits.least(to) - to_exits.least(from);
  };
  return {region, changes - to_exits.least(board.start()), waste, no_toll};
}

}  // namespace jugada::rebelde
