/// Moore's Nim: take any number of tokens from each of a few piles.

#include <algorithm>

#include "built_in/table.hpp"
#include "jugada/core/number.hpp"
#include "jugada/games/nim.hpp"
#include "jugada/messages/built_in_games.hpp"

namespace jugada::games::moore {
namespace {

namespace say = messages::built_in_games;

void read(Rules& rules, std::string_view text, SourceRange argument) {
  constexpr unsigned kMorePilesThanFit = 1U << 30;
  const Int piles = parse_integer(text, argument);
  if (piles < 1) {
    throw InputError(say::moore_at_least_one(), argument);
  }
  rules.parameter = std::min(piles, Int(kMorePilesThanFit)).get_ui();
}

std::string argument(const Rules& rules) { return std::to_string(rules.parameter); }

bool is_move(const Rules& rules, const Heap& from, const Heap& to) { return only_lowers(from, to, rules.parameter); }

/// Counts down like an odometer, and skips each reading that lowers too many piles.
bool list(const Rules& rules, Words piles, OptionWriter& out) {
  std::vector<Word>& option = out.option;
  for (std::size_t lowered = 0;;) {
    std::size_t pile = 0;
    for (; pile < piles.size() && (option[pile] == 0 || (option[pile] == piles[pile] && lowered == rules.parameter));
         ++pile) {
      lowered -= option[pile] < piles[pile] ? 1 : 0;
      option[pile] = piles[pile];
    }
    if (pile == piles.size()) {
      return true;
    }
    lowered += option[pile]-- == piles[pile] ? 1 : 0;
    if (!out.yield()) {
      return false;
    }
  }
}

bool loses(const Rules& rules, const Heap& heap, Budget& budget) {
  return std::ranges::all_of(analyze_nim(heap, Play::normal, budget).column_sums,
                             [&](std::size_t sum) { return sum % (rules.parameter + 1) == 0; });
}

/// Makes every column sum a multiple of `most` + 1, by lowering at most that many piles. From the highest
/// column down, the piles already lowered may take any bits; if they cannot make up the column, a few others lose
/// theirs.
Heap balanced(Heap piles, std::size_t most, Budget& budget) {
  std::vector<std::size_t> lowered;
  std::vector<bool> is_lowered(piles.size());
  for (auto bit = static_cast<mp_bitcnt_t>(bit_length(*std::ranges::max_element(piles))); bit-- > 0;) {
    budget.spend(piles.size());
    std::size_t excess = 0;
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
      if (is_lowered[pile]) {
        mpz_clrbit(piles[pile].get_mpz_t(), bit);
      }
      excess = (excess + (test_bit(piles[pile], bit) ? 1 : 0)) % (most + 1);
    }
    if (excess > 0 && excess + lowered.size() > most) {
      for (const std::size_t pile : std::span(lowered).first(most + 1 - excess)) {
        mpz_setbit(piles[pile].get_mpz_t(), bit);
      }
      continue;
    }
    for (std::size_t pile = 0; excess > 0; ++pile) {
      if (test_bit(piles[pile], bit)) {
        mpz_clrbit(piles[pile].get_mpz_t(), bit);
        is_lowered[pile] = true;
        lowered.push_back(pile);
        --excess;
      }
    }
  }
  return piles;
}

Matches winning_options(const Rules& rules, const Heap& heap, std::size_t /*most*/, Budget& budget) {
  return as_matches({balanced(heap, rules.parameter, budget)});
}

bool is_small(const Rules& rules, const Heap& piles) {
  constexpr int kMostMoves = 400'000'000;  // Most positions have far fewer options than the first.
  Int positions = 1;
  std::vector<Int> moves = {1};  // They are indexed by the piles that they lower.
  for (const Int& pile : piles) {
    if (positions *= pile + 1; positions > kMostMoves) {
      return false;
    }
    moves.resize(std::min(moves.size() + (pile > 0 ? 1 : 0), rules.parameter + 1));
    for (std::size_t lowered = moves.size(); lowered-- > 1;) {
      moves[lowered] += moves[lowered - 1] * pile;
    }
  }
  Int options;
  for (const Int& count : moves) {
    options += count;
  }
  return positions * options * exactly((piles.size() + 3) / 4) <= kMostMoves;
}

Theory theory(const Rules& rules, const Heap& heap, Budget& budget) {
  const std::size_t modulus = rules.parameter + 1;
  return {.lines = {say::moore_rule(modulus)},
          .columns = {{heap, analyze_nim(heap, Play::normal, budget).column_sums, modulus}},
          .conclusion = say::moore_balanced(modulus)};
}

}  // namespace

const Game kGame{
    .english = "moore",
    .spanish = "moore",
    .always_ends = true,
    .example_argument = "2",
    .read = read,
    .argument = argument,
    .is_move = is_move,
    .list = list,
    .any_option = with_last_lowered,
    .loses = loses,
    .winning_options = winning_options,
    .finds_every_win = false,
    .is_small = is_small,
    .theory = theory,
};

}  // namespace jugada::games::moore
