#include "jugada/frog/reach.hpp"

#include <algorithm>
#include <set>

#include "contract.hpp"
#include "jugada/frog/gaps.hpp"
#include "jugada/lattice/cone.hpp"
#include "meeting.hpp"
#include "semigroup.hpp"

namespace jugada::frog {
namespace {

using lattice::dot;

constexpr std::size_t kMostRefutations = 6;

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

std::optional<Shortfall> find_shortfall(const Frog& frog, const Vector& target, Budget& budget) {
  constexpr int kMostSteps = 1'000'000;
  const Semigroup semigroup(unlimited(frog), budget);
  for (const Vector& facet : semigroup.facets()) {
    std::set<Int> gains;
    std::ranges::for_each(semigroup.jumps(), [&](const Vector& jump) { gains.insert(dot(facet, jump)); });
    gains.erase(0);
    Int unit = 0;
    std::ranges::for_each(gains, [&](const Int& gain) { unit = gcd(unit, gain); });
    std::vector<Int> coins;
    std::ranges::for_each(gains, [&](const Int& gain) { coins.emplace_back(gain / unit); });
    if (coins.front() * to_int(std::ssize(gains)) > kMostSteps) {
      continue;
    }
    const Int needed = dot(facet, move_to(frog, target));
    const Int least = unit * least_amounts(coins, budget).at(Int(needed / unit % coins.front()).get_ui());
    if (least > needed) {
      return Shortfall{facet, {gains.begin(), gains.end()}, needed, least};
    }
  }
  return std::nullopt;
}

void add_shortfall(const Frog& frog, const Vector& target, Reason& reason, Budget& budget) {
  if (reason.kind == Reason::Kind::hole) {
    reason.shortfall = find_shortfall(frog, target, budget);
  }
}

LowerBound lower_bound(const Frog& frog, const Vector& target, const Int& fewest, Budget& budget) {
  const Vector move = lattice::difference(target, frog.start);
  const lattice::LinearSolution relaxed = lattice::minimize(
      {frog.jumps, frog.dimension()}, lattice::Row(frog.jumps.size(), 1), lattice::to_row(move), budget);
  lattice::Row form = relaxed.prices;
  lattice::make_primitive(form);
  LowerBound bound{.form = lattice::to_vector(form)};
  for (const Vector& jump : frog.jumps) {
    bound.gain = std::max(bound.gain, dot(bound.form, jump));
  }
  bound.jumps = bound.gain == 0 ? Int(0) : ceil_div(dot(bound.form, move), bound.gain);
  Frog hurried = frog;
  for (Int jumps = bound.jumps; jumps < fewest && bound.refutations.size() < kMostRefutations; ++jumps) {
    hurried.limit = {true, jumps};
    bound.refutations.push_back(reach_through_walls(hurried, target, false, budget).reason);
    add_shortfall(hurried, target, bound.refutations.back(), budget);
  }
  return bound;
}

}  // namespace jugada::frog
