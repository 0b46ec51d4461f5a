#include "formulas.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/contract.hpp"
#include "jugada/core/digit_tally.hpp"
#include "jugada/games/formulas.hpp"
#include "jugada/games/nim.hpp"
#include "word.hpp"

namespace jugada::games {
namespace {

std::vector<Int> rows_of(const Position& position) {
  std::vector<Int> rows(position.size());
  std::ranges::transform(position, rows.begin(), [](const Heap& heap) { return heap[0]; });
  return rows;
}

/// The other number of the one losing pair that has this one.
Int wythoff_partner(const Int& pile) {
  // With m = floor((pile + 1) / phi), either pile is floor(m * phi), or it is the larger pile of the pair pile - m.
  const Int m = wythoff_pair(pile + 1)[0] - pile - 1;
  const Heap pair = wythoff_pair(m);
  return pair[0] == pile ? pair[1] : m;
}

std::vector<Heap> wythoff_wins(const Int& a, const Int& b) {
  Heap diagonal = wythoff_pair(abs(a - b));
  if (a > b) {
    std::swap(diagonal[0], diagonal[1]);
  }
  std::vector<Heap> wins = {{wythoff_partner(b), b}, {a, wythoff_partner(a)}, diagonal};
  std::erase_if(wins, [&](const Heap& to) { return to[0] + to[1] >= a + b; });
  return wins;
}

/// It loses when a pile is empty, or when the ratio lies strictly between 1 and phi.
bool euclid_loses(const Int& a, const Int& b) {
  const auto& [small, large] = std::minmax(a, b);
  return small == 0 || (small < large && large * (large - small) < small * small);
}

std::vector<Heap> euclid_wins(const Int& a, const Int& b) {
  std::vector<Heap> wins;
  for (const std::size_t lowered : {0, 1}) {
    Heap to = {a, b};
    const Int other = to[1 - lowered];
    // What is left is less than twice the other pile.
    for (int multiples = 0; other > 0 && multiples < 2; ++multiples) {
      const Int& pile = lowered == 0 ? a : b;
      to[lowered] = pile % other + multiples * other;
      if (to[lowered] < pile && euclid_loses(to[0], to[1])) {
        wins.push_back(to);
      }
    }
  }
  return wins;
}

/// Gives `visit` each Zeckendorf term of n, from the largest down, and the sum of the smaller ones.
template <typename Visit>
void each_fibonacci_term(Int n, Budget& budget, Visit visit) {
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
Matches fibonacci_wins(const Int& n, const Int& limit, std::size_t most, Budget& budget) {
  Matches wins;
  DigitTally digits;
  const auto offer = [&](const Int& taken) {
    if (taken > 0 && taken <= limit && ++wins.count <= exactly(most)) {
      wins.first.push_back({{n - taken, 2 * taken}});
      digits.add(wins.first.back().front());
    }
  };
  offer(n);
  each_fibonacci_term(n, budget, [&](const Int& term, const Int& smaller) {
    if (term > 2 * smaller) {
      offer(smaller);
    }
  });
  return wins;
}

/// The piles with every column sum made a multiple of `most` + 1, by lowering at most that many. From the highest
/// column down, the piles already lowered may take any bits; if they cannot make up the column, a few others lose
/// theirs.
Heap moore_balanced(Heap piles, std::size_t most, Budget& budget) {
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

Solution misere_nim_solution(const Position& position, std::size_t most_moves, Budget& budget) {
  const NimAnalysis analysis = analyze_nim(rows_of(position), Play::misere, budget);
  Solution solution{.outcome = analysis.first_player_wins ? Outcome::win : Outcome::loss,
                    .method = Method::formula,
                    .move_count = exactly(analysis.winning_moves.size())};
  for (const NimMove& move :
       std::span(analysis.winning_moves).first(std::min(most_moves, analysis.winning_moves.size()))) {
    solution.winning_moves.push_back({move.row, {{move.leave}}});
  }
  return solution;
}

}  // namespace

Heap wythoff_pair(const Int& k) {
  expects(k >= 0, "k >= 0");
  const Int smaller = (k + sqrt(5 * k * k)) / 2;
  return {smaller, smaller + k};
}

Int least_fibonacci_term(const Int& n, Budget& budget) {
  Int least;
  each_fibonacci_term(n, budget, [&](const Int& term, const Int& /*smaller*/) { least = term; });
  return least;
}

Matches NimValuer::options_worth(const Heap& heap, const Int& target, std::size_t most) {
  Matches matches{.count = target < heap[0] ? 1 : 0};
  if (matches.count > 0 && most > 0) {
    matches.first.push_back({{target}});
  }
  return matches;
}

Int StaircaseValuer::value(const Heap& heap) {
  Int sum;
  for (std::size_t step = 1; step < heap.size(); step += 2) {
    sum ^= heap[step];
  }
  return sum;
}

Matches StaircaseValuer::options_worth(const Heap& heap, const Int& target, std::size_t most) {
  const Int change = value(heap) ^ target;
  Matches matches;
  DigitTally digits;
  // A move from a later step raises a later number, so it sorts first.
  for (std::size_t from = heap.size(); from-- > 1;) {
    const Int& counted = heap[from % 2 == 1 ? from : from - 1];
    const Int moved = (Int(counted ^ change) - counted) * (from % 2 == 1 ? -1 : 1);
    if (moved > 0 && moved <= heap[from] && ++matches.count <= exactly(most)) {
      Heap& to = matches.first.emplace_back(1, heap).front();
      digits.add(to);
      to[from] -= moved;
      to[from - 1] += moved;
    }
  }
  return matches;
}

bool has_outcome_formula(const Rules& rules, Play play, std::size_t heaps) {
  if (play == Play::misere) {
    return rules.game == Game::nim;
  }
  return heaps == 1 && (rules.game == Game::wythoff || rules.game == Game::euclid || rules.game == Game::fibonacci ||
                        rules.game == Game::moore);
}

Outcome formula_outcome(const Rules& rules, const Position& position, Budget& budget) {
  const auto losing_if = [](bool loses) { return loses ? Outcome::loss : Outcome::win; };
  if (rules.game == Game::nim) {
    return losing_if(!analyze_nim(rows_of(position), Play::misere, budget).first_player_wins);
  }
  const Heap& heap = position[0];
  switch (rules.game) {
    case Game::wythoff: return losing_if(wythoff_pair(abs(heap[0] - heap[1]))[0] == std::min(heap[0], heap[1]));
    case Game::euclid: return losing_if(euclid_loses(heap[0], heap[1]));
    case Game::fibonacci: return losing_if(heap[0] == 0 || least_fibonacci_term(heap[0], budget) > heap[1]);
    default:
      return losing_if(std::ranges::all_of(analyze_nim(heap, Play::normal, budget).column_sums,
                                           [&](std::size_t sum) { return sum % (rules.most_piles + 1) == 0; }));
  }
}

Solution formula_solution(const Rules& rules, const Position& position, std::size_t most_moves, Budget& budget) {
  if (rules.game == Game::nim) {
    return misere_nim_solution(position, most_moves, budget);
  }
  Solution solution{.outcome = formula_outcome(rules, position, budget), .method = Method::formula, .move_count = 0};
  if (solution.outcome == Outcome::loss) {
    return solution;
  }
  const Heap& heap = position[0];
  Matches wins;
  if (rules.game == Game::fibonacci) {
    wins = fibonacci_wins(heap[0], heap[1], most_moves, budget);
  } else {
    for (Heap& to : rules.game == Game::wythoff  ? wythoff_wins(heap[0], heap[1])
                    : rules.game == Game::euclid ? euclid_wins(heap[0], heap[1])
                                                 : std::vector<Heap>{moore_balanced(heap, rules.most_piles, budget)}) {
      ++wins.count;
      wins.first.push_back({std::move(to)});
    }
    std::ranges::sort(wins.first);
  }
  solution.move_count = rules.game == Game::moore ? std::nullopt : std::optional(wins.count);
  for (Position& to : std::span(wins.first).first(std::min(most_moves, wins.first.size()))) {
    solution.winning_moves.push_back({0, std::move(to)});
  }
  return solution;
}

bool is_worth_a_search(const Rules& rules, const Position& position) {
  constexpr int kLargestPile = 300;
  constexpr int kMostMoves = 400'000'000;  // About a second: most positions have far fewer options than the first.
  if (rules.game == Game::nim) {
    return false;
  }
  const Heap& piles = position[0];
  if (rules.game != Game::moore) {
    return *std::ranges::max_element(piles) <= kLargestPile;
  }
  Int positions = 1;
  std::vector<Int> moves = {1};  // By the piles that they lower.
  for (const Int& pile : piles) {
    if (positions *= pile + 1; positions > kMostMoves) {
      return false;
    }
    moves.resize(std::min(moves.size() + (pile > 0 ? 1 : 0), rules.most_piles + 1));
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

}  // namespace jugada::games
