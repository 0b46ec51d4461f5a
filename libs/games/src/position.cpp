#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "jugada/core/contract.hpp"
#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/games/rules.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/games.hpp"
#include "notation/tokens.hpp"
#include "notation/tree.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

class PositionReader {
 public:
  PositionReader(const Rules& rules, std::string_view text, Budget& budget)
      : rules_(rules), text_(text), budget_(budget), memory_(budget) {}

  Position read() && {
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= text_.size();) {
      const std::size_t end = at;
      const char32_t character = at < text_.size() ? next_character(text_, at) : U',';
      at = std::max(at, end + 1);
      if (character != ',' && character != '(' && character != ')' && !is_space(character)) {
        continue;
      }
      if (begin < end) {
        word(SourceRange::between(begin, end));
      }
      if (character == '(' || character == ')') {
        bracket(character == '(', SourceRange::between(end, at));
      }
      begin = at;
    }
    if (is_in_brackets_) {
      throw InputError(messages::core_tokens::unclosed("(", ")"), SourceRange{range_.begin, range_.begin + 1});
    }
    if (!numbers_.empty()) {
      if (!position_.empty()) {
        throw InputError(say::bare_and_bracketed(), range_);
      }
      finish_heap();
    }
    return std::move(position_);
  }

 private:
  void bracket(bool opens, SourceRange place) {
    if (opens == is_in_brackets_) {
      throw InputError(say::stray_bracket(place.in(text_)), place);
    }
    if (opens && !numbers_.empty()) {
      throw InputError(say::bare_and_bracketed(), range_);
    }
    is_in_brackets_ = opens;
    range_ = {opens ? place.begin : range_.begin, place.end};
    if (!opens) {
      finish_heap();
    }
  }

  Int natural(SourceRange place) {
    budget_.spend(std::uint64_t{16} * (place.end - place.begin));  // A long expression may come to a small number.
    return parse_natural(text_, place);
  }

  void add(const Int& number) {
    const std::size_t bytes = sizeof(Heap) + sizeof(Int) + bit_length(number) / 8;
    budget_.spend(bytes);
    memory_.grow(bytes);
    digits_.add(number);
    numbers_.push_back(number);
  }

  /// Reads Chomp's `4x7` as its rows.
  bool rectangle(SourceRange place) {
    for (const std::string_view cross : {"x", "X", "×"}) {
      if (const std::size_t at = place.in(text_).find(cross); at != std::string_view::npos) {
        const Int columns = natural(SourceRange::between(place.begin + at + cross.size(), place.end));
        for (Int rows = natural(SourceRange::between(place.begin, place.begin + at)); rows > 0; --rows) {
          add(columns);
        }
        return true;
      }
    }
    return false;
  }

  void word(SourceRange place) {
    const bool starts_heap = numbers_.empty() && !is_in_brackets_;
    range_ = {starts_heap ? place.begin : range_.begin, place.end};
    const bool is_rectangle = rules_.game == Game::chomp && rectangle(place);
    if (!is_rectangle) {
      add(natural(place));
    }
    if (starts_heap && (is_rectangle || rules_.needs_one_number())) {
      finish_heap();
    }
  }

  void finish_heap() {
    try {
      position_.push_back(complete_heap(rules_, std::exchange(numbers_, {})));
    } catch (const InputError& error) {
      throw InputError(error.message, range_);
    }
  }

  const Rules& rules_;
  std::string_view text_;
  Budget& budget_;
  Reservation memory_;
  DigitTally digits_;
  Position position_;
  Heap numbers_;       // Of the heap being read.
  SourceRange range_;  // The same.
  bool is_in_brackets_ = false;
};

}  // namespace

Position after(Position position, const Move& move) {
  expects(move.heap < position.size(), "move.heap < position.size()");
  const auto place = position.erase(position.begin() + static_cast<std::ptrdiff_t>(move.heap));
  position.insert(place, move.to.begin(), move.to.end());
  return position;
}

Heap complete_heap(const Rules& rules, Heap typed) {
  if (typed.size() < rules.least_numbers || typed.size() > rules.most_numbers) {
    throw InputError(
        say::wrong_length(typed.size() < rules.least_numbers ? rules.least_numbers : rules.most_numbers, typed.size()));
  }
  expects(std::ranges::all_of(typed, [](const Int& number) { return number >= 0; }), "heap[i] >= 0");
  if (rules.game == Game::chomp && !std::ranges::is_sorted(typed, std::greater<Int>())) {
    throw InputError(say::chomp_rows_grow());
  }
  while (rules.tree && typed.size() < rules.most_numbers) {
    const Tree& tree = *rules.tree;
    const NodeId formula = tree.defaults[tree.defaults.size() - (tree.width - typed.size())];
    try {
      typed.push_back(evaluate(tree, formula, typed));
    } catch (const InputError& error) {
      throw InputError(error.message + say::at_heap(shortened(heap_text(rules, typed))));
    }
    if (typed.back() < 0) {
      throw InputError(say::negative_default(shortened(heap_text(rules, typed))));
    }
  }
  return typed;
}

Position parse_position(const Rules& rules, std::string_view text, Budget& budget) {
  return PositionReader(rules, text, budget).read();
}

std::string heap_text(const Rules& rules, const Heap& heap) {
  expects(!heap.empty() || rules.has_tuples(), "!heap.empty()");
  std::vector<std::string> numbers(heap.size());
  std::ranges::transform(heap, numbers.begin(), [](const Int& number) { return number.get_str(); });
  return rules.has_tuples() ? "(" + join(numbers, ", ") + ")" : numbers.front();
}

}  // namespace jugada::games
