/// Wythoff's game: take any number from one of two piles, or the same number from both.

#include <algorithm>
#include <utility>

#include "built_in/table.hpp"
#include "jugada/core/decimal.hpp"
#include "jugada/messages/built_in_games.hpp"

namespace jugada::games::wythoff {
namespace {

namespace say = messages::built_in_games;

bool is_move(const Rules& /*rules*/, const Heap& from, const Heap& to) {
  return only_lowers(from, to, from[0] - to[0] == from[1] - to[1] ? 2 : 1);
}

/// Returns the losing pair whose piles differ by k: floor(k * phi), and k more.
Heap losing_pair(const Int& k) {
  const Int smaller = (k + sqrt(5 * k * k)) / 2;
  return {smaller, smaller + k};
}

/// Returns the other number of the one losing pair that has this one.
Int partner_of(const Int& pile) {
  // With m = floor((pile + 1) / phi), either pile is floor(m * phi), or it is the larger pile of the pair pile - m.
  const Int m = losing_pair(pile + 1)[0] - pile - 1;
  const Heap pair = losing_pair(m);
  return pair[0] == pile ? pair[1] : m;
}

bool loses(const Rules& /*rules*/, const Heap& heap, Budget& /*budget*/) {
  return losing_pair(abs(heap[0] - heap[1]))[0] == std::min(heap[0], heap[1]);
}

Matches winning_options(const Rules& /*rules*/, const Heap& heap, std::size_t /*most*/, Budget& /*budget*/) {
  const Int& a = heap[0];
  const Int& b = heap[1];
  Heap diagonal = losing_pair(abs(a - b));
  if (a > b) {
    std::swap(diagonal[0], diagonal[1]);
  }
  std::vector<Heap> wins = {{partner_of(b), b}, {a, partner_of(a)}, diagonal};
  std::erase_if(wins, [&](const Heap& to) { return to[0] + to[1] >= a + b; });
  return as_matches(std::move(wins));
}

std::string pair_text(const Heap& pair) { return "(" + abbreviated(pair[0]) + ", " + abbreviated(pair[1]) + ")"; }

Theory theory(const Rules& /*rules*/, const Heap& heap, Budget& /*budget*/) {
  const Int difference = abs(heap[0] - heap[1]);
  return {{say::wythoff_rule(), say::wythoff_case(abbreviated(difference), pair_text(heap))}};
}

}  // namespace

const Game kGame{
    .english = "wythoff",
    .spanish = "wythoff",
    .rule = "(a, b) -> (a - k, b) for k in 1..a; (a, b - k) for k in 1..b; (a - k, b - k) for k in 1..a",
    .always_ends = true,
    .is_move = is_move,
    .loses = loses,
    .winning_options = winning_options,
    .theory = theory,
};

}  // namespace jugada::games::wythoff
