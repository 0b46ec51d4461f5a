#include "jugada/frog/count.hpp"

#include <algorithm>

#include "contract.hpp"
#include "flood.hpp"
#include "jugada/core/error.hpp"
#include "jugada/lattice/counting.hpp"
#include "jugada/messages/frog.hpp"
#include "semigroup.hpp"

namespace jugada::frog {
namespace {

namespace say = messages::frog;

CountAnswer count_by_search(const Frog& frog, const Region& region, std::uint64_t most_states, Budget& budget) {
  Flood found = flood(frog, region, 0, budget, most_states);
  return {.regime = regime_of(frog, budget), .points = to_int(found.count), .search = std::move(found.log)};
}

/// Many or long jumps make the pieces dear, and so does a clock in space. But if the frog has few jumps to make, a
/// search is cheap.
bool suits_a_search(const Frog& frog, const Semigroup& semigroup, const Cells& cells, Budget& budget) {
  constexpr std::size_t kFewJumps = 16;
  constexpr int kShort = 1000;
  constexpr int kMostDepth = 1000;
  constexpr int kDepthInSpace = 12;
  const auto is_long = [](const Vector& jump) {
    return std::ranges::any_of(jump, [](const Int& entry) { return abs(entry) > kShort; });
  };
  if (frog.jumps.size() <= kFewJumps && std::ranges::none_of(frog.jumps, is_long)) {
    return frog.limit && frog.dimension() > 2 && *frog.limit->jumps <= kDepthInSpace;
  }
  if (frog.limit || semigroup.regime() != Regime::pointed) {
    return frog.limit && *frog.limit->jumps <= kMostDepth;
  }
  const Int lowest = lattice::dot(semigroup.height(), frog.jumps[semigroup.edges().front()]);
  const Int ceiling = lattice::dot(semigroup.height(), frog.start) + kMostDepth * lowest;
  return std::ranges::all_of(cells, [&](const Cell& cell) {
    return intersection(cell, semigroup.cone()).polyhedron.highest(semigroup.height(), budget).value_or(ceiling) <
           ceiling;
  });
}

}  // namespace

bool asks_for_formula(const Frog& frog, const Region& region) {
  return region.has_parameter() || (frog.limit && !frog.limit->jumps);
}

Regime regime_of(const Frog& frog, Budget& budget) { return Semigroup(frog, budget).regime(); }

CountAnswer count(const Frog& frog, const Region& region, Budget& budget) {
  expect_valid(frog, true);
  expects(region.dimension() <= frog.dimension(), "region.dimension() <= frog.dimension()");
  const bool is_formula = asks_for_formula(frog, region);
  if (is_formula && (frog.has_walls() || !region.is_piecewise_linear())) {
    throw LimitReached(Limit::unsupported, say::no_formula());
  }
  if (frog.has_walls()) {
    return count_by_search(frog, region, kMostGridStates, budget);
  }
  Semigroup semigroup(unlimited(frog), budget);
  const Cells cells = semigroup.within_cone(cells_of(region, arrivals(frog, semigroup), budget));
  CountAnswer answer{.regime = frog.limit ? regime_of(frog, budget) : semigroup.regime()};
  if (cells.empty() && !is_formula) {
    answer.points = 0;
    return answer;
  }
  if (!is_formula && suits_a_search(frog, semigroup, cells, budget)) {
    constexpr std::uint64_t kMostSteps = 200'000'000;
    constexpr std::uint64_t kMostStates = 1'000'000;
    try {
      return count_by_search(frog, region, std::min(kMostStates, kMostSteps / frog.jumps.size()), budget);
    } catch (const LimitReached& stop) {
      if (stop.limit != Limit::size) {
        throw;
      }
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
  expect_valid(frog);
  expect_valid({.region = region}, frog.dimension());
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
