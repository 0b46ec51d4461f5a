#include "formulas.hpp"

#include <algorithm>
#include <utility>

#include "jugada/games/nim.hpp"

namespace jugada::games {
namespace {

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

bool has_outcome_formula(const Rules& rules, Play play, std::size_t heaps) {
  return play == Play::misere ? rules.is_nim() : heaps == 1 && rules.game != nullptr && rules.game->loses != nullptr;
}

Outcome formula_outcome(const Rules& rules, const Position& position, Budget& budget) {
  const bool loses = rules.is_nim() ? !analyze_nim(rows_of(position), Play::misere, budget).first_player_wins
                                    : rules.game->loses(rules, position[0], budget);
  return loses ? Outcome::loss : Outcome::win;
}

Solution formula_solution(const Rules& rules, const Position& position, std::size_t most_moves, Budget& budget) {
  if (rules.is_nim()) {
    return misere_nim_solution(position, most_moves, budget);
  }
  Solution solution{.outcome = formula_outcome(rules, position, budget), .method = Method::formula, .move_count = 0};
  if (solution.outcome == Outcome::loss) {
    return solution;
  }
  Matches wins = rules.game->winning_options(rules, position[0], most_moves, budget);
  solution.move_count = rules.game->finds_every_win ? std::optional(wins.count) : std::nullopt;
  for (Position& to : std::span(wins.first).first(std::min(most_moves, wins.first.size()))) {
    solution.winning_moves.push_back({0, std::move(to)});
  }
  return solution;
}

bool is_worth_a_search(const Rules& rules, const Position& position) {
  constexpr int kLargestPile = 300;
  if (rules.is_nim()) {
    return false;
  }
  return rules.game->is_small == nullptr ? *std::ranges::max_element(position[0]) <= kLargestPile
                                         : rules.game->is_small(rules, position[0]);
}

}  // namespace jugada::games
