#include "jugada/games/nim.hpp"

#include <gmock/gmock.h>

#include <map>
#include <stdexcept>

#include "jugada/core/random.hpp"

namespace jugada::games {
namespace {

using Rows = std::vector<int>;

/// By definition, a position wins when some move leaves one that does not.
class PlainNim {
 public:
  explicit PlainNim(Play play) : play_(play) {}

  std::vector<NimMove> winning_moves(const Rows& rows) {
    std::vector<NimMove> moves;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (Rows after = rows; after[row]-- > 0;) {
        if (!wins(after)) {
          moves.push_back({row, after[row]});
        }
      }
    }
    return moves;
  }

  bool wins(const Rows& rows) {
    if (!known_.contains(rows)) {
      known_[rows] = rows == Rows(rows.size()) ? play_ == Play::misere : !winning_moves(rows).empty();
    }
    return known_[rows];
  }

 private:
  Play play_;
  std::map<Rows, bool> known_;
};

NimAnalysis analyze(const std::vector<Int>& rows, Play play) {
  Budget budget;
  return analyze_nim(rows, play, budget);
}

TEST(Nim, MatchesPlainSearchOnEveryPositionOfFourRowsUpToSeven) {
  for (const Play play : {Play::normal, Play::misere}) {
    PlainNim search(play);
    for (int code = 0; code < 1 << 12; ++code) {
      const Rows small = {code & 7, code >> 3 & 7, code >> 6 & 7, code >> 9};
      const std::vector<Int> rows(small.begin(), small.end());
      const NimAnalysis analysis = analyze(rows, play);
      ASSERT_EQ(analysis.first_player_wins, search.wins(small)) << testing::PrintToString(small);
      ASSERT_EQ(analysis.winning_moves, search.winning_moves(small)) << testing::PrintToString(small);
      ASSERT_NO_THROW(verify(rows, play, analysis));
    }
  }
}

TEST(Nim, ColumnSumsCountTheBitsOfRowsOfAnyLength) {
  Random random(1);
  for (int round = 0; round < 50; ++round) {
    const int width = random.between(1, 200);
    std::vector<Int> rows(random.between(1, 600));
    std::vector<std::size_t> expected(width);
    for (Int& row : rows) {
      for (int column = 0; column < width; ++column) {
        const int bit = (column == 0 && &row == rows.data()) || !random.one_in(4) ? 1 : 0;
        row = 2 * row + bit;
        expected[column] += bit;
      }
    }
    ASSERT_EQ(analyze(rows, Play::normal).column_sums, expected) << round;
  }
}

TEST(Nim, OneBigRowLeavesEvenOnesInNormalPlayAndOddOnesInMisere) {
  EXPECT_THAT(analyze({1, 1, 1, 4}, Play::normal).winning_moves, testing::ElementsAre(NimMove{3, 1}));
  EXPECT_THAT(analyze({1, 1, 1, 4}, Play::misere).winning_moves, testing::ElementsAre(NimMove{3, 0}));
}

TEST(Nim, NamesTheRuleThatDecides) {
  EXPECT_EQ(analyze({1, 1, 4}, Play::normal).reason, NimReason::nim_sum);
  EXPECT_EQ(analyze({1, 2, 4}, Play::misere).reason, NimReason::nim_sum);
  EXPECT_EQ(analyze({1, 1, 4}, Play::misere).reason, NimReason::one_big_row);
  EXPECT_EQ(analyze({1, 0, 1}, Play::misere).reason, NimReason::only_ones);
}

TEST(Nim, ALostPlayerTakesOneTokenFromTheLargestRow) {
  const std::vector<Int> rows = {1, 3, 2};
  EXPECT_EQ(best_nim_move(rows, analyze(rows, Play::normal)), (NimMove{1, 2}));
}

TEST(Nim, TheCheckerRefusesAWrongAnswer) {
  const std::vector<Int> rows = {3, 4, 5};
  const auto refuses = [&](auto spoil) {
    NimAnalysis analysis = analyze(rows, Play::normal);
    spoil(analysis);
    EXPECT_THROW(verify(rows, Play::normal, analysis), std::logic_error);
  };
  refuses([](NimAnalysis& analysis) { analysis.first_player_wins = false; });
  refuses([](NimAnalysis& analysis) { analysis.winning_moves.clear(); });
  refuses([](NimAnalysis& analysis) { analysis.winning_moves[0].leave = 2; });
  refuses([](NimAnalysis& analysis) { analysis.winning_moves[0] = {1, 6}; });
  refuses([](NimAnalysis& analysis) { analysis.winning_moves[0].row = 3; });
}

}  // namespace
}  // namespace jugada::games
