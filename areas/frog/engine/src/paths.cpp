#include "jugada/frog/paths.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "contract.hpp"
#include "flood.hpp"
#include "jugada/core/attempt.hpp"
#include "jugada/core/error.hpp"
#include "jugada/messages/frog.hpp"
#include "series.hpp"
#include "walks.hpp"

namespace jugada::frog {
namespace {

namespace say = messages::frog;
using lattice::Interval;

constexpr std::uint64_t kAllStates = std::numeric_limits<std::uint64_t>::max();
/// So many states take a few hundredths of a second: they are tried before any method with a high fixed cost.
constexpr std::uint64_t kFewStates = 100'000;
constexpr std::uint64_t kWorkOfFewStates = 10'000'000;
constexpr std::size_t kFewTargets = 64;
constexpr std::size_t kMostRays = 9;
/// With so few jumps, a polyhedron is quicker than all but a short series.
constexpr std::size_t kFewRays = 4;
constexpr int kShortSeries = 10'000;
constexpr int kLongestSeries = 10'000'000;
constexpr int kLongestRecurrence = 100'000;

PathsAnswer no_walks(const PathsQuestion& question) {
  return {.count = 0, .probability = question.wants_probability ? std::optional<Rational>(0) : std::nullopt};
}

/// Returns each jump as many times as there are moves that make it.
std::vector<Vector> moves_of(const Frog& frog, const PathsQuestion& question) {
  std::vector<Vector> moves;
  for (std::size_t jump = 0; jump < frog.jumps.size(); ++jump) {
    moves.insert(moves.end(), question.copies_of(jump), frog.jumps[jump]);
  }
  return moves;
}

/// Returns the frog's own table, as far as a few of its least jumps.
std::vector<PathsAnswer::Entry> first_terms(const Frog& frog, PathsQuestion question, Budget& budget) {
  constexpr int kJumps = 15;
  const Vector last{frog.start[0] + kJumps * std::ranges::min(frog.jumps)[0]};
  SearchProblem problem(frog, Places::everywhere(), false, budget);
  problem.horizon.cut({1}, {frog.start[0], last[0]});
  question.stops_at_first = false;
  const auto walks = question.is_unordered ? unordered_walks : ordered_walks;
  return walks(problem, question, kFewStates, budget).value_or(PathsAnswer()).table;
}

/// Counts by a series for positive jumps on the line, to a few far stretches of it. Returns nothing in any other case.
std::optional<PathsAnswer> by_series(const Frog& frog, const PathsQuestion& question, const Cells& goals,
                                     Budget& budget) {
  const auto is_straight = [](const Cell& cell) { return cell.curves.empty(); };
  if (frog.dimension() != 1 || frog.limit || frog.has_walls() || question.wants_probability ||
      std::ranges::min(frog.jumps)[0] <= 0 || goals.size() > kFewTargets || !std::ranges::all_of(goals, is_straight)) {
    return std::nullopt;
  }
  const std::optional<Interval> span = range_over(goals, {1}, budget);
  if (!span || (question.stops_at_first && span->length() > 1)) {
    return std::nullopt;
  }
  Int unit = 0;
  std::ranges::for_each(frog.jumps, [&](const Vector& jump) { unit = gcd(unit, jump[0]); });
  const Int farthest = (span->high - frog.start[0]) / unit;
  std::vector<std::size_t> jumps;
  Int sum = 0;
  const std::vector<Vector> moves = moves_of(frog, question);
  for (const Vector& jump : moves) {
    if (const Int units = jump[0] / unit; units <= farthest) {
      sum += units;
      jumps.push_back(std::min<Int>(units, kLongestSeries + 1).get_ui());
    }
  }
  const bool pays = !jumps.empty() && farthest > to_int(kMostTableEntries) &&
                    (question.is_unordered ? sum <= (moves.size() <= kFewRays ? kShortSeries : kLongestSeries)
                                           : std::ranges::max(jumps) <= kLongestRecurrence && farthest > 16 * sum);
  if (!pays) {
    return std::nullopt;
  }
  const auto coefficient = [&](const Int& index, bool is_cumulative) {
    const Term term{index, is_cumulative, question.modulus};
    return index < 0               ? Int(0)
           : question.is_unordered ? partitions(jumps, term, budget)
                                   : sequences(jumps, term, budget);
  };
  Int total = 0;
  for (const Cell& goal : goals) {
    const Interval values = goal.polyhedron.range_of({1}, budget).value();
    const Interval indices{ceil_div(values.low - frog.start[0], unit), floor_div(values.high - frog.start[0], unit)};
    if (indices.length() == 1) {
      total += coefficient(indices.low, false);
    } else if (indices.length() > 1) {
      total += coefficient(indices.high, true) - coefficient(indices.low - 1, true);
    }
  }
  return PathsAnswer{
      .count = total,
      .table = question.wants_table ? first_terms(frog, question, budget) : std::vector<PathsAnswer::Entry>()};
}

/// Requires no walls, and no clock.
bool reaches_a_target(SearchProblem& problem, Budget& budget) {
  if (problem.targets.region) {
    return problem.targets.contains(problem.frog.start) ||
           some_point_in(problem.semigroup.families(), problem.goals, budget);
  }
  return std::ranges::any_of(problem.targets.points, [&](const Vector& point) {
    return problem.semigroup.trip(lattice::difference(point, problem.frog.start), lattice::Goal::any).has_value();
  });
}

/// With no walls, limit or stop, the count is infinite if the frog can come back, or reaches infinitely many targets.
/// Unless that settles it, this leaves the problem with bounded goals.
std::optional<PathsAnswer> settle_infinity(SearchProblem& problem, const PathsQuestion& question, Budget& budget) {
  if (!problem.semigroup.reversible().empty()) {
    return reaches_a_target(problem, budget)
               ? PathsAnswer{.loop = problem.semigroup.loop(), .loop_start = problem.frog.start}
               : no_walks(question);
  }
  Cells bounded;
  for (const Cell& goal : problem.goals) {
    if (goal.polyhedron.highest(problem.semigroup.height(), budget)) {
      bounded.push_back(goal);
    } else if (!question.targets.region->condition.find(Expression::Kind::variable) ||
               !count_in(problem.semigroup.families(), {goal}, budget)) {
      return PathsAnswer();
    }
  }
  problem.goals = std::move(bounded);
  problem.look_ahead(budget);
  return std::nullopt;
}

/// Multiplicities are the integer points of a polyhedron with one coordinate for each jump.
PathsAnswer unordered(const SearchProblem& problem, const PathsQuestion& question, Budget& budget) {
  const auto by_polyhedra = [&](Budget& share) {
    const lattice::Family choices{{{problem.frog.start}, problem.frog.dimension()}, moves_of(problem.frog, question)};
    return PathsAnswer{.count = count_in({choices}, problem.goals, share)};
  };
  // Each equation that a target point sets takes one dimension from its polyhedron.
  const std::size_t equations = question.targets.region ? 0 : problem.semigroup.sums().basis().size();
  const bool has_few_jumps = question.moves(problem.frog.jumps.size()) <= kMostRays + equations;
  if (has_few_jumps && !question.wants_table && problem.frog.dimension() > 2) {
    if (auto answer = attempt(budget, kWorkOfFewStates, by_polyhedra)) {
      return std::move(*answer);
    }
  }
  // A table of the line or the plane is cheap beside a polyhedron of many dimensions.
  const bool prefers_table =
      !has_few_jumps || (question.moves(problem.frog.jumps.size()) > kMostRays && equations <= 2);
  std::optional<PathsAnswer> answer =
      unordered_walks(problem, question, prefers_table ? kAllStates : kFewStates, budget);
  return answer ? std::move(*answer) : by_polyhedra(budget);
}

/// A search with no end of its own may still show a loop early, or have nothing to find.
PathsAnswer by_search(const Frog& frog, const SearchProblem& problem, const PathsQuestion& question, Budget& budget) {
  const auto walks = question.wants_fewest ? shortest_walks : ordered_walks;
  if (auto answer = walks(problem, question, kFewStates, budget)) {
    return std::move(*answer);
  }
  if (most_reachable(frog, question.targets, budget) == 0) {
    return no_walks(question);
  }
  if (frog.limit && frog.limit->is_exact && *frog.limit->jumps > to_int(kMostGridStates)) {
    throw LimitReached(Limit::size, say::too_many_states(kMostGridStates));
  }
  return walks(problem, question, kAllStates, budget).value();
}

PathsAnswer unreduced(const Frog& frog, const PathsQuestion& question, Budget& budget);

/// Once their number is known, the shortest walks are those with exactly so many jumps.
PathsAnswer shortest(const Frog& frog, PathsQuestion question, Budget& budget) {
  const SearchProblem problem(frog, question.targets, false, budget);
  std::optional<Int> fewest;
  if (frog.has_walls() || question.targets.region || question.targets.points.size() > kFewTargets) {
    PathsAnswer answer = by_search(frog, problem, question, budget);
    if (!question.is_unordered) {
      return answer;
    }
    fewest = answer.fewest;
  } else {
    for (const Vector& target : question.targets.points) {
      if (const auto way = problem.semigroup.trip(lattice::difference(target, frog.start), lattice::Goal::fewest)) {
        fewest = std::min(fewest.value_or(lattice::total_of(*way)), lattice::total_of(*way));
      }
    }
  }
  if (!fewest) {
    return no_walks(question);
  }
  Frog hurried = frog;
  hurried.limit = {true, fewest};
  question.wants_fewest = false;
  PathsAnswer answer = unreduced(hurried, question, budget);
  answer.fewest = fewest;
  return answer;
}

PathsAnswer unreduced(const Frog& frog, const PathsQuestion& question, Budget& budget) {
  if (question.wants_fewest) {
    return shortest(frog, question, budget);
  }
  SearchProblem problem(frog, question.targets, frog.limit.has_value(), budget);
  std::optional<PathsAnswer> answer;
  if (!frog.limit && !frog.has_walls() && !question.stops_at_first) {
    answer = settle_infinity(problem, question, budget);
  }
  if (!answer && problem.goals.empty()) {
    answer = no_walks(question);
  }
  answer = answer ? answer : by_series(frog, question, problem.goals, budget);
  if (answer) {
    return std::move(*answer);
  }
  return question.is_unordered ? unordered(problem, question, budget) : by_search(frog, problem, question, budget);
}

}  // namespace

PathsAnswer count_paths(const Frog& frog, const PathsQuestion& question, Budget& budget) {
  expect_valid(frog);
  expect_valid(question.targets, frog.dimension());
  expects(question.modulus.value_or(1) >= 1, "modulus >= 1");
  expects(!question.wants_probability || question.stops_at_first || (frog.limit && frog.limit->is_exact),
          "!wants_probability || stops_at_first || frog.limit->is_exact");
  expects(
      question.copies.empty() || (question.copies.size() == frog.jumps.size() && std::ranges::min(question.copies) > 0),
      "copies.size() == frog.jumps.size() && copies[i] >= 1");
  expects(!question.wants_fewest || !frog.limit, "!wants_fewest || !frog.limit");
  expects(!question.is_unordered || !(frog.has_walls() || question.stops_at_first || question.wants_probability),
          "!is_unordered || !(frog.has_walls() || stops_at_first || wants_probability)");
  PathsAnswer answer = unreduced(frog, question, budget);
  if (!answer.count && question.wants_probability) {
    throw LimitReached(Limit::unsupported, say::endless_probability());
  }
  if (answer.count && question.modulus) {
    answer.count = floor_mod(*answer.count, *question.modulus);
  }
  return answer;
}

}  // namespace jugada::frog
