#include "jugada/patterns/arguments.hpp"

#include <algorithm>
#include <set>

#include "arguments/finders.hpp"
#include "jugada/core/attempt.hpp"

namespace jugada::patterns {
namespace {

Term all_even(const Model& model) {
  std::vector<Term> tests;
  std::ranges::for_each(model.variables, [&](const Term& x) { tests.push_back(equal(x % 2, 0)); });
  return every(tests);
}

std::optional<ByParity> by_parity(const Pattern& pattern, Solver& solver, Budget& budget) {
  constexpr std::size_t kMostMoves = 64;
  const Model& model = *pattern.model;
  const std::optional<std::vector<Move>> moves = constant_moves(model, kMostMoves);
  if (model.width() < 2 || !is_plain(model) || model.wins_if_stuck.is_true() || !moves ||
      !are_equivalent(pattern.losing, all_even(model), solver, budget)) {
    return std::nullopt;
  }
  std::set<Point> replies;
  for (const Move& move : *moves) {
    Point change;
    FastInt total = 0;
    for (std::size_t at = 0; at < model.width(); ++at) {
      const Term difference = move.result[at] - model.variables[at];
      if (!difference.is_constant()) {
        return std::nullopt;
      }
      total += change.emplace_back(difference->number);
    }
    if (total > 0 || std::ranges::none_of(change, [](const FastInt& step) { return abs(step) == 1; })) {
      return std::nullopt;
    }
    if (std::ranges::all_of(change, [](const FastInt& step) { return step == 0 || step == -1; }) &&
        are_equivalent(move.guard, has_no_negative(move), solver, budget)) {
      replies.insert(change);
    }
  }
  return replies.size() + 1 == std::size_t{1} << model.width() ? std::optional(ByParity()) : std::nullopt;
}

std::optional<ByReach> by_reach(const Pattern& pattern, Solver& solver, Budget& budget) {
  constexpr std::size_t kMostListed = 20;
  const Model& model = *pattern.model;
  const Term& n = model.variables[0];
  const Term amount = variable(1);
  if (model.width() != 1 || model.moves.size() != 1 || model.moves[0].loops.size() != 1 ||
      model.moves[0].result[0] != n + amount || !n->bounds.low || !model.domain.is_true() ||
      !model.wins_if_stuck.is_false() || !model.has_won.is_false() || model.moves[0].loops[0].high.is_constant()) {
    return std::nullopt;
  }
  const Move& move = model.moves[0];
  ByReach found{n + move.loops[0].high};
  const std::optional<Point> last = solver.find_least(move.guard, 0 - n, budget);
  const Term goal = last ? (*last)[0] + 1 : 0;
  const Term later_reach = substituted(found.reach, std::vector{n + 1});
  const Term allows = at_most(1, amount) && at_most(n + amount, found.reach) && at_most(n + amount, goal);
  if (!last || !are_equivalent(move.guard, allows, solver, budget) ||
      solver.find(below(later_reach, found.reach), budget)) {
    return std::nullopt;
  }
  for (Term open = at_most(n, goal);
       const std::optional<Point> next = solver.find_least(open && pattern.losing, n, budget);) {
    if (found.losing.size() == kMostListed) {
      return std::nullopt;
    }
    open = open && below(found.losing.emplace_back((*next)[0]), n);
  }
  // The text assumes that each heap that counts can move.
  return found.losing.size() > 1 && !solver.find(below(n, goal) && at_most(found.reach, n), budget)
             ? std::optional(found)
             : std::nullopt;
}

/// Returns the variables with the one that the equation settles put in terms of the others.
std::optional<std::vector<Term>> solved(const Model& model, const Term& form, const FastInt& value) {
  const Node sum = as_sum(form);
  for (std::size_t at = 0; at < sum.parts.size(); ++at) {
    const Term rest = form - sum.factors[at] * sum.parts[at];
    if (sum.parts[at].is(Kind::variable) && abs(sum.factors[at]) == 1 && !mentions(rest, sum.parts[at])) {
      std::vector<Term> values = model.variables;
      values[static_cast<std::size_t>(sum.parts[at]->number.word())] = sum.factors[at] * (value - rest);
      return values;
    }
  }
  return std::nullopt;
}

bool is_linear(const Term& number) {
  return std::ranges::all_of(as_sum(number).parts, [](const Term& part) { return part.is(Kind::variable); });
}

/// Takes one side of a minimum or a maximum if the test makes it so.
Term resolved(const Term& number, const Term& given, Solver& solver, Budget& budget) {
  Term plain = number;
  const Node sum = as_sum(number);
  for (std::size_t at = 0; at < sum.parts.size(); ++at) {
    const Term& part = sum.parts[at];
    for (std::size_t side = 0; side < 2 && (part.is(Kind::minimum) || part.is(Kind::maximum)); ++side) {
      if (!solver.find(given && !equal(part, part[side]), budget)) {
        plain = plain + sum.factors[at] * (part[side] - part);
        break;
      }
    }
  }
  return plain;
}

/// Returns whether every choice between the loops' ends is legal, as long as the result is a heap of the game.
bool has_no_filter(const Move& move, const Model& model, Solver& solver, Budget& budget) {
  std::vector<Term> tests{model.domain, substituted(model.domain, move.result)};
  for (std::size_t at = 0; at < move.result.size(); ++at) {
    tests.push_back(within(move.result[at], model.variables[at]->bounds));
  }
  for (std::size_t at = 0; at < move.loops.size(); ++at) {
    const Term choice = variable(model.width() + at, Range());
    tests.push_back(at_most(move.loops[at].low, choice) && at_most(choice, move.loops[at].high));
  }
  return !solver.find(every(tests) && !move.guard, budget);
}

std::optional<ByBalance> by_balance(const Pattern& pattern, Solver& solver, Budget& budget) {
  constexpr std::size_t kMostMoves = 6;
  const Model& model = *pattern.model;
  const Term& losing = pattern.losing;
  if (!losing.is(Kind::within) || !losing->values.hull().is_single() || !is_linear(losing[0]) || model.has_turn ||
      !model.is_over().is_false() || !model.wins_if_stuck.is_false() || model.moves.size() > kMostMoves ||
      pattern.measure.fall != Measure::Fall::each_move) {
    return std::nullopt;
  }
  ByBalance found{losing[0], *losing->values.hull().low};
  const std::optional<std::vector<Term>> balanced = solved(model, found.form, found.value);
  for (std::size_t at = 0; balanced && at < model.moves.size(); ++at) {
    const Term given = model.domain && losing && model.moves[at].guard;
    const Term value =
        resolved(substituted(substituted(found.form, model.moves[at].result), *balanced), given, solver, budget);
    const bool may_rise = solver.find(given && below(found.value, value), budget).has_value();
    const bool may_fall = solver.find(given && below(value, found.value), budget).has_value();
    // The text gives a move by its loops' ends alone.
    if (!is_linear(value) || (may_rise && may_fall) || !has_no_filter(model.moves[at], model, solver, budget)) {
      return std::nullopt;
    }
    found.changes.push_back({at, value, may_rise ? 1 : may_fall ? -1 : 0});
  }
  for (const int side : {1, -1}) {
    const Term given = model.domain && below(0, side * (found.form - found.value));
    if (!solver.find(given, budget)) {
      continue;
    }
    const auto reply = std::ranges::find_if(pattern.replies, [&](const Reply& own) {
      const Term serves = with_choices(model, model.moves[own.move], own.choices).guard && substituted(losing, own.to);
      return std::ranges::all_of(own.choices, is_linear) && !solver.find(given && !serves, budget);
    });
    if (reply == pattern.replies.end()) {
      return std::nullopt;
    }
    found.replies.push_back({side, *reply});
    std::ranges::for_each(found.replies.back().reply.to,
                          [&](Term& number) { number = resolved(number, given, solver, budget); });
  }
  return balanced ? std::optional(std::move(found)) : std::nullopt;
}

}  // namespace

bool is_plain(const Model& model) {
  return !model.has_turn && model.is_over().is_false() && model.wins_if_stuck->parts.empty() &&
         model.domain.is_true() && std::ranges::all_of(model.variables, [](const Term& x) {
           return x->bounds == Range{0, std::nullopt};
         });
}

Term has_no_negative(const Move& move) {
  std::vector<Term> tests;
  std::ranges::for_each(move.result, [&](const Term& number) { tests.push_back(at_most(0, number)); });
  return every(tests);
}

bool are_equivalent(const Term& a, const Term& b, Solver& solver, Budget& budget) {
  return !solver.find((a && !b) || (b && !a), budget);
}

std::optional<HeapArgument> argument_for(const Pattern& pattern, Budget& budget) {
  if (pattern.status != Pattern::Status::proven || pattern.chain) {
    return pattern.chain;
  }
  Solver solver(pattern.model->all_variables());
  std::optional<HeapArgument> found;
  const auto look = [&](auto finder) {
    if (const auto argument = found ? std::nullopt : attempt(budget, kWorkForAnArgument, finder);
        argument && *argument) {
      found = **argument;
    }
  };
  look([&](Budget& share) { return by_remainders(pattern, solver, share); });
  look([&](Budget& share) { return by_reach(pattern, solver, share); });
  look([&](Budget& share) { return by_parity(pattern, solver, share); });
  look([&](Budget& share) { return by_balance(pattern, solver, share); });
  look([&](Budget& share) { return by_cases(*pattern.model, pattern.losing, pattern.measure, share); });
  look([&](Budget& share) { return by_exponents(pattern, share); });
  return found;
}

}  // namespace jugada::patterns
