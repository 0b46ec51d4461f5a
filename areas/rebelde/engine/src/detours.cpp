#include "detours.hpp"

namespace jugada::rebelde {

void add_detours(Route& route, std::int64_t wanted, Budget& budget) {
  const MazeGraph& graph = route.graph();
  Trail pending = route.trail();
  pending.pop_back();
  for (std::size_t done = 0; done < pending.size() && route.changes() < wanted; ++done) {
    budget.spend(3);
    const Spot first = pending[done];
    const Direction ahead = route.move(first);
    for (const Direction aside : {turned_left(ahead), turned_right(ahead)}) {
      const Spot second = graph.next(first, aside);
      const Spot third = graph.next(second, ahead);
      if (!route.is_free(second) || !route.is_free(third)) {
        continue;
      }
      const int gain = graph.changes(first, aside) + graph.changes(second, ahead) +
                       graph.changes(third, opposite(aside)) - graph.changes(first, ahead);
      if (gain > 0 && route.changes() + gain <= wanted) {
        route.unlink(first);
        route.link(first, aside);
        route.link(second, ahead);
        route.link(third, opposite(aside));
        pending.insert(pending.end(), {first, third, second});
        break;
      }
    }
  }
}

}  // namespace jugada::rebelde
