#include <algorithm>
#include <utility>

#include "games_commands.hpp"
#include "jugada/core/number_list.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/nim_command.hpp"
#include "match.hpp"
#include "nim_explain.hpp"
#include "nim_input.hpp"

namespace jugada::commands {
namespace {

namespace nim = messages::nim_command;
using games::NimMove;
using games::Play;

class NimMatch final : public Match {
 public:
  NimMatch(Call& call, std::vector<Int> rows) : Match(call), rows_(std::move(rows)), play_(play_of(call)) {}

 private:
  report::Document introduction() override {
    return {{question_text(rows_, play_),
             report::Paragraph{{play_ == Play::misere ? nim::rule_misere() : nim::rule_normal(), nim::how_to_play()}}}};
  }
  std::function<void()> bookmark() override {
    return [this, rows = rows_] { rows_ = rows; };
  }
  report::Document board() override { return {{draw_rows(rows_)}}; }
  report::Document hint() override {
    const games::NimAnalysis found = analysis();
    return hint_from(found.first_player_wins ? games::Outcome::win : games::Outcome::loss,
                     write_nim(rows_, play_, found, call_.budget()));
  }
  bool is_over() override {
    return std::ranges::all_of(rows_, [](const Int& row) { return row == 0; });
  }
  Ending ending(bool is_humans_turn) override {
    return by_last_move(is_humans_turn, nim::you_win(), nim::engine_wins());
  }
  Made make_engines_move() override { return make(games::best_nim_move(rows_, analysis()), false); }
  Made make_typed_move(std::string_view line) override { return make(read_move(line), true); }

  games::NimAnalysis analysis() { return games::checked_analysis(rows_, play_, call_.budget()); }

  Made make(const NimMove& move, bool is_humans) {
    const Int taken = rows_[move.row] - move.leave;
    rows_[move.row] = move.leave;
    return {(is_humans ? nim::you_take : nim::engine_takes)(taken, move.row + 1),
            {{"heap", move.row + 1}, {"take", taken.get_str()}}};
  }

  NimMove read_move(std::string_view text) const {
    const std::vector<Int> numbers = numbers_in(text);
    if (numbers.size() != 2) {
      throw InputError(nim::two_numbers());
    }
    if (numbers[0] < 1 || numbers[0] > to_int(std::ssize(rows_))) {
      throw InputError(nim::no_such_row(shortened(numbers[0].get_str()), rows_.size()));
    }
    const std::size_t row = numbers[0].get_ui() - 1;
    if (rows_[row] == 0) {
      throw InputError(nim::row_is_empty(row + 1));
    }
    if (numbers[1] < 1 || numbers[1] > rows_[row]) {
      throw InputError(numbers[1] < 1 ? nim::take_at_least_one() : nim::row_has_only(row + 1, rows_[row]));
    }
    return {row, rows_[row] - numbers[1]};
  }

  /// Returns none if the text has anything else; a slip at the keyboard never ends the game.
  static std::vector<Int> numbers_in(std::string_view text) {
    try {
      Budget budget;
      return parse_naturals(text, SourceRange::between(0, text.size()), Commas::plain, budget);
    } catch (const InputError&) {
      return {};
    } catch (const LimitReached&) {
      return {};
    }
  }

  std::vector<Int> rows_;
  Play play_;
};

}  // namespace

Reply nim_play(Call& call) {
  return NimMatch(call, call.operands().empty() ? std::vector<Int>{1, 2, 3, 4, 5} : read_rows(call)).play();
}

}  // namespace jugada::commands
