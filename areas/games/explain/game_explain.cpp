#include "game_explain.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "bit_columns.hpp"
#include "game_wording.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/game_command.hpp"
#include "jugada/messages/nim_command.hpp"
#include "nim_explain.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;
namespace nim = messages::nim_command;
using games::Evidence;
using games::Method;
using games::Outcome;
using games::Play;
using games::Position;

constexpr std::size_t kMostOptionsNamed = 8;

/// Writes runs of values, as in "0..3, 5, 7".
std::string set_text(const std::set<Int>& values) {
  std::vector<std::string> runs;
  for (auto value = values.begin(); value != values.end();) {
    const Int first = *value;
    Int last = first;
    while (++value != values.end() && *value == last + 1) {
      ++last;
    }
    runs.push_back(abbreviated(first) + (first == last ? "" : (last == first + 1 ? ", " : "..") + abbreviated(last)));
  }
  return shortened(join(runs, ", "), 200);
}

class GameExplainer {
 public:
  GameExplainer(const games::Rules& rules, Play play, const Position& position, const Evidence& evidence,
                Budget& budget)
      : rules_(rules),
        play_(play),
        position_(position),
        evidence_(evidence),
        solution_(evidence.solution),
        budget_(budget) {}

  report::Document write() && {
    if (solution_.method == Method::values) {
      values();
    }
    lines_.insert(lines_.end(), evidence_.theory.lines.begin(), evidence_.theory.lines.end());
    if (evidence_.theory.columns) {
      binary_table(*evidence_.theory.columns, false);
      lines_.push_back(evidence_.theory.conclusion);
    }
    if (solution_.method == Method::search || solution_.method == Method::endless) {
      search();
    } else if (solution_.outcome == Outcome::win) {
      winning_move();
    }
    lines_.push_back(solution_.outcome == Outcome::draw  ? say::verdict_draw()
                     : solution_.outcome == Outcome::win ? nim::not_fatal()
                                                         : nim::fatal());
    end_paragraph();
    return std::move(document_);
  }

 private:
  Message text(const Position& position) const { return position_text(rules_, position); }
  void end_paragraph() { document_.add(report::Paragraph{std::exchange(lines_, {})}); }

  /// States the period the first time, after the heaps that prove it if they are few.
  void state_period() {
    if (std::exchange(has_stated_period_, true)) {
      return;
    }
    const auto& [period, results] = *evidence_.repetition;
    std::vector<std::string> items;
    for (std::size_t heap = 0; heap < results.size(); ++heap) {
      if (play_ == Play::normal || results[heap] == 0) {
        items.push_back(play_ == Play::normal ? abbreviated(results[heap]) : std::to_string(heap));
      }
    }
    if (const std::size_t last = results.size() - 1; !results.empty()) {
      const auto up_to = play_ == Play::normal ? say::values_up_to : say::fatal_up_to;
      lines_.push_back(items.empty() ? say::none_fatal_up_to(last) : up_to(last, join(items, ", ")));
    }
    lines_.push_back(period_text(period, play_));
    lines_.push_back(proof_text(*period.proof));
  }

  Message reason_by_options(const Evidence::ValuedHeap& valued) const {
    const Message heap = text({valued.same_as.value_or(valued.heap)});
    const std::string value = abbreviated(valued.value);
    const games::Options& options = *valued.options;
    if (options.list.empty() || !options.is_whole) {
      return options.is_whole ? say::worth_no_moves(heap) : say::worth_many_moves(heap, value);
    }
    if (options.list.size() > kMostOptionsNamed) {
      return say::worth_by_values(heap, set_text({valued.option_values.begin(), valued.option_values.end()}), value);
    }
    std::vector<Message> named;
    for (std::size_t index = 0; index < options.list.size(); ++index) {
      named.push_back(say::option_worth(text(options.list[index]), valued.option_values[index]));
    }
    return say::worth_by_options(heap, any_of(named), value);
  }

  void value_of(const Evidence::ValuedHeap& valued) {
    const Message heap = text({valued.heap});
    const Message by_options = valued.options ? reason_by_options(valued) : Message();
    if (valued.same_as) {
      state_period();
      lines_.push_back(say::worth_by_period(heap, text({*valued.same_as}), abbreviated(valued.value)) + by_options);
    } else {
      lines_.push_back(valued.options ? by_options : say::worth(heap, abbreviated(valued.value)));
    }
  }

