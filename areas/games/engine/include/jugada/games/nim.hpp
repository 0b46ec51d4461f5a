#pragma once

/// In Nim a move takes one or more tokens from one row. A row is *big* when it has two or more.
///
///     const std::vector<Int> rows = {1, 2, 3, 4, 5};
///     const NimAnalysis answer = analyze_nim(rows, Play::normal, budget);  // Take 1 from the first, third or fifth.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"
#include "jugada/games/rules.hpp"

namespace jugada::games {

struct NimMove {
  std::size_t row = 0;  // It counts from 0.
  Int leave;
  friend bool operator==(const NimMove&, const NimMove&) = default;
};

/// Names the rule that decides the position. The last two apply in misère play only.
enum class NimReason : std::uint8_t { nim_sum, one_big_row, only_ones };

struct NimAnalysis {
  bool first_player_wins = false;
  NimReason reason = NimReason::nim_sum;
  Int nim_sum;
  std::vector<std::size_t> column_sums;  // They sum the rows in binary, from the highest bit of the largest.
  std::size_t rows_of_one = 0;
  /// Lists every winning move, in row order. A winner has none only when all rows are empty, in misère play.
  std::vector<NimMove> winning_moves;
};

/// Requires rows >= 0. Linear in the size of the input.
NimAnalysis analyze_nim(std::span<const Int> rows, Play play, Budget& budget);

/// Returns the first winning move; with none, one token from the largest row, which makes the game last. Requires a
/// token.
NimMove best_nim_move(std::span<const Int> rows, const NimAnalysis& analysis);

/// Checks the verdict and each move against Bouton's theorem, stated afresh. Throws `std::logic_error`.
void verify(std::span<const Int> rows, Play play, const NimAnalysis& analysis);
/// Analyses the rows, and verifies the analysis.
NimAnalysis checked_analysis(std::span<const Int> rows, Play play, Budget& budget);

/// Returns the first number of each heap.
std::vector<Int> rows_of(const Position& position);

}  // namespace jugada::games
