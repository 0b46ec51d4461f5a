#include "jugada/frog/reach.hpp"

#include <algorithm>

#include "contract.hpp"
#include "meeting.hpp"
#include "semigroup.hpp"

namespace jugada::frog {
namespace {

using lattice::dot;

/// Answers as if there were no walls.
ReachAnswer reach_through_walls(const Frog& frog, const Vector& target, bool wants_fewest, Budget& budget) {
  const Semigroup semigroup(unlimited(frog), budget);
  const Vector move = move_to(frog, target);
  if (!semigroup.sums().express(move)) {
    const std::vector<lattice::Congruence> rules = semigroup.sums().congruences(budget);
    const auto broken = std::ranges::find_if(rules, [&](const auto& rule) { return !rule.holds_for(move); });
    return {.reason = {Reason::Kind::congruence, broken->coefficients, broken->modulus}};
  }
  for (const Vector& facet : semigroup.facets()) {
    if (dot(facet, move) < 0) {
      return {.reason = {Reason::Kind::inequality, facet}};
    }
  }
  std::optional<Combination> steps;
  if (frog.limit && !frog.limit->is_exact) {
    steps = Semigroup(frog, budget).trip(lattice::difference(target, frog.start), lattice::Goal::fewest);
    steps = steps && lattice::total_of(*steps) <= frog.limit->jumps.value() ? steps : std::nullopt;
  } else {
    steps = semigroup.trip(move, wants_fewest ? lattice::Goal::fewest : lattice::Goal::any);
  }
  if (steps) {
    return {.steps = std::move(steps)};
  }
  const Vector height = frog.limit ? lattice::unit_vector(move.size(), target.size()) : semigroup.height();
  return {.reason = {.kind = Reason::Kind::hole, .coefficients = height, .loop = semigroup.loop()}};
}

}  // namespace

ReachAnswer reach(const Frog& frog, const Vector& target, bool wants_fewest, Budget& budget) {
  expect_valid(frog);
  expects(target.size() == frog.dimension(), "target.size() == frog.dimension()");
  expects(!wants_fewest || !frog.limit, "!wants_fewest || !frog.limit");
  ReachAnswer answer = reach_through_walls(frog, target, wants_fewest && !frog.has_walls(), budget);
  return answer.steps && frog.has_walls() ? reach_within_walls(frog, target, budget) : answer;
}

}  // namespace jugada::frog
