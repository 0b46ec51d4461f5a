#pragma once

/// Finds an argument about walks that a pupil can check by hand. Each argument works out its own result, with the
/// rule's evaluator and none of the searches, and is given only if that is the answer that it was asked to prove.

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "jugada/frog/walk_map.hpp"

namespace jugada::frog::walk_proof {

enum class Quantity : std::uint8_t { route, positions, walks, chance, mean_jumps, mean_cost, mean_value };

struct Question {
  RuleWalk walk;
  Quantity quantity = Quantity::route;
  bool stops_at_first = false;
  bool wants_fewest = false;
  bool wants_cheapest = false;
  bool is_unordered = false;
  std::optional<Int> modulus;
  const rules::Expression* value = nullptr;

  bool is_mean() const { return quantity >= Quantity::mean_jumps; }
  bool is_random() const { return quantity >= Quantity::chance; }
  bool is_exact() const { return walk.limit && walk.limit->is_exact; }
};

struct Jump {
  Vector step;
  Rational weight;
};

/// Each of so many jumps is a free choice among the moves.
struct FreeChoice {
  Int moves;
  Rational total;
};

/// A jump adds at most `gain` to the form, which is `at_target` or more on every target.
struct Pace {
  Vector form;
  std::vector<Int> changes;
  Int gain;
  Int at_start;
  Int at_target;
};

/// Solves for how many times each constant jump is taken, and counts the orders of each solution.
struct Orders {
  struct Solution {
    Vector times;
    Vector end;
    Int orders;
    Rational value;
  };
  /// Counts the walks through some avoided points, leg by leg.
  struct Detour {
    std::vector<Vector> points;
    std::vector<Vector> legs;
    Int orders;
  };
  /// Of two jumps, a walk is forbidden once it has taken `leader` `margin` times more than the other.
  struct Reflection {
    std::size_t leader = 0;
    Int margin;
    Int orders;
  };

  std::vector<Jump> jumps;
  std::optional<Vector> target;  // With none, there are two jumps, and the end of each solution was tested.
  std::optional<Int> length;
  std::optional<Pace> pace;  // It shows that the shortest walks take only these jumps.
  std::vector<std::size_t> free;
  Vector most;  // Each free unknown is at most this, or else some formula is negative.
  /// Each jump that is not free has a constant, and then a coefficient for each free one.
  std::map<std::size_t, std::vector<Rational>> formulas;
  std::vector<Solution> solutions;
  std::vector<Vector> missed;  // These avoided points lie on no walk.
  std::vector<Detour> detours;
  std::optional<Reflection> reflection;
  bool meets_no_wall = false;  // There are walls or conditions, and no order meets one.
  Rational total;
};

/// Counts the ways to pay an amount, letting in one coin at a time.
struct Coins {
  Vector coins;
  Int amount;
  std::vector<std::map<Int, Int>> ways;  // For each coin but the first, it has the amounts that are needed.
  Rational total;
};

/// Adds up the walks by their last constant jump. A cell is a point, and then the number of jumps if there is a limit.
struct Grid {
  std::vector<Jump> jumps;
  std::map<Vector, Rational> cells;
  std::set<Vector> walls;
  std::vector<Vector> counted;
  std::vector<Ceiling> ceilings;
  bool skips_moves = false;  // The rule does not allow every jump from every cell.
  bool stops_early = false;  // Some other cell is a jump away from a target that ends the walk.
  Rational each = 1;         // Every jump has this probability, which the cells leave out.
  Rational total;
};

/// Follows the walks into each group, jump by jump.
struct Stages {
  Groups groups;
  Rational each = 1;  // Every jump has this probability, which the weights leave out.
  std::vector<std::vector<Rational>> rows;
  /// If they are there, the rows stop early. From the last on, after m jumps a group has the sum of its coefficient
  /// times base^m.
  std::vector<Rational> bases;
  std::vector<std::vector<Rational>> coefficients;
  Rational total;
};

/// Works back from the ends, on a map whose only cycles are arrows from a node to itself.
struct Values {
  WalkMap map;
  std::vector<std::size_t> order;  // It has the nodes that are no ends, each after those that it leads to.
  std::vector<Rational> values;
  Rational total;
};

/// Has an equation for each group, and eliminates all the unknowns but that of the start.
struct Elimination {
  struct Equation {
    std::size_t unknown = 0;
    Rational constant;
    std::map<std::size_t, Rational> terms;
  };
  struct Step {
    Equation solved;
    bool had_itself = false;
    std::vector<Equation> substituted;
  };

