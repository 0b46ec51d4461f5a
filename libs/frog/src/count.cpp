#include "jugada/frog/count.hpp"

#include <algorithm>

#include "flood.hpp"
#include "jugada/core/error.hpp"
#include "jugada/messages/frog.hpp"
#include "semigroup.hpp"

namespace jugada::frog {
namespace {

namespace say = messages::frog;

CountAnswer count_by_search(const Frog& frog, const Region& region, Budget& budget) {
  Flood found = flood(frog, region, 0, budget);
  return {.regime = regime_of(frog, budget), .points = to_int(found.count), .search = std::move(found.log)};
}

}  // namespace

bool asks_for_formula(const Frog& frog, const Region& region) {
  return region.has_parameter() || (frog.limit && !frog.limit->jumps);
}

Regime regime_of(const Frog& frog, Budget& budget) { return Semigroup(frog, budget).regime(); }

CountAnswer count(const Frog& frog, const Region& region, Budget& budget) {
  const bool is_formula = asks_for_formula(frog, region);
  if (is_formula && (frog.has_walls() || !region.is_piecewise_linear())) {
    throw LimitReached(Limit::unsupported, say::no_formula());
  }
  if (frog.has_walls()) {
    return count_by_search(frog, region, budget);
  }
  Semigroup semigroup(unlimited(frog), budget);
  const Cells cells = semigroup.within_cone(cells_of(region, arrivals(frog, semigroup), budget));
  CountAnswer answer{.regime = frog.limit ? regime_of(frog, budget) : semigroup.regime()};
  if (cells.empty() && !is_formula) {
    answer.points = 0;
    return answer;
  }
  try {
    semigroup.families();
  } catch (const LimitReached& too_many_pieces) {
    // Jumps that are long or many may still reach few points of the region.
    if (is_formula || too_many_pieces.limit != Limit::size || (!frog.limit && answer.regime != Regime::pointed)) {
      throw;
    }
    try {
      return count_by_search(frog, region, budget);
    } catch (const LimitReached& stop) {
      throw stop.limit == Limit::size ? too_many_pieces : stop;
    }
  }
  if (is_formula) {
    answer.formula = formula_in(semigroup.families(), cells, lattice::kLongestFormula, budget);
  } else {
    answer.points = count_in(semigroup.families(), cells, budget);
  }
  return answer;
}

std::vector<Vector> list_points(const Frog& frog, const Region& region, const CountAnswer& answer, Budget& budget) {
  if (!answer.points || *answer.points > to_int(kMostListed)) {
    throw LimitReached(Limit::size, say::too_many_to_list(kMostListed));
  }
  if (*answer.points == 0) {
    return {};
  }
  if (answer.search) {
    return flood(frog, region, kMostListed, budget).points;
  }
  Semigroup semigroup(unlimited(frog), budget);
  const Cells cells = semigroup.within_cone(cells_of(region, arrivals(frog, semigroup), budget));
  std::vector<Vector> points = points_in(semigroup.families(), cells, kMostListed, budget);
  std::ranges::for_each(points, [&](Vector& point) { point.resize(frog.dimension()); });
  return points;
}

}  // namespace jugada::frog
