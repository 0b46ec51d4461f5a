#include "jugada/games/nim.hpp"

#include <algorithm>
#include <bit>

namespace jugada::games {
namespace {

std::vector<std::size_t> column_sums(std::span<const Int> rows, Budget& budget) {
  std::vector<std::size_t> sums;
  for (const Int& row : rows) {
    sums.resize(std::max(sums.size(), bit_length(row)));
    const std::span limbs(mpz_limbs_read(row.get_mpz_t()), mpz_size(row.get_mpz_t()));
    for (std::size_t limb = 0; limb < limbs.size(); ++limb) {
      for (mp_limb_t bits = limbs[limb]; bits != 0; bits &= bits - 1) {
        ++sums[limb * GMP_NUMB_BITS + std::countr_zero(bits)];
      }
    }
    budget.spend(1 + limbs.size() * GMP_NUMB_BITS);
  }
  std::ranges::reverse(sums);
  return sums;
}

}  // namespace

NimAnalysis analyze_nim(std::span<const Int> rows, Play play, Budget& budget) {
  NimAnalysis result{.column_sums = column_sums(rows, budget)};
  std::size_t big_rows = 0;
  for (const Int& row : rows) {
    result.nim_sum ^= row;
    result.rows_of_one += row == 1 ? 1 : 0;
    big_rows += row > 1 ? 1 : 0;
  }
  if (play == Play::misere && big_rows < 2) {
    result.reason = big_rows == 1 ? NimReason::one_big_row : NimReason::only_ones;
  }

  // With fewer than two big rows, the misère winner leaves an odd number of ones and nothing else: a nim-sum of 1.
  const Int change = result.reason == NimReason::nim_sum ? result.nim_sum : Int(result.nim_sum ^ 1);
  result.first_player_wins = change != 0;
  Int leave;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    // The one size of this row that gives the wanted nim-sum; a move only if it is smaller.
    leave = rows[row] ^ change;
    if (leave < rows[row]) {
      result.winning_moves.push_back({row, leave});
    }
  }
  return result;
}

NimMove best_nim_move(std::span<const Int> rows, const NimAnalysis& analysis) {
  if (!analysis.winning_moves.empty()) {
    return analysis.winning_moves.front();
  }
  const auto largest = std::max_element(rows.begin(), rows.end());
  return {static_cast<std::size_t>(largest - rows.begin()), *largest - 1};
}

}  // namespace jugada::games
