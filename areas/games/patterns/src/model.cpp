#include "jugada/patterns/model.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "jugada/core/attempt.hpp"
#include "jugada/games/rule_solver.hpp"
#include "logic/linear_system.hpp"
#include "translator.hpp"

namespace jugada::patterns {
namespace {

constexpr std::uint64_t kTranslatingWork = 4'000'000;
constexpr std::size_t kMostUnrolled = 200;

Heaps plain_heaps(const rules::Rule& rule) {
  Heaps heaps{.names = rule.head, .has_turn = !rule.players.empty()};
  for (std::size_t index = 0; index < rule.head.size(); ++index) {
    heaps.variables.push_back(variable(index, rule.allows_negatives ? Range() : Range{0, std::nullopt}));
  }
  if (heaps.has_turn) {
    heaps.names.emplace_back("turn");
    heaps.variables.push_back(variable(rule.head.size(), {0, 1}));
  }
  return heaps;
}

Term where_of(const Game& game, const Heaps& heaps, Budget& budget) {
  Translator translator(game.rule, heaps, budget);
  Term test = game.where == nullptr ? truth(true) : translator.test(*game.where);
  for (std::size_t at = 0; at < game.box.size(); ++at) {
    test = test && within(heaps.variables[at], game.box[at]);
  }
  return translator.failures.empty() && (game.where == nullptr || !game.where->uses(rules::kStuck))
             ? test
             : (throw_undecided(), test);
}

/// The solver is better off with a few constant moves than with a product, or with a set that has holes.
bool is_better_unrolled(const Heaps& heaps, const Move& move) {
  bool is_better = std::ranges::any_of(
      move.loops, [](const Loop& loop) { return loop.members && loop.members->parts().size() > 1; });
  const auto look_at = [&](const Term& part) {
    const bool is_division = part.is(Kind::quotient) || part.is(Kind::remainder);
    const bool is_curved = part->kind >= Kind::product && part->kind <= Kind::gcd;
    for (std::size_t index = 0; (is_division || is_curved) && index < move.loops.size(); ++index) {
      is_better = is_better || mentions(is_division ? part[1] : part, variable(heaps.width() + index));
    }
  };
  each_part(move.guard, look_at);
  std::ranges::for_each(move.result, [&](const Term& part) { each_part(part, look_at); });
  return is_better;
}

/// An end condition with `stuck` has to hold only where there is no move, and to come after the others.
void add_endings(Model& model, const Game& game, Translator& translator) {
  using Result = rules::EndCondition::Result;
  model.has_lost = model.has_won = model.is_drawn = model.wins_if_stuck = truth(false);
  Term stuck_is_settled = truth(false);
  for (const rules::EndCondition& ending : game.rule.endings) {
    const Term names_mover =
        ending.player == rules::kEitherPlayer ? truth(false) : equal(model.variables.back(), ending.player);
    const Term mover_wins = ending.result == Result::win ? names_mover : !names_mover;
    const Term holds = !model.is_over() && translator.test(ending.test);
    if (ending.test.uses(rules::kStuck) || !stuck_is_settled.is_false()) {
      if (!holds.is_false() || ending.result == Result::draw) {
        throw_undecided();
      }
      translator.is_stuck = true;
      const Term when_stuck = !stuck_is_settled && translator.test(ending.test);
      translator.is_stuck = false;
      model.wins_if_stuck = model.wins_if_stuck || (when_stuck && mover_wins);
      stuck_is_settled = stuck_is_settled || when_stuck;
    } else if (ending.result == Result::draw) {
      model.is_drawn = model.is_drawn || holds;
    } else {
      model.has_won = model.has_won || (holds && mover_wins);
      model.has_lost = model.has_lost || (holds && !mover_wins);
    }
  }
  model.wins_if_stuck = model.wins_if_stuck || (!stuck_is_settled && truth(game.play == games::Play::misere));
}

Model translated(const Game& game, Budget& budget) {
  const rules::Rule& rule = game.rule;
  Model model{heaps_of(game, budget)};
  // A result may be outside the variables' bounds, so this test is made without them.
  const Term where = where_of(game, plain_heaps(rule), budget);
  model.domain = substituted(where, model.variables);
  Translator translator(rule, model, budget);
  add_endings(model, game, translator);
  const Term goes_on = !model.is_over() && (rule.stop ? !translator.test(*rule.stop) : truth(true));
  std::vector<Term> escapes;
  for (const rules::Move& written : rule.moves) {
    const Term is_theirs =
        written.player == rules::kEitherPlayer ? truth(true) : equal(model.variables.back(), written.player);
    for (Move& move : translator.moves(written, is_theirs && goes_on)) {
      for (const Term& part : move.result) {
        move.guard = move.guard && (rule.allows_negatives ? truth(true) : at_most(0, part));
      }
      if (model.has_turn) {
        move.result.push_back(written.player == rules::kEitherPlayer ? 1 - model.variables.back()
                                                                     : Term(1 - written.player));
      }
      const auto several = is_better_unrolled(model, move) ? unrolled(model, move, kMostUnrolled) : std::nullopt;
      for (const Move& one : several.value_or(std::vector{move})) {
        budget.spend(4000);
        model.moves.push_back(one);
        escapes.push_back(one.guard && !substituted(where, one.result));
      }
    }
  }
  model.escapes = some(escapes);
  model.fails = some(translator.failures);
  return model;
}

void add_constants(const rules::Expression& expression, std::set<FastInt>& constants) {
  if (expression.value && expression.value->is_integer()) {
    constants.emplace(expression.value->exact().get_num());
    return;
  }
  std::ranges::for_each(expression.operands, [&](const rules::Expression& part) { add_constants(part, constants); });
}

/// Returns false if the visitor had enough, or if the tries ran out.
bool each_choice(const Move& move, Point& point, std::size_t loop, std::size_t& tries,
                 const std::function<bool(const Move&, const Point&)>& visit) {
  if (loop == move.loops.size()) {
    return !holds_at(move.guard, point) || visit(move, point);
  }
  const Loop& own = move.loops[loop];
  const Ranges values = own.members ? *own.members : Range{value_at(own.low, point), value_at(own.high, point)};
  bool goes_on = true;
  point.emplace_back();
  for (const Range& range : values.parts()) {
    for (FastInt value = *range.low; goes_on && value <= *range.high; value += 1) {
      point.back() = value;
      goes_on = tries > 0 && (--tries, each_choice(move, point, loop + 1, tries, visit));
    }
  }
  point.pop_back();
  return goes_on;
}

}  // namespace

std::vector<Term> Model::all_variables() const {
  std::vector<Term> all = variables;
  for (const Move& move : moves) {
    while (all.size() < width() + move.loops.size()) {
      all.push_back(variable(all.size()));
    }
  }
  // The loops of a move that was unrolled may remain in a failure.
  each_part(fails, [&](const Term& part) {
    while (part.is(Kind::variable) && part->number >= std::ssize(all)) {
      all.push_back(variable(all.size()));
    }
  });
  return all;
}

bool Model::has(const Point& heap) const {
  return std::ranges::all_of(variables, [&](const Term& own) { return own->bounds.contains(value_at(own, heap)); }) &&
         holds_at(domain, heap);
}

Term Model::can_move() const {
  std::vector<Term> guards(moves.size());
  std::ranges::transform(moves, guards.begin(), &Move::guard);
  return some(guards);
}

bool may_have_pattern(const rules::Rule& rule) {
  constexpr std::size_t kMostVariables = 6;
  return !rule.moves.empty() && rule.head.size() <= kMostVariables && !games::has_scores(rule) && !rule.unrepeated &&
         !rule.splits() && !rule.allows_fractions && std::ranges::none_of(rule.moves, &rules::Move::goes_again);
}

std::vector<FastInt> constants_of(const rules::Rule& rule) {
  std::set<FastInt> constants = {0};
  for (const rules::Move& move : rule.moves) {
    std::ranges::for_each(move.results, [&](const rules::Expression& part) { add_constants(part, constants); });
    std::ranges::for_each(move.clauses,
                          [&](const rules::Clause& clause) { add_constants(clause.expression, constants); });
  }
  std::ranges::for_each(rule.endings,
                        [&](const rules::EndCondition& ending) { add_constants(ending.test, constants); });
  std::ranges::for_each(rule.functions, [&](const auto& entry) { add_constants(entry.second->body, constants); });
  if (rule.stop) {
    add_constants(*rule.stop, constants);
  }
  return {constants.begin(), constants.end()};
}

Heaps heaps_of(const Game& game, Budget& budget) {
  Heaps heaps = plain_heaps(game.rule);
  const std::optional<Term> where =
      attempt(budget, kTranslatingWork, [&](Budget& share) { return where_of(game, heaps, share); });
  for (const Term& test : conjuncts(where.value_or(truth(true)))) {
    if (test.is(Kind::within) && test[0].is(Kind::variable)) {
      const auto index = static_cast<std::size_t>(test[0]->number.word());
      heaps.variables[index] = variable(index, test->values.hull());
    }
  }
  return heaps;
}

std::optional<Model> model_of(const Game& game, Budget& budget) {
  if (!may_have_pattern(game.rule) || game.rule.modulus) {
    return std::nullopt;
  }
  return attempt(budget, kTranslatingWork, [&](Budget& share) { return translated(game, share); });
}

Move with_choices(const Heaps& heaps, const Move& move, const std::vector<Term>& choices) {
  std::vector<Term> values = heaps.variables;
  values.insert(values.end(), choices.begin(), choices.end());
  Move made{.guard = substituted(move.guard, values)};
  std::ranges::for_each(move.result, [&](const Term& part) { made.result.push_back(substituted(part, values)); });
  return made;
}

std::optional<std::vector<Move>> unrolled(const Heaps& heaps, const Move& move, std::size_t most) {
  std::vector<std::vector<Term>> ways = {{}};
  for (const Loop& loop : move.loops) {
    const auto members =
        loop.members ? loop.members->members(most / std::max<std::size_t>(ways.size(), 1)) : std::nullopt;
    if (!members) {
      return std::nullopt;
    }
    for (const std::vector<Term>& way : std::exchange(ways, {})) {
      for (const FastInt& member : *members) {
        ways.emplace_back(way).emplace_back(member);
      }
    }
  }
  std::vector<Move> moves;
  for (const std::vector<Term>& way : ways) {
    if (Move made = with_choices(heaps, move, way); !made.guard.is_false()) {
      moves.push_back(std::move(made));
    }
  }
  return moves;
}

bool each_option(const Model& model, const Point& heap, std::size_t most, Budget& budget,
                 const std::function<bool(const Move&, const Point&)>& visit) {
  bool is_whole = true;
  Point point = heap;
  for (const Move& move : model.moves) {
    std::size_t tries = most;
    const bool has_ended = each_choice(move, point, 0, tries, visit);
    budget.spend((most - tries + 1) * (20 + move.guard->key.size()));
    if (!has_ended && tries > 0) {
      return false;
    }
    is_whole = is_whole && has_ended;
  }
  return is_whole;
}

std::vector<Term> as_terms(const Point& point) { return {point.begin(), point.end()}; }

rules::Value as_value(const Point& point, const rules::Rule& rule) {
  std::vector<rules::Value> parts(rule.head.size());
  for (std::size_t at = 0; at < parts.size(); ++at) {
    parts[at] = point[at].is_word() ? rules::Value(point[at].word()) : rules::Value::number(point[at].exact());
  }
  return parts.size() == 1 ? parts[0] : rules::Value::tuple(std::move(parts));
}

std::optional<Point> as_point(const rules::Value& heap) {
  Point point;
  for (const rules::Value& part : heap.is(rules::Kind::tuple) ? std::span(heap.items()) : std::span(&heap, 1)) {
    if (!part.is_integer()) {
      return std::nullopt;
    }
    point.emplace_back(part.exact().get_num());
  }
  return point;
}

}  // namespace jugada::patterns
