/// Euclid's game: take from one of two piles a multiple of the other.

#include <algorithm>
#include <utility>

#include "built_in/table.hpp"
#include "jugada/core/decimal.hpp"
#include "jugada/messages/built_in_games.hpp"

namespace jugada::games::euclid {
namespace {

namespace say = messages::built_in_games;

bool is_move(const Rules& /*rules*/, const Heap& from, const Heap& to) {
  const std::size_t lowered = from[0] == to[0] ? 1 : 0;
  const Int& other = from[1 - lowered];
  return only_lowers(from, to, 1) && other > 0 && (from[lowered] - to[lowered]) % other == 0;
}

/// A heap loses when a pile is empty, or when the ratio lies strictly between 1 and phi.
bool loses(const Rules& /*rules*/, const Heap& heap, Budget& /*budget*/) {
  const auto& [small, large] = std::minmax(heap[0], heap[1]);
  return small == 0 || (small < large && large * (large - small) < small * small);
}

Matches winning_options(const Rules& rules, const Heap& heap, std::size_t /*most*/, Budget& budget) {
  std::vector<Heap> wins;
  for (const std::size_t lowered : {0, 1}) {
    Heap to = heap;
    const Int& other = heap[1 - lowered];
    // What is left is less than twice the other pile.
    for (int multiples = 0; other > 0 && multiples < 2; ++multiples) {
      to[lowered] = heap[lowered] % other + multiples * other;
      if (to[lowered] < heap[lowered] && loses(rules, to, budget)) {
        wins.push_back(to);
      }
    }
  }
  return as_matches(std::move(wins));
}

Theory theory(const Rules& /*rules*/, const Heap& heap, Budget& /*budget*/) {
  const auto& [a, b] = std::minmax(heap[0], heap[1]);
  Theory found{{say::euclid_rule()}};
  if (a > 0 && a < b) {
    found.lines.push_back(say::euclid_case(abbreviated(b * b - a * b - a * a)));
  }
  return found;
}

}  // namespace

const Game kGame{
    .english = "euclid",
    .spanish = "euclides",
    .rule = "(a, b) -> (a, b - k * a) if a > 0 for k in 1..b / a; (a - k * b, b) if b > 0 for k in 1..a / b",
    .always_ends = true,
    .is_move = is_move,
    .loses = loses,
    .winning_options = winning_options,
    .theory = theory,
};

}  // namespace jugada::games::euclid
