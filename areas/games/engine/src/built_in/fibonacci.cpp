/// Fibonacci Nim: take at most twice what the last move took.

#include <utility>

#include "built_in/table.hpp"
#include "jugada/core/decimal.hpp"
#include "jugada/core/digit_tally.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/built_in_games.hpp"

namespace jugada::games::fibonacci {
namespace {

namespace say = messages::built_in_games;

bool is_move(const Rules& /*rules*/, const Heap& from, const Heap& to) {
  const Int taken = from[0] - to[0];
  return taken >= 1 && taken <= from[1] && to[1] == 2 * taken;
}

/// Gives `visit` each Zeckendorf term of n, from the largest down, and the sum of the smaller ones.
template <typename Visit>
void each_term(Int n, Budget& budget, Visit visit) {
  // Fibonacci numbers gain more than two bits in three steps, so this one is past n.
  Int term;
  Int previous;
  mpz_fib2_ui(term.get_mpz_t(), previous.get_mpz_t(), static_cast<unsigned>(bit_length(n) * 3 / 2 + 3));
  while (n > 0) {
    budget.spend(1 + bit_length(term) / 128);
    if (term <= n) {
      n -= term;
      visit(term, n);
    }
    term -= previous;
    std::swap(term, previous);
  }
}

/// A winning move takes the smallest terms of n, and leaves a term that is more than twice what it took.
Matches winning_options(const Rules& /*rules*/, const Heap& heap, std::size_t most, Budget& budget) {
  const Int& n = heap[0];
  Matches wins;
  DigitTally digits;
  const auto offer = [&](const Int& taken) {
    if (taken > 0 && taken <= heap[1] && ++wins.count <= exactly(most)) {
      wins.first.push_back({{n - taken, 2 * taken}});
      digits.add(wins.first.back().front());
    }
  };
  offer(n);
  each_term(n, budget, [&](const Int& term, const Int& smaller) {
    if (term > 2 * smaller) {
      offer(smaller);
    }
  });
  return wins;
}

bool loses(const Rules& /*rules*/, const Heap& heap, Budget& budget) {
  Int least;
  each_term(heap[0], budget, [&](const Int& term, const Int& /*smaller*/) { least = term; });
  return heap[0] == 0 || least > heap[1];
}

Theory theory(const Rules& /*rules*/, const Heap& heap, Budget& budget) {
  constexpr std::size_t kMostTermsShown = 20;
  if (heap[0] == 0) {
    return {};
  }
  std::vector<std::string> terms;
  Int least;
  each_term(heap[0], budget, [&](const Int& term, const Int& /*smaller*/) {
    least = term;
    if (terms.size() <= kMostTermsShown) {
      terms.push_back(abbreviated(term));
    }
  });
  Theory found{{say::fibonacci_rule()}};
  if (terms.size() > 1 && terms.size() <= kMostTermsShown) {
    found.lines.push_back(formula(abbreviated(heap[0]) + " = " + join(terms, " + ")));
  }
  found.lines.push_back(say::fibonacci_case(abbreviated(heap[0]), abbreviated(least), abbreviated(heap[1])));
  return found;
}

}  // namespace

const Game kGame{
    .english = "fibonacci",
    .spanish = "fibonacci",
    .rule = "(n, m = max(n - 1, 0)) -> (n - k, 2k) for k in 1..m",
    .always_ends = true,
    .is_move = is_move,
    .loses = loses,
    .winning_options = winning_options,
    .theory = theory,
};

}  // namespace jugada::games::fibonacci
