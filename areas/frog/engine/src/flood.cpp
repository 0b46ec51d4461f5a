#include "flood.hpp"

#include <algorithm>

#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {

std::optional<Int> most_reachable(const Frog& frog, const Places& places, Budget& budget) try {
  Semigroup semigroup(unlimited(frog), budget);
  const auto is_reachable = [&](const Vector& point) {
    return semigroup.trip(move_to(frog, point), lattice::Goal::any).has_value();
  };
  if (!places.region) {
    return to_int(
        std::ranges::count_if(places.points, [&](const Vector& at) { return frog.allows(at) && is_reachable(at); }));
  }
  Region open{{.operands = {places.region->condition, frog.stay.value_or(Region()).condition}}};
  if (frog.avoid.region) {
    open.condition.operands.push_back({.kind = Expression::Kind::negation, .operands = {frog.avoid.region->condition}});
  }
  std::optional<Int> most = count_in(semigroup.families(), cells_of(open, arrivals(frog, semigroup), budget), budget);
  if (most) {
    *most -= to_int(std::ranges::count_if(frog.avoid.points,
                                          [&](const Vector& at) { return open.contains(at) && is_reachable(at); }));
  }
  return most;
} catch (const LimitReached& stop) {
  if (stop.limit != Limit::size && stop.limit != Limit::unsupported) {
    throw;
  }
  return std::nullopt;
}

Flood flood(const Frog& frog, const Region& region, std::size_t most_listed, Budget& budget,
            std::uint64_t most_states) {
  // A search this short is over before the bound would be known.
  constexpr std::uint64_t kStatesBeforeBound = 20'000;
  constexpr std::uint64_t kStatesByLayers = 2'000'000;
  const SearchProblem problem(frog, {.region = region}, frog.limit && frog.limit->is_exact, budget);
  StateSpace space(problem, budget);
  Flood found;
  found.log.is_pruned =
      problem.horizon.sides.size() > problem.semigroup.cone().sides.size() + (problem.final_time ? 2 : 0);
  SearchLog::Layer* layer = &found.log.layers.emplace_back();
  std::uint64_t states = 0;
  DigitTally digits;
  const auto arrive = [&](State state, std::size_t /*jump*/) {
    if (++states > most_states) {
      throw LimitReached(Limit::size, messages::frog::too_many_states(most_states));
    }
    ++layer->points;
    if (space.has(state, StateSpace::goal)) {
      ++layer->counted;
      ++found.count;
      if (found.points.size() < most_listed) {
        found.points.emplace_back(space.point(state)).resize(frog.dimension());
        digits.add(found.points.back());
      }
    }
  };
  std::int64_t bound = -1;
  const auto goes_on = [&](State /*from*/) { return found.count != bound; };
  arrive(space.start(), 0);
  bool has_asked = !frog.has_walls();
  for (BreadthFirstSearch bfs(space, space.start(), Way::forwards, budget);
       !bfs.front().empty() && bfs.depth() < most_jumps(frog);) {
    if (states > kStatesBeforeBound && !std::exchange(has_asked, true)) {
      bound = to_int64(most_reachable(frog, problem.targets, budget).value_or(-1)).value_or(-1);
    }
    const bool is_shown = found.log.layers.size() < kMostTableRows;
    layer = is_shown ? &found.log.layers.emplace_back() : &found.log.rest;
    if (!is_shown && states > kStatesByLayers && space.is_grid() && !problem.frog.limit) {
      bfs.finish(goes_on, arrive);
    } else {
      bfs.advance(goes_on, arrive);
    }
  }
  found.log.found_all = found.count == bound;
  std::erase_if(found.log.layers, [](const SearchLog::Layer& each) { return each.points == 0; });
  std::ranges::sort(found.points);
  return found;
}

}  // namespace jugada::frog
