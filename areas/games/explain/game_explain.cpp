#include "game_explain.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "bit_columns.hpp"
#include "game_wording.hpp"
#include "jugada/core/text.hpp"
#include "jugada/games/formulas.hpp"
#include "jugada/messages/game_command.hpp"
#include "jugada/messages/nim_command.hpp"
#include "nim_explain.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;
namespace nim = messages::nim_command;
using games::Game;
using games::Heap;
using games::Method;
using games::Move;
using games::Outcome;
using games::Play;
using games::Position;

constexpr std::size_t kMostShown = 20;  // Heaps, or replies.
constexpr std::size_t kMostTabled = 40;
constexpr std::size_t kMostOptionsNamed = 8;
constexpr std::size_t kMostOptionsValued = 2000;

/// "0..3, 5, 7".
std::string set_text(const std::set<Int>& values) {
  std::vector<std::string> runs;
  for (auto value = values.begin(); value != values.end();) {
    const Int first = *value;
    Int last = first;
    while (++value != values.end() && *value == last + 1) {
      ++last;
    }
    runs.push_back(number_text(first) + (first == last ? "" : (last == first + 1 ? ", " : "..") + number_text(last)));
  }
  return shortened(join(runs, ", "), 200);
}

class Explainer {
 public:
  Explainer(const games::Rules& rules, Play play, const Position& position, games::Solver& solver, Budget& budget)
      : rules_(rules),
        play_(play),
        position_(position),
        solver_(solver),
        budget_(budget),
        solution_(solver.solve(position, 1)) {}

