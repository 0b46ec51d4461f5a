/// Finds which sets of heaps play can leave, and which it cannot.

#include <algorithm>
#include <span>

#include "guessing/table.hpp"
#include "jugada/core/attempt.hpp"
#include "jugada/patterns/pattern.hpp"
#include "jugada/rules/evaluator.hpp"
#include "logic/solver.hpp"

namespace jugada::patterns {
namespace {

using Escape = std::optional<std::pair<Point, Point>>;

Escape escape_by_terms(const Model& model, std::size_t width, Budget& budget) {
  Term size = 0;
  for (const Term& variable : model.variables) {
    size = size + (variable->bounds.low ? variable : 0);
  }
  std::optional<Point> heap = Solver(model.all_variables()).find_least(model.domain && model.escapes, size, budget);
  for (const Move& move : heap ? std::span(model.moves) : std::span<const Move>()) {
    Point to = value_at(move.result, *heap);
    if (holds_at(move.guard, *heap) && !model.has(to)) {
      heap->resize(width);
      to.resize(width);
      return std::pair(*heap, to);
    }
  }
  return std::nullopt;
}

Escape escape_by_search(const Game& game, Budget& budget) {
  constexpr std::size_t kMostHeaps = 2000;
  const Heaps heaps = heaps_of(game, budget);
  rules::Evaluator evaluator(game.rule, budget);
  Escape found;
  each_small_heap(heaps, kMostHeaps, [&](const Point& heap, std::int64_t /*shell*/) {
    const rules::Value from = as_value(heap, game.rule);
    const auto ends = [&](const rules::EndCondition& ending) { return evaluator.holds_at(ending.test, from); };
    if (!evaluator.holds_at(*game.where, from) || std::ranges::any_of(game.rule.endings, ends)) {
      return true;
    }
    for (const rules::Result& result :
         evaluator.moves(from, heaps.has_turn ? static_cast<int>(heap.back().word()) : 0)) {
      for (const rules::Value& to : result.heaps) {
        if (const std::optional<Point> point = as_point(to); point && !evaluator.holds_at(*game.where, to)) {
          found.emplace(*as_point(from), *point);
        }
      }
    }
    return !found;
  });
  return found;
}

/// Starts from the tightest bounds that are worth having, and gives up each one that some move breaks.
std::vector<Range> closed_box(const Model& model, const rules::Rule& rule, const Point& heap, Budget& budget) {
  Solver solver(model.all_variables());
  const auto is_possible = [&](const Term& given, std::size_t at, const auto& test) {
    return std::ranges::any_of(model.moves, [&](const Move& move) {
      return solver.find(model.domain && given && move.guard && test(move.result[at]), budget).has_value();
    });
  };
  std::vector<Range> box(rule.head.size());
  const std::vector<FastInt> constants = constants_of(rule);
  const auto ceiling_from = [&](const FastInt& least) {
    const auto found = std::ranges::lower_bound(constants, least);
    return found == constants.end() ? std::nullopt : std::optional(*found);
  };
  for (std::size_t at = 0; at < box.size(); ++at) {
    const bool rises = is_possible(truth(true), at, [&](const Term& to) { return below(model.variables[at], to); });
    box[at] = {heap[at], rises && box.size() > 1 ? ceiling_from(heap[at] + (heap[at] == 0 ? 1 : 0)) : std::nullopt};
  }
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    Term inside = truth(true);
    for (std::size_t at = 0; at < box.size(); ++at) {
      inside = inside && within(model.variables[at], box[at]);
    }
    for (std::size_t at = 0; at < box.size(); ++at) {
      const Range before = box[at];
      if (before.low && is_possible(inside, at, [&](const Term& to) { return below(to, *before.low); })) {
        box[at].low = *before.low > 1 ? std::optional<FastInt>(1) : std::nullopt;
      }
      if (before.high && is_possible(inside, at, [&](const Term& to) { return below(*before.high, to); })) {
        box[at].high = ceiling_from(*before.high + 1);
      }
      has_changed = has_changed || box[at] != before;
    }
  }
  return box;
}

}  // namespace

std::vector<Range> box_around(const Game& game, const Point& heap, Budget& budget) {
  const std::optional<Model> model = model_of(game, budget);
  return model ? attempt(budget, kWorkForACheck,
                         [&](Budget& share) { return closed_box(*model, game.rule, heap, share); })
                     .value_or(std::vector<Range>())
               : std::vector<Range>();
}

bool has_no_heap(const Game& game, Budget& budget) {
  const std::optional<Model> model = model_of(game, budget);
  return model && attempt(budget, kWorkForACheck,
                          [&](Budget& share) { return !Solver(model->variables).find(model->domain, share); }) == true;
}

std::optional<std::pair<Point, Point>> find_escape(const Game& game, Budget& budget) {
  const std::optional<Model> model = model_of(game, budget);
  std::optional<Escape> found =
      model ? attempt(budget, kWorkForACheck,
                      [&](Budget& share) { return escape_by_terms(*model, game.rule.head.size(), share); })
            : std::nullopt;
  return (found ? found : attempt(budget, kWorkForACheck, [&](Budget& share) { return escape_by_search(game, share); }))
      .value_or(Escape());
}

}  // namespace jugada::patterns
