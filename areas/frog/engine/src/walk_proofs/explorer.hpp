#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "jugada/frog/walk_proof.hpp"

namespace jugada::frog::walk_proof {

using rules::Op;
using rules::Value;
using Node = WalkMap::Node;
using Arrow = WalkMap::Arrow;

/// Asks the evaluator about the positions of a question, and ignores `no repeats`. Each function may throw what the
/// evaluator does; `OutOfSteps` means that there is too much to write by hand.
class Explorer {
 public:
  struct Step {
    Value to;
    Rational weight;
    Rational cost;
    bool is_allowed = true;
  };

  Explorer(const Question& asked, Budget& work);

  /// Returns no step from a target that ends the walk, unless it is the outset of a closed one.
  std::vector<Step> steps(const Value& position, bool is_outset = false);
  bool is_target(const Value& position);
  bool is_allowed(const Value& position);
  /// Returns the targets if they are a list, and otherwise none.
  std::span<const Value> listed_targets() const { return walk.is_closed ? walk.starts : walk.listed_targets; }

  /// Leaves open the nodes at `depth`, and those that are left when it has `most`. It throws only at a limit.
  WalkMap draw(std::size_t most, std::size_t depth = SIZE_MAX) { return draw_from(walk.starts, most, depth); }
  WalkMap draw_from(const std::vector<Value>& starts, std::size_t most, std::size_t depth);

  const Question& question;
  const RuleWalk& walk;
  Budget& budget;
  /// Holds the different jumps, if each move adds a constant. The weights are known only if `is_unconditional`.
  std::vector<Jump> jumps;
  bool is_unconditional = false;
  std::vector<Ceiling> ceilings;

 private:
  void find_jumps();
  void add_ceilings_of_equations();
  bool holds(const rules::Expression& test, const Value& position) { return value_at(test, position).word() != 0; }
  Value value_at(const rules::Expression& expression, const Value& position);
  Rational worth_of(const Node& node);

  rules::Evaluator evaluator_;
};

/// Returns the limit on the jumps, or `SIZE_MAX` if there is none or it is large.
std::size_t small_limit(const RuleWalk& walk);
/// Returns the fewest arrows from each node to one that is a goal, or `SIZE_MAX`.
std::vector<std::size_t> distances_to(const WalkMap& map, bool (*is_goal)(const Node&));
/// Returns the nodes, each after those that it leads to, unless there is a cycle of more than one node.
std::optional<std::vector<std::size_t>> ends_first(const WalkMap& map);
/// Returns the probability that every arrow of a random walk has, or else 1.
Rational common_chance(const Question& question, const WalkMap& map);
/// Whether a number is short enough for a table that is checked by hand.
bool is_short(const Rational& number);

}  // namespace jugada::frog::walk_proof
