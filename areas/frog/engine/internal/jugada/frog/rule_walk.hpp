#pragma once

/// The questions about a frog whose moves a rule gives. They search its positions, so an infinite search ends at a
/// limit. Each function throws `RuleError` where the rule is undefined, and `LimitReached`.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "jugada/frog/frog.hpp"
#include "jugada/rules/space.hpp"

namespace jugada::frog {

struct RuleWalk {
  const rules::Rule* rule = nullptr;
  std::vector<rules::Value> starts;          // There is at least one. A repeat counts twice.
  std::optional<rules::Expression> allowed;  // It is the walls: it holds at every landing, and at the starts.
  std::optional<rules::Expression> target;   // With none, every position is a target.
  std::vector<rules::Value> listed_targets;  // If the targets are a list, walks that have passed them all are dropped.
  bool is_closed = false;                    // The target is the walk's own start, after at least one jump.
  std::optional<JumpLimit> limit;
  std::uint64_t most_positions = rules::kDefaultPositions;
  bool takes_walls = true;  // If it does not, the advice at a limit suggests none.
  rules::Tier tier = rules::Tier::compiled;
};

struct Reached {
  Int count;
  std::vector<rules::Value> positions;  // They are in ascending order, and there only if they were asked for.
  std::vector<Int> by_jumps;  // With no exact limit, so many positions are first reached by each number of jumps.
};

/// Counts the targets that the frog reaches.
Reached reached_positions(const RuleWalk& walk, bool wants_list, Budget& budget);

struct Route {
  bool exists = false;
  Int jumps;                                      // They are the fewest, unless the cost is asked for.
  std::optional<std::vector<rules::Value>> path;  // It starts with the start. It is absent past `kMostListed` jumps.
  Rational cost;
  /// With no route and no limit, it lists all that the frog reaches, unless that is more than `kMostListed` positions
  /// or some walks were dropped.
  std::optional<std::vector<rules::Value>> pen;
};

Route find_route(const RuleWalk& walk, bool wants_cheapest, Budget& budget);
/// Checks each jump of a path with the evaluator. Throws `std::logic_error`.
void verify(const RuleWalk& walk, const Route& route, Budget& budget);

struct WalksQuestion {
  enum class Length : std::uint8_t { any, fewest, most };

  bool stops_at_first = false;
  bool wants_probability = false;  // It requires `stops_at_first` or an exact limit, and a rule that allows repeats.
  Length length = Length::any;     // The other two require no limit.
  std::optional<Int> modulus;
};

struct WalksAnswer {
  std::optional<Int> count;   // It is reduced by the modulus, and absent if it is infinite.
  std::optional<Int> length;  // It is the fewest or the most jumps, if some walk has that many.
  std::optional<Rational> probability;
  std::optional<rules::Value> repeats_from;  // Two moves from this position give one result.
};

WalksAnswer count_rule_walks(const RuleWalk& walk, const WalksQuestion& question, Budget& budget);

/// A walk ends on a target, with no move, or at an exact limit. Returns the mean of `value` at its end, or else of its
/// cost or its jumps; nothing if it may never end. Requires no walls, and a rule that allows repeats.
std::optional<Rational> expectation(const RuleWalk& walk, const rules::Expression* value, bool is_of_cost,
                                    Budget& budget);

struct WeightedJump {
  Vector jump;
  rules::Value weight;
};

/// Returns the jumps of a rule each of whose moves adds a constant to any integer point like `start`, if it is one.
std::optional<std::vector<WeightedJump>> constant_jumps(const rules::Rule& rule, const rules::Value& start,
                                                        Budget& budget);

/// Says that no move lowers a linear form, and that no target has it above `highest`.
struct Ceiling {
  Vector form;
  Int highest;
  std::vector<std::size_t> naturals;  // The first claim rests on these coordinates, which are never negative.
};

/// Returns the rule's names for the coordinates of a point like `model`.
std::vector<std::string> coordinate_names(const rules::Rule& rule, const rules::Value& model);
/// Returns the coordinates of an integer, or of a tuple of them; nothing for any other value.
std::optional<Vector> as_point(const rules::Value& position);
rules::Value as_position(const Vector& point);
/// Returns the region as a test on the rule's head.
rules::Expression as_test(const Region& region, const rules::Rule& rule);

}  // namespace jugada::frog
