#include "jugada/patterns/comparison.hpp"

#include <numeric>

#include "jugada/core/attempt.hpp"
#include "jugada/rules/evaluator.hpp"
#include "logic/linear_system.hpp"
#include "logic/solver.hpp"
#include "translator.hpp"

namespace jugada::patterns {
namespace {

constexpr std::size_t kHeapsTried = 3'000;

/// Visits the ways to fill the point from `at` on so that the absolute values add up to `size`, the positive ones
/// first, until `visit` returns true.
bool has_point_of_size(Point& point, std::size_t at, int size, bool allows_negatives,
                       const std::function<bool()>& visit) {
  if (at == point.size()) {
    return size == 0 && visit();
  }
  for (int value = size; value >= (allows_negatives ? -size : 0); --value) {
    point[at] = value;
    if ((at + 1 < point.size() || std::abs(value) == size) &&
        has_point_of_size(point, at + 1, size - std::abs(value), allows_negatives, visit)) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::optional<Term> term_of(const Game& game, const rules::Expression& test, Budget& budget) {
  const Heaps heaps = heaps_of(game, budget);
  return attempt(budget, kWorkForACheck, [&](Budget& share) {
    Translator translator(game.rule, heaps, share);
    Term term = translator.test(test);
    if (test.uses(rules::kStuck) || Solver(heaps.variables).find(some(translator.failures), share)) {
      throw_undecided();
    }
    return term;
  });
}

std::vector<Point> first_heaps(const Game& game, const rules::Expression& test, std::size_t most, Budget& budget) {
  rules::Evaluator evaluator(game.rule, budget);
  Point point(game.rule.head.size());
  std::vector<Point> heaps;
  std::size_t tried = 0;
  const auto is_enough = [&] {
    if (evaluator.holds_at(test, as_value(point, game.rule))) {
      heaps.push_back(point);
    }
    return ++tried == kHeapsTried || heaps.size() == most;
  };
  for (int size = 0; !has_point_of_size(point, 0, size, false, is_enough); ++size) {
  }
  return heaps;
}

Comparison compare_guess(const Game& game, const rules::Expression& guess, const Term& right, Budget& budget) {
  rules::Evaluator evaluator(game.rule, budget);
  Point point(game.rule.head.size());
  std::size_t tried = 0;
  const auto differs = [&] {
    ++tried;
    const rules::Value heap = as_value(point, game.rule);
    return (game.where == nullptr || evaluator.holds_at(*game.where, heap)) &&
           evaluator.holds_at(guess, heap) != holds_at(right, point);
  };
  for (int size = 0; tried < kHeapsTried; ++size) {
    if (has_point_of_size(point, 0, size, game.rule.allows_negatives, differs)) {
      return {point};
    }
  }

  const std::optional<Term> guessed = term_of(game, guess, budget);
  const std::optional<Term> where = game.where == nullptr ? truth(true) : term_of(game, *game.where, budget);
  if (!guessed || !where) {
    return {};
  }
  std::vector<Term> variables = heaps_of(game, budget).variables;
  variables.resize(point.size());
  const Term disagree = *where && ((*guessed && !right) || (!*guessed && right));
  const auto found = attempt(budget, 4 * kWorkForACheck, [&](Budget& share) {
    Solver solver(variables);
    return game.rule.allows_negatives
               ? solver.find(disagree, share)
               : solver.find_least(disagree, std::accumulate(variables.begin(), variables.end(), Term()), share);
  });
  return found ? Comparison{*found, !*found} : Comparison();
}

}  // namespace jugada::patterns
