#include "region.hpp"

#include <algorithm>
#include <utility>

namespace jugada::rebelde {

// Merge the exits into one vertex, and join that to the start. The cells on paths between the two are then the
// biconnected component of that edge, which Hopcroft and Tarjan's depth-first search finds. The exits are its root.
Region::Region(const MazeGraph& graph, std::vector<Spot> exits, Budget& budget)
    : graph_(graph), exits_(std::move(exits)), is_member_(graph.size()) {
  constexpr std::int32_t kRoot = -1;
  struct Visit {
    Spot spot;
    std::int32_t parent;  // These two are places in `visits`.
    std::int32_t lowest;  // It is the earliest visit that an edge from this one's subtree touches.
    std::int32_t sides_tried = 0;
  };
  constexpr std::int32_t kUnseen = 1 << 30;
  std::vector<std::int32_t> places(graph.size(), kUnseen);
  for (const Spot exit : exits_) {
    places[exit] = kRoot;
    is_member_[exit] = 1;
  }
  std::vector<Visit> visits{{graph.start(), kRoot, 0}};
  places[graph.start()] = 0;
  for (std::int32_t at = 0; at != kRoot;) {
    budget.spend();
    Visit& visit = visits[at];
    if (visit.sides_tried == 4) {
      at = visit.parent;
      if (at != kRoot) {
        visits[at].lowest = std::min(visits[at].lowest, visit.lowest);
      }
      continue;
    }
    const Spot next = graph.next(visit.spot, kDirections[visit.sides_tried++]);
    if (graph.is_arrow(next) && places[next] == kUnseen) {
      places[next] = static_cast<std::int32_t>(visits.size());
      visits.push_back({next, std::exchange(at, places[next]), places[next]});
    } else {
      visit.lowest = std::min(visit.lowest, places[next]);
    }
  }
  for (const Visit& visit : visits) {
    if (visit.parent == kRoot ? visit.lowest == kRoot
                              : visit.lowest < visit.parent && is_member_[visits[visit.parent].spot] != 0) {
      is_member_[visit.spot] = 1;
      arrows_.push_back(visit.spot);
    }
  }
  std::ranges::sort(arrows_);
}

}  // namespace jugada::rebelde
