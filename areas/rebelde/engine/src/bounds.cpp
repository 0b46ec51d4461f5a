#include "bounds.hpp"

#include <algorithm>
#include <map>

namespace jugada::rebelde {
namespace {

using ByColour = std::array<std::int64_t, 2>;

/// Returns the most steps from the start to an exit through the cells that `between` counts, as colours must alternate.
std::int64_t most_steps(const ByColour& between, int exit_colour) {
  return exit_colour == 0 ? 2 * std::min(between[0] + 1, between[1]) : 2 * std::min(between[0], between[1]) + 1;
}

}  // namespace

Bounds::Bounds(const MazeGraph& graph, Budget& budget)
    : graph_(graph),
      changes_(Walks::from_start(graph, Walks::Cost::changes, budget)),
      obeyed_(Walks::from_start(graph, Walks::Cost::obeyed_steps, budget)) {
  for (Spot spot = graph.start() + 1; spot < graph.size(); ++spot) {
    if (graph.is_arrow(spot) && changes_.least(spot) != Walks::kNone) {
      ++arrows_.at(graph.colour(spot));
    }
  }
}

std::optional<Proof> Bounds::refute(Spot exit, std::int64_t changes) const {
  const Cell cell = graph_.cell(exit);
  const std::int64_t minimum = changes_.least(exit);
  if (minimum == Walks::kNone) {
    return Proof{cell, Proof::Kind::unreachable};
  }
  if (changes < minimum) {
    return Proof{cell, Proof::Kind::below_minimum, minimum};
  }
  // Every step is a change or an obeyed one, and no path obeys fewer than the walk that obeys fewest.
  const std::int64_t bound = most_steps(arrows_, graph_.colour(exit)) - obeyed_.least(exit);
  if (changes > bound) {
    return Proof{cell, Proof::Kind::above_bound, bound};
  }
  if (changes_.least(exit, changes) == Walks::kNone) {
    return Proof{cell, Proof::Kind::parity};
  }
  return std::nullopt;
}

std::int64_t Bounds::ceiling(const Region& region, Budget& budget) const {
  const Walks onwards = Walks::to_exits(graph_, region.exits(), Walks::Cost::obeyed_steps, budget);
  std::map<std::int32_t, ByColour> opened;  // The key is the fewest obeyed steps of a walk through the cells.
  for (const Spot spot : region.arrows()) {
    opened[obeyed_.least(spot) + onwards.least(spot)].at(graph_.colour(spot)) += spot == graph_.start() ? 0 : 1;
  }
  std::array<bool, 2> has_exit{};
  for (const Spot exit : region.exits()) {
    has_exit.at(graph_.colour(exit)) = true;
  }
  std::int64_t most = 0;
  ByColour usable{};
  for (const auto& [obeyed, cells] : opened) {
    usable = {usable[0] + cells[0], usable[1] + cells[1]};
    for (const int colour : {0, 1}) {
      most = std::max(most, has_exit.at(colour) ? most_steps(usable, colour) - obeyed : 0);
    }
  }
  return most;
}

}  // namespace jugada::rebelde