  /// Adds the numbers in binary, each after its label, and their sums.
  void binary_table(const games::BinaryColumns& binary, bool are_values) {
    const std::vector<Int>& numbers = binary.numbers;
    const Columns columns(binary.sums, binary.modulus);
    const std::size_t width = character_count(abbreviated(*std::ranges::max_element(numbers)));
    report::Listing table;
    Reservation memory(budget_);
    for (std::size_t row = 0; row < numbers.size(); ++row) {
      budget_.spend(256 + bit_length(numbers[row]));
      memory.grow(1024);
      table.lines.push_back((are_values ? say::value_row : say::pile_row)(
          row_label(row, numbers.size()), pad_left(abbreviated(numbers[row]), width), columns.bits_of(numbers[row])));
    }
    const std::string padding = repeat(" ", row_label(0, numbers.size()).size() + width);
    table.lines.push_back((are_values ? say::value_sums : say::pile_sums)(padding, columns.sums()));
    end_paragraph();
    document_.add(table);
    if (columns.is_cut()) {
      lines_.push_back(columns.cut_note());
    }
  }

  void values() {
    lines_.push_back(evidence_.value_rule.empty() ? say::value_rule() : evidence_.value_rule);
    std::ranges::for_each(evidence_.heaps, [this](const Evidence::ValuedHeap& valued) { value_of(valued); });
    if (evidence_.has_more_heaps) {
      lines_.push_back(say::other_heaps_alike());
    }
    if (evidence_.value_columns) {
      lines_.push_back(say::sum_rule());
      binary_table(*evidence_.value_columns, true);
      lines_.push_back(solution_.grundy == 0 ? nim::all_even() : Columns(evidence_.value_columns->sums).odd_column());
    }
    if (solution_.grundy == 0) {
      lines_.push_back(say::every_move_changes_value());
    }
  }

  void winning_move() {
    const std::optional<games::Move>& move = evidence_.best_move;
    if (!move) {
      lines_.push_back(say::no_move_wins());
      return;
    }
    const Message made = move_text(rules_, position_, *move);
    if (solution_.method == Method::values) {
      const std::string value = abbreviated(solution_.grundy ^ solution_.heap_values[move->heap]);
      lines_.push_back(position_.size() == 1 ? say::leaves_zero(made) : say::leaves_even_columns(made, value));
    } else {
      lines_.push_back(say::leaves_fatal(made, text(games::after(position_, *move))));
    }
    if (!evidence_.why_it_loses.empty()) {
      lines_.push_back(evidence_.why_it_loses);
    }
  }

  void draw() {
    lines_.push_back(say::holds_draw(move_text(rules_, position_, *evidence_.best_move)));
    std::vector<std::string> steps;
    steps.reserve(evidence_.cycle.size());
    for (const Position& position : evidence_.cycle) {
      steps.push_back(to_text(text(position), Language::en));
    }
    if (!steps.empty()) {
      lines_.push_back(say::goes_round(join(steps, " → ")));
    }
  }

  void replies() {
    lines_.push_back(evidence_.replies.empty() ? say::no_move_loses() : say::every_move_has_reply());
    for (const auto& [after_move, after_reply] : evidence_.replies) {
      lines_.push_back(after_reply ? say::reply(text(after_move), text(*after_reply))
                                   : say::reply_is_no_move(text(after_move)));
    }
    if (evidence_.has_more_replies) {
      lines_.push_back(say::more_replies());
    }
  }

  void search() {
    if (evidence_.same_as) {
      state_period();
      lines_.push_back(say::outcome_by_period(text(position_), text({*evidence_.same_as})));
    } else {
      lines_.push_back(solution_.method == Method::endless ? say::endless_rule() : say::search_rule());
    }
    if (solution_.outcome == Outcome::draw) {
      draw();
    } else {
      solution_.outcome == Outcome::win ? winning_move() : replies();
    }
  }

  const games::Rules& rules_;
  Play play_;
  const Position& position_;
  const Evidence& evidence_;
  const games::Solution& solution_;
  Budget& budget_;
  report::Document document_;
  std::vector<Message> lines_;
  bool has_stated_period_ = false;
};

}  // namespace

report::Document explain_game(const games::Rules& rules, Play play, const Position& position, const Evidence& evidence,
                              Budget& budget) {
  return evidence.nim ? explain_nim(games::rows_of(position), play, *evidence.nim, budget)
                      : GameExplainer(rules, play, position, evidence, budget).write();
}

}  // namespace jugada::commands
