/// When each move divides the one number by a few small primes, the game is played on their exponents.

#include <algorithm>
#include <array>
#include <set>

#include "arguments/finders.hpp"
#include "logic/linear_system.hpp"

namespace jugada::patterns {
namespace {

constexpr std::array kSmallPrimes = {2, 3, 5, 7};

/// Returns the test with a variable for each valuation. It requires that the test speaks of nothing else.
Term in_exponents(const Term& test, const Term& n, const ByCases& game) {
  std::vector<Term> parts;
  if (!test.is(Kind::within)) {
    std::ranges::for_each(test->parts, [&](const Term& part) { parts.push_back(in_exponents(part, n, game)); });
    return test.is(Kind::all) ? every(parts) : some(parts);
  }
  const bool is_remainder = test[0].is(Kind::remainder) && test[0][1].is_constant();
  const Term& valuation = is_remainder ? test[0][0] : test[0];
  const auto prime = std::ranges::find(game.primes, valuation->number);
  if (!valuation.is(Kind::valuation) || valuation[0] != n || prime == game.primes.end()) {
    throw_undecided();
  }
  const Term& exponent = game.heaps.variables[prime - game.primes.begin()];
  return within(is_remainder ? exponent % test[0][1] : exponent, test->values);
}

}  // namespace

std::optional<ByCases> by_exponents(const Pattern& pattern, Budget& budget) {
  const Model& model = *pattern.model;
  const Term& n = model.variables[0];
  const Term positive = variable(0, {1, std::nullopt});
  const auto is_a_division = [&](const Move& move) {
    const Term& result = move.result[0];
    return result.is(Kind::quotient) && result[0] == n && result[1].is_constant() &&
           substituted(move.guard, std::vector{positive}) == equal(positive % result[1], 0);
  };
  if (model.width() != 1 || !model.is_over().is_false() || !model.wins_if_stuck->parts.empty() ||
      !std::ranges::all_of(model.moves, is_a_division)) {
    return std::nullopt;
  }
  ByCases game;
  FastInt product = 1;
  std::ranges::for_each(model.moves, [&](const Move& move) { product *= move.result[0][1]->number; });
  for (const int prime : kSmallPrimes) {
    if (product % prime == 0) {
      game.primes.emplace_back(prime);
      game.heaps.names.emplace_back(1, static_cast<char>('a' + game.heaps.width()));
      game.heaps.variables.push_back(variable(game.heaps.width(), {0, std::nullopt}));
    }
    while (product % prime == 0) {
      product /= prime;
    }
  }
  if (product != 1 || game.primes.empty() || !(n->bounds.low == 1) ||
      std::ranges::count(game.heaps.names, model.names[0]) > 0) {
    return std::nullopt;
  }
  const Term never = truth(false);
  Model played{game.heaps, truth(true), {}, never, never, never, model.wins_if_stuck, never, never};
  for (const Move& move : model.moves) {
    Move& made = played.moves.emplace_back(Move{.guard = truth(true)});
    for (std::size_t at = 0; at < game.primes.size(); ++at) {
      made.result.push_back(played.variables[at] - apply(Kind::valuation, {move.result[0][1]}, game.primes[at]));
      made.guard = made.guard && at_most(0, made.result.back());
    }
  }
  std::optional<ByCases> found = by_cases(played, in_exponents(pattern.losing, n, game), pattern.measure, budget);
  if (found) {
    found->primes = game.primes;
    std::ranges::for_each(model.moves, [&](const Move& move) { found->written_results.push_back(move.result[0]); });
  }
  return found;
}

}  // namespace jugada::patterns
