#include "layers.hpp"

#include <algorithm>
#include <utility>

namespace jugada::rebelde {

std::int32_t Layers::width_for(const ReducedCosts& costs) {
  return std::min(costs.far_corner().x, costs.far_corner().y);
}

Layers::Layers(const ReducedCosts& costs, Cell early)
    : costs_(costs),
      width_(width_for(costs)),
      onwards_(std::pair(costs.far_corner().x, early.x) <= std::pair(costs.far_corner().y, early.y) ? Direction::south
                                                                                                    : Direction::west),
      aside_(onwards_ == Direction::south ? Direction::west : Direction::south),
      layer_count_(static_cast<std::size_t>(costs.far_corner().x) * costs.far_corner().y - 1) {}

std::int32_t Layers::cost_of(Spot spot, Link link, Direction side) const {
  if (link == Link::none) {
    return 0;
  }
  return link == Link::out ? costs_.step(spot, side) : costs_.step(costs_.graph().next(spot, side), opposite(side));
}

Layer Layers::layer(std::size_t index) const {
  const MazeGraph& graph = costs_.graph();
  const auto row = static_cast<std::int32_t>(index / width_);
  const auto column = static_cast<std::int32_t>(index % width_);
  const Spot spot = graph.spot(costs_.far_corner()) + row * graph.next(0, onwards_) + column * graph.next(0, aside_);
  Layer layer{spot, column, graph.is_exit(spot)};
  for (std::size_t slot = 0; slot < kMoves.size(); ++slot) {
    std::ranges::transform(kMoves[slot], layer.costs[slot].begin(), [&](Move move) {
      const std::int32_t onwards = cost_of(spot, move.onwards, onwards_);
      const std::int32_t aside = cost_of(spot, move.aside, aside_);
      return onwards == ReducedCosts::kClosed || aside == ReducedCosts::kClosed ? ReducedCosts::kClosed
                                                                                : onwards + aside;
    });
  }
  layer.costs[static_cast<std::size_t>(Slot::empty)].front() = costs_.idle(spot);
  return layer;
}

Ends Layers::last_ends() const {
  Ends ends;
  ends.set(width_ - 1, Ends::kAlone);
  return ends;
}

void Layers::draw(const Layer& layer, Move move, std::vector<Spot>& successors) const {
  for (const auto& [link, side] : {std::pair{move.onwards, onwards_}, std::pair{move.aside, aside_}}) {
    const Spot other = costs_.graph().next(layer.spot, side);
    if (link != Link::none) {
      successors[link == Link::out ? layer.spot : other] = link == Link::out ? other : layer.spot;
    }
  }
}

}  // namespace jugada::rebelde
