#include "jugada/karel_judge/compare.hpp"

#include <algorithm>
#include <cmath>

#include "jugada/core/decimal.hpp"
#include "jugada/core/text.hpp"

namespace jugada::karel {
namespace {

bool is_separator(char byte, Comparison comparison) {
  if (comparison == Comparison::token_numeric) {
    return !is_digit(byte) && byte != '.' && byte != '-';
  }
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/// Removes the first token from the text. It is empty at the end.
std::string_view take_token(std::string_view& text, Comparison comparison) {
  const auto separates = [comparison](char byte) { return is_separator(byte, comparison); };
  text.remove_prefix(std::ranges::find_if_not(text, separates) - text.begin());
  const std::string_view token = text.substr(0, std::ranges::find_if(text, separates) - text.begin());
  text.remove_prefix(token.size());
  return token;
}

bool agree(std::string_view expected, std::string_view actual, const Rules& rules) {
  if (expected == actual) {
    return true;
  }
  if (rules.comparison != Comparison::token_numeric) {
    return rules.comparison == Comparison::token_caseless && to_lower(expected) == to_lower(actual);
  }
  const std::optional<double> a = parse_decimal(expected);
  const std::optional<double> b = parse_decimal(actual);
  return a && b && std::abs(*a - *b) <= rules.tolerance * std::max({1.5, std::abs(*a), std::abs(*b)});
}

std::optional<Mismatch<std::string_view>> first_mismatch(std::string_view expected, std::string_view actual,
                                                         const Rules& rules) {
  while (!expected.empty() || !actual.empty()) {
    const Mismatch<std::string_view> pair{take_token(expected, rules.comparison), take_token(actual, rules.comparison)};
    if (!agree(pair.expected, pair.actual, rules)) {
      return pair;
    }
  }
  return std::nullopt;
}

/// Walks the piles that a result shows, row by row from the top.
class ShownPiles {
 public:
  explicit ShownPiles(const Output& output) : world_(output.result->world), dialect_(output.dialect) {
    start_row(world_.piles.size());
  }

  bool is_done() const { return at_ == row_end_; }
  /// Returns a key that sorts as the text does; past the end, it sorts after every cell.
  std::pair<std::int32_t, std::int32_t> place() const {
    return is_done() ? std::pair(0, 0) : std::pair(-cell().y, cell().x);
  }
  Cell cell() const { return world_.piles[at_].cell; }

  /// Returns the number printed for this pile, or 0 if none is, and moves on.
  Beepers take() {
    const Pile pile = world_.piles[at_++];
    if (at_ == row_end_) {
      start_row(row_begin_);
    }
    return world_.dumps.all_piles || world_.is_marked(pile.cell) ? shown_pile(pile.count, world_, dialect_) : 0;
  }

 private:
  void start_row(std::size_t end) {
    const Cell first{1, end == 0 ? 0 : world_.piles[end - 1].cell.y};
    at_ = row_begin_ = std::ranges::lower_bound(world_.piles, first, {}, &Pile::cell) - world_.piles.begin();
    row_end_ = end;
  }

  const World& world_;
  Dialect dialect_;
  std::size_t row_begin_ = 0;
  std::size_t row_end_ = 0;
  std::size_t at_ = 0;
};

void compare_piles(const Output& expected, const Output& actual, std::size_t most, std::vector<Difference>& found) {
  ShownPiles due(expected);
  ShownPiles left(actual);
  while (found.size() < most && !(due.is_done() && left.is_done())) {
    const bool is_due = due.place() <= left.place();
    const bool is_left = left.place() <= due.place();
    const Cell cell = is_due ? due.cell() : left.cell();
    const Mismatch<Beepers> counts{is_due ? due.take() : 0, is_left ? left.take() : 0};
    if (counts.expected != counts.actual) {
      found.emplace_back(PileMismatch{counts, cell});
    }
  }
}

void compare_results(const Output& expected, const Output& actual, std::size_t most, std::vector<Difference>& found) {
  const Dumps& due = expected.result->world.dumps;
  const Dumps& shown = actual.result->world.dumps;
  if ((due.all_piles || due.marked_piles) && (shown.all_piles || shown.marked_piles)) {
    compare_piles(expected, actual, most, found);
  }
  const auto add = [&](bool is_shown, const auto& pair) {
    if (is_shown && pair.expected != pair.actual && found.size() < most) {
      found.emplace_back(pair);
    }
  };
  const Robot& a = expected.result->world.karel;
  const Robot& b = actual.result->world.karel;
  add(due.position && shown.position, Mismatch<Cell>{a.cell, b.cell});
  add(due.direction && shown.direction, Mismatch<Direction>{a.direction, b.direction});
  add(due.bag && shown.bag, Mismatch<Beepers>{a.bag, b.bag});
  for (const Action action : kActions) {
    add(due.counts[action] && shown.counts[action],
        CountMismatch{{expected.result->actions[action], actual.result->actions[action]}, action});
  }
}

}  // namespace

bool tokens_agree(std::string_view expected, std::string_view actual, const Rules& rules) {
  return expected == actual || !first_mismatch(expected, actual, rules);
}

std::vector<Difference> differences(const Output& expected, const Output& actual, const Rules& rules,
                                    std::size_t most) {
  std::vector<Difference> found;
  if (expected.result && actual.result) {
    compare_results(expected, actual, most, found);
  }
  if (const auto words = found.empty() ? first_mismatch(expected.text, actual.text, rules) : std::nullopt) {
    found.emplace_back(std::make_shared<const Mismatch<std::string>>(
        Mismatch<std::string>{shortened(words->expected), shortened(words->actual)}));
  }
  found.shrink_to_fit();
  return found;
}

}  // namespace jugada::karel
