#include "jugada/patterns/rule_kinds.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "arguments/finders.hpp"
#include "jugada/core/attempt.hpp"

namespace jugada::patterns {
namespace {

Classic classic_in(const Model& model, Budget& budget) {
  Solver solver(model.all_variables());
  const Term amount = variable(model.width());
  std::set<std::vector<bool>> directions;
  for (const Move& move : model.moves) {
    std::vector<bool> lowers;
    for (std::size_t at = 0; at < model.width(); ++at) {
      lowers.push_back(move.result[at] != model.variables[at]);
      if (lowers.back() && move.result[at] != model.variables[at] - amount) {
        return Classic::none;
      }
    }
    if (move.loops.size() != 1 ||
        !are_equivalent(move.guard, at_most(1, amount) && has_no_negative(move), solver, budget)) {
      return Classic::none;
    }
    directions.insert(lowers);
  }
  const auto singles = std::ranges::count_if(
      directions, [](const std::vector<bool>& own) { return std::count(own.begin(), own.end(), true) == 1; });
  return singles != std::ssize(model.variables)                                              ? Classic::none
         : directions.size() == model.width()                                                ? Classic::nim
         : model.width() == 2 && directions.size() == 3 && directions.contains({true, true}) ? Classic::wythoff
                                                                                             : Classic::none;
}

/// Returns the game in which each move leaves only one of its heaps: the one at this place, or else its last.
std::optional<Model> model_of_part(rules::Rule rule, std::size_t place, Budget& budget) {
  for (rules::Move& move : rule.moves) {
    if (move.results.empty() || move.results.size() > 2) {
      return std::nullopt;
    }
    move.results = {rules::Expression(move.results[std::min(place, move.results.size() - 1)])};
  }
  std::optional<Model> model = model_of({rule}, budget);
  return model && is_plain(*model) && model->fails.is_false() ? model : std::nullopt;
}

bool shrinks(const rules::Rule& rule, Budget& budget) {
  const std::optional<Model> first = model_of_part(rule, 0, budget);
  const std::optional<Model> last = model_of_part(rule, 1, budget);
  if (!first || !last) {
    return false;
  }
  const auto total = [](const std::vector<Term>& heap) { return std::accumulate(heap.begin(), heap.end(), Term()); };
  // Where the moves of the two models match, each heap has to be there for the move to be legal.
  const bool do_match = first->moves.size() == rule.moves.size() && last->moves.size() == rule.moves.size();
  return std::ranges::all_of(std::array{&*first, &*last}, [&](const Model* model) {
    Solver solver(model->all_variables());
    return std::ranges::none_of(model->moves, [&](const Move& move) {
      const std::ptrdiff_t at = &move - model->moves.data();
      const bool has_partner = do_match && first->moves[at].loops.size() == last->moves[at].loops.size();
      const Term guard = has_partner ? first->moves[at].guard && last->moves[at].guard : move.guard;
      return solver.find(guard && at_most(total(model->variables), total(move.result)), budget).has_value();
    });
  });
}

std::optional<Ranges> amounts_in(const Model& model, Budget& budget) {
  Solver solver(model.all_variables());
  Ranges all;
  for (const Move& move : model.moves) {
    const Term amount = model.variables[0] - move.result[0];
    const std::optional<Ranges> own = move.loops.empty() && amount.is_constant()        ? Ranges::only(amount->number)
                                      : move.loops.size() == 1 && amount == variable(1) ? move.loops[0].members
                                                                                        : std::nullopt;
    if (!own || own->hull().low < 1 ||
        !are_equivalent(move.guard, within(amount, *own) && has_no_negative(move), solver, budget)) {
      return std::nullopt;
    }
    all = all | *own;
  }
  return all.empty() ? std::nullopt : std::optional(all);
}

bool cuts_in_two(const rules::Rule& rule, Budget& budget) {
  std::vector<Model> halves;
  for (const std::size_t half : {0, 1}) {
    std::optional<Model> model = model_of_part(rule, half, budget);
    if (!model || model->moves.size() != rule.moves.size() ||
        std::ranges::any_of(rule.moves, [](const rules::Move& move) { return move.results.size() != 2; })) {
      return false;
    }
    halves.push_back(std::move(*model));
  }
  const Model& model = halves[0];
  Solver solver(model.all_variables());
  Term is_positive = truth(true);
  Term is_unit = truth(true);
  for (const Term& x : model.variables) {
    is_positive = is_positive && at_most(1, x);
    is_unit = is_unit && equal(x, 1);
  }
  std::vector<Term> faults = {!is_unit};
  for (std::size_t at = 0; at < model.moves.size(); ++at) {
    const Move& a = model.moves[at];
    const Move& b = halves[1].moves[at];
    std::size_t cuts = 0;
    for (std::size_t part = 0; part < model.width(); ++part) {
      const Term& x = model.variables[part];
      cuts += a.result[part] == x && b.result[part] == x ? 0 : a.result[part] + b.result[part] == x ? 1 : 2;
    }
    const Term guard = a.guard && b.guard;
    if (cuts != 1 ||
        solver.find(is_positive && guard && !(substituted(is_positive, a.result) && substituted(is_positive, b.result)),
                    budget)) {
      return false;
    }
    faults.push_back(!with_choices(model, {.guard = guard}, std::vector<Term>(a.loops.size(), 1)).guard);
  }
  return !solver.find(is_positive && every(faults), budget);
}

}  // namespace

Classic classic_of(const Game& game, Budget& budget) {
  const std::optional<Model> model = model_of(game, budget);
  return model && is_plain(*model)
             ? attempt(budget, kWorkForAnArgument, [&](Budget& share) { return classic_in(*model, share); })
                   .value_or(Classic::none)
             : Classic::none;
}

bool only_cuts_in_two(const rules::Rule& rule, Budget& budget) {
  return !rule.moves.empty() &&
         attempt(budget, kWorkForAnArgument, [&](Budget& share) { return cuts_in_two(rule, share); }) == true;
}

bool only_shrinks(const rules::Rule& rule, Budget& budget) {
  return attempt(budget, kWorkForAnArgument, [&](Budget& share) { return shrinks(rule, share); }) == true;
}

std::optional<Ranges> amounts_of(const rules::Rule& rule, Budget& budget) {
  const std::optional<Model> model = model_of({rule}, budget);
  return model && model->width() == 1 && is_plain(*model)
             ? attempt(budget, kWorkForAnArgument, [&](Budget& share) { return amounts_in(*model, share); })
                   .value_or(std::nullopt)
             : std::nullopt;
}

}  // namespace jugada::patterns