  report::Document write() && {
    if (solution_.method == Method::values) {
      values();
    }
    if (play_ == Play::normal && position_.size() == 1) {
      formula(position_[0]);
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

  /// The heaps like this one, from 0 to `last`: their values, or in misère play those that are Fatal.
  Message table_text(Heap heap, int last) {
    std::vector<std::string> items;
    for (heap[0] = 0; heap[0] <= last; ++heap[0]) {
      if (play_ == Play::normal) {
        items.push_back(number_text(*solver_.value({heap})));
      } else if (solver_.outcome({heap}) == Outcome::loss) {
        items.push_back(number_text(heap[0]));
      }
    }
    return items.empty() ? say::none_fatal_up_to(last)
                         : (play_ == Play::normal ? say::values_up_to : say::fatal_up_to)(last, join(items, ", "));
  }

  /// The smaller heap with the same result, if a proven period gives one. The period is stated the first time.
  std::optional<Heap> reduced(Heap heap) {
    const std::optional<games::Period> period = solver_.period(heap);
    if (!period || heap[0] <= to_int(static_cast<std::int64_t>(period->proof->checked_to))) {
      return std::nullopt;
    }
    if (!std::exchange(has_stated_period_, true)) {
      if (period->proof->checked_to <= kMostTabled) {
        lines_.push_back(table_text(heap, static_cast<int>(period->proof->checked_to)));
      }
      lines_.push_back(period_text(*period, play_));
      lines_.push_back(proof_text(*period->proof));
    }
    const Int start = to_int(static_cast<std::int64_t>(period->preperiod));
    heap[0] = start + (heap[0] - start) % to_int(static_cast<std::int64_t>(period->period));
    return heap;
  }

  Message value_reason(const Heap& heap, const std::string& value) {
    if (rules_.game == Game::staircase) {
      return say::worth(text({heap}), value);
    }
    if (const std::optional<Heap> smaller = reduced(heap)) {
      return say::worth_by_period(text({heap}), text({*smaller}), value) +
             (!reduced(*smaller) ? value_reason(*smaller, value) : Message());
    }
    const games::Options options = solver_.options(heap, kMostOptionsValued);
    if (options.list.empty() || !options.is_whole) {
      return options.is_whole ? say::worth_no_moves(text({heap})) : say::worth_many_moves(text({heap}), value);
    }
    std::vector<Message> named;
    std::set<Int> values;
    for (const Position& option : options.list) {
      const Int worth = *solver_.value(option);
      values.insert(worth);
      named.push_back(say::option_worth(text(option), worth));
    }
    return named.size() <= kMostOptionsNamed ? say::worth_by_options(text({heap}), any_of(named), value)
                                             : say::worth_by_values(text({heap}), set_text(values), value);
  }

  /// Adds the numbers in binary, each after its label, and their sums.
  void binary_table(const std::vector<Int>& numbers, const Columns& columns, bool are_values) {
    const std::size_t width = character_count(number_text(*std::ranges::max_element(numbers)));
    report::Listing table;
    Reservation memory(budget_);
    for (std::size_t row = 0; row < numbers.size(); ++row) {
      budget_.spend(256 + bit_length(numbers[row]));
      memory.grow(1024);
      table.lines.push_back((are_values ? say::value_row : say::pile_row)(
          row_label(row, numbers.size()), pad_left(number_text(numbers[row]), width), columns.bits_of(numbers[row])));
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
    lines_.push_back(rules_.game == Game::staircase ? say::staircase_rule() : say::value_rule());
    std::set<Heap> shown;
    for (std::size_t heap = 0; heap < position_.size(); ++heap) {
      if (shown.insert(position_[heap]).second && shown.size() <= kMostShown) {
        const Message reason = value_reason(position_[heap], number_text(solution_.heap_values[heap]));
        lines_.push_back(reason);
      }
    }
    if (shown.size() > kMostShown) {
      lines_.push_back(say::other_heaps_alike());
    }
    if (position_.size() > 1) {
      lines_.push_back(say::sum_rule());
      const games::NimAnalysis analysis = games::analyze_nim(solution_.heap_values, Play::normal, budget_);
      const Columns columns(analysis.column_sums);
      binary_table(solution_.heap_values, columns, true);
      lines_.push_back(solution_.grundy == 0 ? nim::all_even() : columns.odd_column());
    }
    if (solution_.grundy == 0) {
      lines_.push_back(say::every_move_changes_value());
    }
  }

  void formula(const Heap& heap) {
    if (rules_.game == Game::wythoff) {
      const Int difference = abs(heap[0] - heap[1]);
      lines_.push_back(say::wythoff_rule());
      lines_.push_back(say::wythoff_case(number_text(difference), text({games::wythoff_pair(difference)})));
    } else if (rules_.game == Game::euclid) {
      const auto& [a, b] = std::minmax(heap[0], heap[1]);
      lines_.push_back(say::euclid_rule());
      if (a > 0 && a < b) {
        lines_.push_back(say::euclid_case(number_text(b * b - a * b - a * a)));
      }
    } else if (rules_.game == Game::fibonacci && heap[0] > 0) {
      lines_.push_back(say::fibonacci_rule());
      if (const std::string sum = fibonacci_sum(heap[0]); sum.find('+') != std::string::npos) {
        lines_.push_back(jugada::formula(number_text(heap[0]) + " = " + sum));
      }
      lines_.push_back(say::fibonacci_case(
          number_text(heap[0]), number_text(games::least_fibonacci_term(heap[0], budget_)), number_text(heap[1])));
    } else if (rules_.game == Game::moore) {
      const std::size_t modulus = rules_.most_piles + 1;
      lines_.push_back(say::moore_rule(modulus));
      const games::NimAnalysis analysis = games::analyze_nim(heap, Play::normal, budget_);
      binary_table(heap, Columns(analysis.column_sums, modulus), false);
      lines_.push_back(solution_.outcome == Outcome::loss ? say::moore_balanced(modulus)
                                                          : say::moore_unbalanced(modulus));
    }
  }

  /// The Fibonacci numbers that add up to a heap, largest first; nothing if they are many.
  std::string fibonacci_sum(Int heap) {
    std::vector<std::string> terms;
    while (heap > 0 && terms.size() < kMostShown) {
      const Int term = games::least_fibonacci_term(heap, budget_);
      terms.insert(terms.begin(), number_text(term));
      heap -= term;
    }
    return heap > 0 ? "" : join(terms, " + ");
  }

  void winning_move() {
    // A winning move alone may go round a cycle, so endless play needs the fastest.
    const std::optional<Move> move = solver_.best_move(position_);
    if (!move) {
      lines_.push_back(say::no_move_wins());
      return;
    }
    const Message made = move_text(rules_, position_, *move);
    if (solution_.method == Method::values) {
      const std::string value = number_text(solution_.grundy ^ solution_.heap_values[move->heap]);
      lines_.push_back(position_.size() == 1 ? say::leaves_zero(made) : say::leaves_even_columns(made, value));
    } else {
      lines_.push_back(say::leaves_fatal(made, text(games::after(position_, *move))));
    }
    if (rules_.game == Game::wythoff && play_ == Play::normal && position_.size() == 1) {
      const Heap& left = move->to.front();
      lines_.push_back(say::wythoff_left(text({left}), number_text(abs(left[0] - left[1]))));
    }
  }

  /// Best play from a draw, if it soon comes back to a position.
  void cycle() {
    std::vector<Position> seen{position_};
    std::vector<std::string> steps{to_text(text(position_), Language::en)};
    while (seen.size() <= kMostShown) {
      Position next = games::after(seen.back(), *solver_.best_move(seen.back()));
      steps.push_back(to_text(text(next), Language::en));
      if (std::ranges::find(seen, next) != seen.end()) {
        lines_.push_back(say::goes_round(join(steps, " → ")));
        return;
      }
      seen.push_back(std::move(next));
    }
  }

  void replies() {
    std::vector<Message> list;
    bool is_whole = true;
    std::set<Heap> answered;
    for (std::size_t heap = 0; heap < position_.size() && is_whole; ++heap) {
      if (!answered.insert(position_[heap]).second) {
        continue;
      }
      const games::Options options = solver_.options(position_[heap], kMostShown - list.size());
      is_whole = options.is_whole;
      for (const Position& to : options.list) {
        const Position next = games::after(position_, {heap, to});
        const std::optional<Move> reply = solver_.best_move(next);
        list.push_back(reply ? say::reply(text(next), text(games::after(next, *reply)))
                             : say::reply_is_no_move(text(next)));
      }
    }
    lines_.push_back(list.empty() ? say::no_move_loses() : say::every_move_has_reply());
    lines_.insert(lines_.end(), list.begin(), list.end());
    if (!is_whole) {
      lines_.push_back(say::more_replies());
    }
  }

  void search() {
    if (const std::optional<Heap> smaller = position_.size() == 1 ? reduced(position_[0]) : std::nullopt) {
      lines_.push_back(say::outcome_by_period(text(position_), text({*smaller})));
    } else {
      lines_.push_back(solution_.method == Method::endless ? say::endless_rule() : say::search_rule());
    }
    if (solution_.outcome == Outcome::draw) {
      lines_.push_back(say::holds_draw(move_text(rules_, position_, *solver_.best_move(position_))));
      cycle();
    } else {
      solution_.outcome == Outcome::win ? winning_move() : replies();
    }
  }

  const games::Rules& rules_;
  Play play_;
  const Position& position_;
  games::Solver& solver_;
  Budget& budget_;
  games::Solution solution_;
  report::Document document_;
  std::vector<Message> lines_;
  bool has_stated_period_ = false;
};

}  // namespace

report::Document explain_game(const games::Rules& rules, Play play, const Position& position, games::Solver& solver,
                              Budget& budget) {
  if (rules.game == Game::nim) {
    std::vector<Int> rows(position.size());
    std::ranges::transform(position, rows.begin(), [](const Heap& heap) { return heap[0]; });
    return explain_nim(rows, play, checked_analysis(rows, play, budget), budget);
  }
  return Explainer(rules, play, position, solver, budget).write();
}

}  // namespace jugada::commands