  Groups groups;
  std::vector<std::size_t> hopeless;  // No arrows lead from these groups to a target.
  std::vector<Equation> equations;
  std::vector<Step> steps;
  /// For a mean, any group can end within `longest` jumps, each of at least this probability.
  std::size_t longest = 0;
  Rational least_chance;
  Rational total;
};

/// A walk on the line goes one step either way until it is at `from` or `to`. A chance is that of ending at `to`.
struct Ruin {
  Int from;
  Int to;
  Rational forwards;
  Rational backwards;
  Rational total;
};

/// The mean change that a jump makes in the value is the same at every point.
struct Drift {
  std::string value;
  std::vector<Jump> jumps;
  std::vector<std::string> changes;
  Rational mean_change;
  Rational at_start;
  Rational total;
};

/// Each move changes each form by its `step`, modulo its modulus, and no target has the values that result.
struct Invariants {
  struct Form {
    std::string text;
    Int modulus;  // It is 0 for an equality.
    Int step;     // It is 0 unless the number of jumps is given.
    Int at_start;
    std::vector<std::string> changes;
    std::vector<std::string> shapes;  // These are the changes that differ in more than which symbols they have.
  };
  struct Condition {
    std::string form;
    Int value;
    Int modulus;
  };
  struct Target {
    std::optional<rules::Value> position;
    std::vector<Condition> conditions;  // They describe the targets that are no one position.
    std::size_t form = 0;
    Int value;  // It is known only modulo the form's modulus if some condition is a congruence.
  };

  std::vector<std::string> moves;
  std::vector<Form> forms;
  std::vector<Target> targets;
  /// If it is there, the coordinates keep this sum and are never negative, which leaves only these targets.
  std::optional<Int> sum;
  bool is_of_bag = false;  // The forms are in S, the sum of a bag, and N, its number of items.
};

/// Every move of a bag keeps the product of `factor` over its items.
struct Product {
  std::string factor;
  std::vector<std::string> moves;
  std::vector<std::string> identities;
  Rational at_start;
  std::vector<Rational> at_targets;
};

/// Every move of a pair is linear and has a whole inverse, so it keeps the greatest common divisor.
struct CommonDivisor {
  std::vector<std::string> moves;
  std::vector<std::string> inverses;
  Int at_start;
  Vector at_targets;
};

/// Every move only reorders the coordinates, and changes the signs of an even number of them.
struct Signs {
  std::vector<Int> flips;
  Int at_start;  // These two are products of the coordinates.
  Int at_target;
};

/// Every move only reorders the coordinates, which are different, and amounts to some swaps of neighbours.
struct Inversions {
  std::vector<std::string> moves;
  Vector swaps;
  Vector at_start;  // These two say for each coordinate how many smaller ones follow it.
  Vector at_target;
  std::optional<Int> too_few;  // So many jumps cannot make up the difference. If it is absent, parity forbids that.
};

/// No move leaves these positions or, with a modulus, these remainders.
struct ClosedSet {
  WalkMap map;
  Int modulus;
  std::vector<std::string> moves;  // They are there with a modulus.
};

/// Lists the positions that each number of jumps gives for the first time, or at all if the limit is exact.
struct Layers {
  struct Entry {
    rules::Value position;
    bool is_target = false;
    Rational weight;  // It counts the shortest walks, or is their probability.
  };

  std::vector<std::vector<Entry>> layers;
  std::vector<Ceiling> ceilings;
  /// If they are there, the layers go back from the targets, and a number can come only from these.
  std::vector<std::string> origins;
  Rational total;
};

/// Counts the walks to each point after each number of jumps, and drops those too far from the one target.
struct Approach {
  std::vector<std::map<Vector, Rational>> layers;
  Vector target;
  Int longest_jump;  // It is the most that a jump changes the sum of the distances along the axes.
  Rational each = 1;
  Rational total;
};

/// Lists the nodes that cost less than the answer, each with its least cost, in ascending order of that.
struct Costs {
  WalkMap map;
  std::vector<std::pair<std::size_t, Rational>> cheaper;
  std::vector<Rational> payments;  // They are those of the route.
};

/// The route passes twice through one position, at these places.
struct Loop {
  std::size_t first = 0;
  std::size_t second = 0;
};

using Argument = std::variant<std::monostate, FreeChoice, Orders, Coins, Grid, Stages, Values, Elimination, Ruin, Drift,
                              Pace, Ceiling, Invariants, Product, CommonDivisor, Signs, Inversions, ClosedSet, Layers,
                              Approach, Costs, Loop>;

struct WalkProof {
  std::vector<rules::Value> route;  // It goes to a target, or into a closed set that has no end.
  Argument argument;
};

// These do a bounded amount of work, and throw only if the budget is cancelled.

/// Proves a count, a probability or a mean. An absent `answer` is infinite. `fewest` is given if it was asked for.
std::optional<WalkProof> prove_value(const Question& question, const std::optional<Rational>& answer,
                                     const std::optional<Int>& fewest, Budget& budget);
/// Requires a route that `verify` accepts.
std::optional<WalkProof> prove_route(const Question& question, const Route& route, Budget& budget);
/// Proves that no walk gets to a target by what the moves keep, with no search of the positions.
std::optional<WalkProof> prove_by_invariant(const Question& question, Budget& budget);

/// Does what `find_route` does. But where an invariant rules out the targets it makes only a short search, which lists
/// the positions if they are few, and returns nothing if that does not finish.
std::optional<Route> route_unless_ruled_out(const Question& question, Budget& budget);

}  // namespace jugada::frog::walk_proof
