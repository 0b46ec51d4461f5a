#include "walks.hpp"

#include <array>

namespace jugada::rebelde {

Walks::Walks(const MazeGraph& graph, const std::vector<Spot>& sources, bool is_backwards, Cost cost, Budget& budget)
    : graph_(graph), costs_(label(graph.size(), 0), kNone), origins_(costs_.size()) {
  for (const Spot source : sources) {
    costs_[label(source, 0)] = 0;
  }
  // Holds the spots reached at the present cost and at the next, by parity. The first time is the cheapest for that
  // parity.
  std::array<std::vector<Spot>, 2> reached{sources, {}};
  for (std::int32_t level = 0; !reached[level & 1].empty(); reached[level++ & 1].clear()) {
    for (std::size_t done = 0; done < reached[level & 1].size(); ++done) {
      budget.spend(4);
      const Spot spot = reached[level & 1][done];
      for (const Direction side : kDirections) {
        const Spot other = graph.next(spot, side);
        const Spot from = is_backwards ? other : spot;
        const Direction move = is_backwards ? opposite(side) : side;
        if (!graph.allows(from, move)) {
          continue;
        }
        const int changes = graph.changes(from, move);
        const std::int32_t total = level + (cost == Cost::changes ? changes : 1 - changes);
        if (const std::size_t found = label(other, total); costs_[found] == kNone) {
          costs_[found] = total;
          origins_[found] = {opposite(side), static_cast<std::uint8_t>(level & 1)};
          reached[total & 1].push_back(other);
        }
      }
    }
  }
}

Trail Walks::cheapest_path(Spot spot) const {
  // The cheapest walk of all repeats no cell: a loop of cost 0 would return to a label already set.
  Trail trail{spot};
  for (int parity = least(spot) & 1; spot != graph_.start(); trail.push_back(spot)) {
    const Origin origin = origins_[label(spot, parity)];
    spot = graph_.next(spot, origin.side);
    parity = origin.parity;
  }
  std::ranges::reverse(trail);
  return trail;
}

}  // namespace jugada::rebelde
