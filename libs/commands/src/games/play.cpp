#include <algorithm>
#include <utility>

#include "games/commands.hpp"
#include "games/explain.hpp"
#include "games/position.hpp"
#include "json.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/nim_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::nim_command;
using games::NimMove;
using games::Play;

/// A game against the engine, as a dialogue.
class Match {
 public:
  Match(Call& call, std::vector<Int> rows)
      : call_(call),
        dialogue_(call.wants_json() ? Stream::error : Stream::output),
        rows_(std::move(rows)),
        play_(play_of(call)),
        is_humans_turn_(call.value("--first") != "engine") {}

  Json play() {
    show({{report::Paragraph{{play_ == Play::misere ? say::rule_misere() : say::rule_normal(), say::how_to_play()}}}});
    while (!is_over()) {
      show({{draw_rows(rows_)}});
      const std::optional<NimMove> move = is_humans_turn_ ? ask() : games::best_nim_move(rows_, analysis());
      if (!move) {
        tell(say::unfinished());
        return {{"moves", moves_}, {"rejected", rejected_}, {"finished", false}, {"winner", nullptr}};
      }
      make(*move);
    }
    const bool human_wins = is_humans_turn_ == (play_ == Play::misere);
    tell(human_wins ? say::you_win() : say::engine_wins());
    return {
        {"moves", moves_}, {"rejected", rejected_}, {"finished", true}, {"winner", human_wins ? "human" : "engine"}};
  }

 private:
  bool is_over() const {
    return std::ranges::all_of(rows_, [](const Int& row) { return row == 0; });
  }
  games::NimAnalysis analysis() { return checked_analysis(rows_, play_, call_.budget()); }

  void show(const report::Document& document) { call_.write(dialogue_, call_.render(document, dialogue_) + "\n"); }
  void tell(const Message& message) { show({{report::Paragraph{{message}}}}); }

  void make(const NimMove& move) {
    const Int taken = rows_[move.row] - move.leave;
    tell((is_humans_turn_ ? say::you_take : say::engine_takes)(taken, move.row + 1));
    moves_.push_back({{"by", is_humans_turn_ ? "human" : "engine"}, {"heap", move.row + 1}, {"take", taken.get_str()}});
    rows_[move.row] = move.leave;
    is_humans_turn_ = !is_humans_turn_;
  }

  /// Nothing at the end of the input.
  std::optional<NimMove> ask() {
    while (true) {
      call_.write(dialogue_, call_.text_of(say::prompt()) + " ");
      const std::optional<std::string> line = call_.host().read_line();
      if (!line || call_.host().terminal_columns(Stream::input) == 0) {
        call_.write(dialogue_, "\n");  // No Enter was echoed.
      }
      if (!line) {
        return std::nullopt;
      }
      const std::string_view text = trim(*line);
      if (text == "?") {
        show(explain_nim(rows_, play_, analysis(), call_.budget()));
      } else if (!text.empty()) {
        try {
          return read_move(text);
        } catch (const InputError& error) {
          ++rejected_;
          tell(error.message);
        }
      }
    }
  }

  NimMove read_move(std::string_view text) const {
    const std::vector<Int> numbers = numbers_in(text);
    if (numbers.size() != 2) {
      throw InputError(say::two_numbers());
    }
    if (numbers[0] < 1 || numbers[0] > to_int(std::ssize(rows_))) {
      throw InputError(say::no_such_row(shortened(numbers[0].get_str()), rows_.size()));
    }
    const std::size_t row = numbers[0].get_ui() - 1;
    if (rows_[row] == 0) {
      throw InputError(say::row_is_empty(row + 1));
    }
    if (numbers[1] < 1 || numbers[1] > rows_[row]) {
      throw InputError(numbers[1] < 1 ? say::take_at_least_one() : say::row_has_only(row + 1, rows_[row]));
    }
    return {row, rows_[row] - numbers[1]};
  }

  /// None, if the text has anything else; a slip at the keyboard never ends the game.
  static std::vector<Int> numbers_in(std::string_view text) {
    try {
      Budget budget;
      return parse_naturals(text, budget);
    } catch (const InputError&) {
      return {};
    } catch (const LimitReached&) {
      return {};
    }
  }

  Call& call_;
  Stream dialogue_;
  std::vector<Int> rows_;
  Play play_;
  bool is_humans_turn_;
  Json moves_ = Json::array();
  int rejected_ = 0;
};

}  // namespace

Reply nim_play(Call& call) {
  const Json record = Match(call, call.operands().empty() ? std::vector<Int>{1, 2, 3, 4, 5} : read_rows(call)).play();
  return call.wants_json() ? json_reply(record) : Reply();
}

}  // namespace jugada::commands
