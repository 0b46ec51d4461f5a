#include "jugada/core/error.hpp"
#include "jugada/games/nim.hpp"

namespace jugada::games {
namespace {

/// Holds all that Bouton's theorem asks of a position.
struct Summary {
  Int nim_sum;
  std::ptrdiff_t big_rows = 0;

  void toggle(const Int& row, int sign) {
    nim_sum ^= row;
    big_rows += row > 1 ? sign : 0;
  }
  bool is_fatal(Play play) const { return nim_sum == (play == Play::misere && big_rows == 0 ? 1 : 0); }
};

}  // namespace

void verify(std::span<const Int> rows, Play play, const NimAnalysis& analysis) {
  Summary now;
  bool has_tokens = false;
  for (const Int& row : rows) {
    now.toggle(row, +1);
    has_tokens = has_tokens || row > 0;
  }
  ensure(analysis.first_player_wins != now.is_fatal(play), "the verdict follows Bouton's theorem");
  ensure(analysis.winning_moves.empty() != (analysis.first_player_wins && has_tokens),
         "only a winner has a winning move");
  Summary after;
  for (const NimMove& move : analysis.winning_moves) {
    ensure(move.row < rows.size() && move.leave >= 0 && move.leave < rows[move.row], "a winning move is legal");
    after = now;
    after.toggle(rows[move.row], -1);
    after.toggle(move.leave, +1);
    ensure(after.is_fatal(play), "a winning move leaves a Fatal position");
  }
}

}  // namespace jugada::games
