#include "walks.hpp"

#include <deque>

namespace jugada::rebelde {

Walks::Walks(const Maze& maze, Cell source, bool is_backwards, Cost cost, Budget& budget)
    : maze_(maze), labels_(maze.size()) {
  struct Visit {
    Cell cell;
    std::int32_t cost;
  };
  labels_[maze.index(source)][0].cost = 0;
  for (std::deque<Visit> queue{{source, 0}}; !queue.empty();) {
    const Visit visit = queue.front();
    queue.pop_front();
    budget.spend(4);
    for (const Direction side : karel::kDirections) {
      const Cell next = neighbour(visit.cell, side);
      const Cell from = is_backwards ? next : visit.cell;
      const Cell to = is_backwards ? visit.cell : next;
      if (!maze.contains(next) || maze.is_exit(from) || to == kStart) {
        continue;
      }
      const int weight = cost == Cost::changes ? maze.changes(from, to) : 1 - maze.changes(from, to);
      const std::int32_t total = visit.cost + weight;
      if (Label& label = labels_[maze.index(next)].at(total & 1); total < label.cost) {
        label = {total, opposite(side), static_cast<std::uint8_t>(visit.cost & 1)};
        queue.insert(weight == 0 ? queue.begin() : queue.end(), {next, total});
      }
    }
  }
}

Path Walks::cheapest_path(Cell cell) const {
  // The cheapest walk of either parity repeats no cell: a loop of cost 0 would return to a label already set.
  Path path{cell};
  for (int parity = least(cell) & 1; cell != kStart; path.push_back(cell)) {
    const Label& label = labels_[maze_.index(cell)].at(parity);
    cell = neighbour(cell, label.back);
    parity = label.back_parity;
  }
  std::ranges::reverse(path);
  return path;
}

}  // namespace jugada::rebelde
