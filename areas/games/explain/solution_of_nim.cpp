#include <algorithm>

#include "bit_columns.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/game_solutions.hpp"
#include "jugada/messages/nim_command.hpp"
#include "written_argument.hpp"

namespace jugada::commands {
namespace {

namespace write = messages::game_solutions;
using games::NimAnalysis;
using games::NimMove;
using games::NimReason;
using games::Play;

/// `start` places the situation that was asked about. It opens the last paragraph, which is where a verdict is looked
/// for.
void add_column_argument(report::Document& body, bool is_misere, const Message& example, const Message& start) {
  body.say(start.empty() ? write::fatal_in_binary() + (is_misere ? write::big_rows_are() : Message())
           : is_misere   ? write::fatal_while_big()
                         : write::fatal_is_even());
  body.say(write::nim_no_escape());
  body.say((is_misere ? write::nim_reply_while_big() : write::nim_reply_exists()) + write::nim_reply() + example);
  if (is_misere) {
    body.say(write::misere_twist() + write::misere_finish() + write::ones_alternate());
  }
  if (!is_misere || !start.empty()) {
    body.say(start +
             (is_misere ? write::so_the_strategy_applies() : write::so_you_always_reply() + write::tokens_run_out()));
  }
}

class NimWriter {
 public:
  NimWriter(const std::vector<Int>& rows, Play play, const NimAnalysis& analysis, Budget& budget)
      : rows_(rows), play_(play), analysis_(analysis), budget_(budget), left_(rows) {}

  WrittenArgument write() && {
    if (analysis_.column_sums.empty()) {
      text_.body.say(play_ == Play::misere ? write::empty_misere() : write::empty_normal());
      return std::move(text_);
    }
    if (analysis_.first_player_wins) {
      const NimMove& move = analysis_.winning_moves.front();
      text_.first_move = write::take_from_row(abbreviated(rows_[move.row] - move.leave), move.row + 1);
      left_[move.row] = move.leave;
    }
    text_.is_proof = rows_.size() <= kMostRowsByHand;
    const auto in_play = std::ranges::count_if(rows_, [](const Int& row) { return row > 0; });
    if (analysis_.reason != NimReason::nim_sum) {
      only_ones();
    } else if (play_ == Play::normal && in_play <= 2) {
      in_play == 1 ? text_.body.say(write::only_one_row()) : two_rows();
    } else {
      columns();
    }
    return std::move(text_);
  }

 private:
  static std::string rows_text(const std::vector<Int>& rows) {
    std::vector<std::string> parts(std::min(rows.size(), kMostRowsByHand));
    std::transform(rows.begin(), rows.begin() + std::ssize(parts), parts.begin(), abbreviated);
    return join(parts, " ") + (parts.size() < rows.size() ? " …" : "");
  }

  void only_ones() {
    text_.plan = analysis_.first_player_wins ? Message() : write::take_the_ones();
    text_.body.say(write::rival_gets_ones(std::ranges::count(left_, 1)) + write::ones_alternate());
  }

  void two_rows() {
    text_.plan = write::keep_rows_equal();
    text_.body.say(write::equal_rows_argument(rows_text(left_)) + write::tokens_run_out());
  }

  /// Shows the reply to one move from the situation that the rival gets.
  Message example() const {
    std::vector<Int> rows = left_;
    --*std::ranges::max_element(rows);
    const std::string before = rows_text(rows);
    const NimAnalysis answer = games::analyze_nim(rows, play_, budget_);
    if (answer.reason != NimReason::nim_sum || !text_.is_proof) {
      return {};
    }
    rows[answer.winning_moves.front().row] = answer.winning_moves.front().leave;
    return write::nim_example(before, rows_text(rows));
  }

  void columns() {
    const Columns bits(analysis_.column_sums);
    const bool is_misere = play_ == Play::misere;
    text_.is_proof = text_.is_proof && !bits.is_cut();
    text_.plan = is_misere ? write::leave_even_columns_at_first() : write::leave_even_columns();
    text_.body.add(binary_listing({rows_, analysis_.column_sums}, budget_));
    Message start = write::start_is_fatal();
    if (analysis_.first_player_wins) {
      const std::size_t row = analysis_.winning_moves.front().row;
      start = write::start_is_not_fatal() + bits.odd_column() +
              write::move_evens_columns(rows_text(left_), bits.sums(rows_[row], left_[row]));
    }
    add_column_argument(text_.body, is_misere, example(), start);
  }

  const std::vector<Int>& rows_;
  Play play_;
  const NimAnalysis& analysis_;
  Budget& budget_;
  std::vector<Int> left_;  // The loser gets these rows.
  WrittenArgument text_;
};

}  // namespace

WrittenArgument write_nim(const std::vector<Int>& rows, Play play, const NimAnalysis& analysis, Budget& budget) {
  return NimWriter(rows, play, analysis, budget).write();
}

WrittenArgument write_any_nim(bool is_misere) {
  WrittenArgument text;
  add_column_argument(text.body, is_misere, {}, {});
  return text;
}

}  // namespace jugada::commands
