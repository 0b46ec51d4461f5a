#include "flood.hpp"

#include <algorithm>

#include "board.hpp"
#include "jugada/core/error.hpp"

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

Flood flood(const Frog& frog, const Region& region, std::size_t most_listed, Budget& budget) {
  // A search this short is over before the bound would be known.
  constexpr std::uint64_t kStatesBeforeBound = 20'000;
  const Course course(frog, {.region = region}, frog.limit && frog.limit->is_exact, budget);
  Board board(course, budget);
  Flood found;
  found.log.is_pruned =
      course.horizon.sides.size() > course.semigroup.cone().sides.size() + (course.final_time ? 2 : 0);
  std::optional<Int> bound;
  bool has_asked = false;
  for (Wave wave(board, board.start(), Way::forwards, budget); !wave.front().empty(); wave.advance()) {
    SearchLog::Layer& layer =
        found.log.layers.size() < kMostTableRows ? found.log.layers.emplace_back() : found.log.rest;
    layer.points += std::ssize(wave.front());
    for (const State state : wave.front()) {
      if (board.has(state, Board::goal)) {
        ++layer.counted;
        ++found.count;
        if (found.points.size() < most_listed) {
          found.points.emplace_back(board.point(state)).resize(frog.dimension());
        }
      }
    }
    if (wave.size() > kStatesBeforeBound && !std::exchange(has_asked, true)) {
      bound = most_reachable(frog, course.targets, budget);
    }
    found.log.found_all = bound && *bound == to_int(found.count);
    if (found.log.found_all || wave.depth() == most_jumps(frog)) {
      break;
    }
  }
  std::ranges::sort(found.points);
  return found;
}

}  // namespace jugada::frog
