#include "jugada/games/nim.hpp"

#include <algorithm>
#include <array>

#include "jugada/core/contract.hpp"

namespace jugada::games {
namespace {

/// Counts eight columns with one addition, a byte each, and empties the bytes before they can overflow.
std::vector<std::size_t> column_sums(std::span<const Int> rows, Budget& budget) {
  constexpr std::size_t kRowsAtOnce = 255;
  constexpr mp_limb_t kLowBits = ~mp_limb_t{0} / 255;
  std::vector<std::size_t> sums;
  std::vector<std::array<mp_limb_t, 8>> counters;  // They are indexed by limb, and by bit within a byte.
  for (std::size_t first = 0; first < rows.size(); first += kRowsAtOnce) {
    counters.clear();
    for (const Int& row : rows.subspan(first, std::min(kRowsAtOnce, rows.size() - first))) {
      const std::span limbs(mpz_limbs_read(row.get_mpz_t()), mpz_size(row.get_mpz_t()));
      counters.resize(std::max(counters.size(), limbs.size()));
      for (std::size_t limb = 0; limb < limbs.size(); ++limb) {
        for (std::size_t bit = 0; bit < 8; ++bit) {
          counters[limb][bit] += limbs[limb] >> bit & kLowBits;
        }
      }
      budget.spend(1 + limbs.size());
    }
    sums.resize(std::max(sums.size(), counters.size() * GMP_NUMB_BITS));
    for (std::size_t column = 0; column < counters.size() * GMP_NUMB_BITS; ++column) {
      sums[column] += counters[column / GMP_NUMB_BITS][column % 8] >> (column % GMP_NUMB_BITS / 8 * 8) & 255;
    }
  }
  while (!sums.empty() && sums.back() == 0) {
    sums.pop_back();
  }
  std::ranges::reverse(sums);
  return sums;
}

}  // namespace

NimAnalysis analyze_nim(std::span<const Int> rows, Play play, Budget& budget) {
  NimAnalysis result{.column_sums = column_sums(rows, budget)};
  std::size_t big_rows = 0;
  for (std::size_t column = 0; column < result.column_sums.size(); ++column) {
    if (result.column_sums[column] % 2 == 1) {
      mpz_setbit(result.nim_sum.get_mpz_t(), static_cast<mp_bitcnt_t>(result.column_sums.size() - 1 - column));
    }
  }
  for (const Int& row : rows) {
    expects(sgn(row) >= 0, "rows[i] >= 0");
    const int order = cmp(row, 1);
    result.rows_of_one += order == 0 ? 1 : 0;
    big_rows += order > 0 ? 1 : 0;
  }
  if (play == Play::misere && big_rows < 2) {
    result.reason = big_rows == 1 ? NimReason::one_big_row : NimReason::only_ones;
  }

  // With fewer than two big rows, the misère winner leaves an odd number of ones and nothing else: a nim-sum of 1.
  const Int change = result.reason == NimReason::nim_sum ? result.nim_sum : Int(result.nim_sum ^ 1);
  result.first_player_wins = change != 0;
  if (!result.first_player_wins) {
    return result;
  }
  // One size of each row gives the wanted nim-sum. It is smaller when the row has the highest bit of the change.
  const std::size_t highest = bit_length(change) - 1;
  const std::size_t columns = result.column_sums.size();
  result.winning_moves.reserve(highest < columns ? result.column_sums[columns - 1 - highest] : 0);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (test_bit(rows[row], highest)) {
      result.winning_moves.push_back({row, rows[row] ^ change});
    }
  }
  return result;
}

NimMove best_nim_move(std::span<const Int> rows, const NimAnalysis& analysis) {
  if (!analysis.winning_moves.empty()) {
    return analysis.winning_moves.front();
  }
  const auto largest = std::max_element(rows.begin(), rows.end());
  expects(largest != rows.end() && *largest > 0, "max(rows) > 0");
  return {static_cast<std::size_t>(largest - rows.begin()), *largest - 1};
}

NimAnalysis checked_analysis(std::span<const Int> rows, Play play, Budget& budget) {
  NimAnalysis analysis = analyze_nim(rows, play, budget);
  verify(rows, play, analysis);
  return analysis;
}

std::vector<Int> rows_of(const Position& position) {
  std::vector<Int> rows(position.size());
  std::ranges::transform(position, rows.begin(), [](const Heap& heap) { return heap[0]; });
  return rows;
}

}  // namespace jugada::games
