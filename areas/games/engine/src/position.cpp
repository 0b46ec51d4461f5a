#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <utility>

#include "built_in/game.hpp"
#include "jugada/core/contract.hpp"
#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/number_list.hpp"
#include "jugada/core/text.hpp"
#include "jugada/games/rules.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/games.hpp"
#include "notation/tree.hpp"
#include "typed_text.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

constexpr auto kOperators = std::to_array<std::string_view>(
    {"+", "-", "−", "*", "·", "×", "/", "^", "²", "³", "{", "}", "..", "\\left", "\\cdot", "\\times"});
constexpr auto kCrosses = std::to_array<std::string_view>({"x", "X", "×", "\\times", "*", "·", "\\cdot"});

class PositionReader {
 public:
  PositionReader(const Rules& rules, std::string_view text, Budget& budget)
      : rules_(rules), text_(text), budget_(budget), memory_(budget) {}

  Position read() && {
    SourceRange all = trimmed(text_, 0, text_.size());
    if (!all.in(text_).starts_with('(')) {
      all = unwrapped(text_, all);  // A position is shown as `[5, 2]`.
    }
    std::size_t begin = all.begin;
    for (std::size_t at = begin; at < all.end; ++at) {
      if (text_[at] == ')') {
        throw InputError(say::stray_bracket(")"), SourceRange::between(at, at + 1));
      }
      if (text_[at] != '(') {
        continue;
      }
      const std::size_t opener = std::exchange(at, closer_of(at));
      if (encloses_heap(SourceRange::between(begin, opener), SourceRange::between(at + 1, all.end))) {
        bare_numbers(SourceRange::between(begin, opener));
        bracketed_heap(SourceRange::between(opener, at + 1));
        begin = at + 1;
      }
    }
    bare_numbers(SourceRange::between(begin, all.end));
    if (!numbers_.empty()) {
      if (!position_.empty()) {
        throw InputError(say::bare_and_bracketed(), range_);
      }
      finish_heap();
    }
    return std::move(position_);
  }

 private:
  bool has_rectangles() const { return rules_.game != nullptr && rules_.game->has_rectangles; }

  std::size_t closer_of(std::size_t opener) const {
    std::size_t depth = 0;
    for (std::size_t at = opener; at < text_.size(); ++at) {
      depth += text_[at] == '(' ? 1 : 0;
      if (text_[at] == ')' && --depth == 0) {
        return at;
      }
    }
    throw InputError(messages::core_tokens::unclosed("(", ")"), SourceRange::between(opener, opener + 1));
  }

  /// Whether the parentheses between two parts of the text touch no operator, unlike those of `2*(3+4)`.
  bool encloses_heap(SourceRange before, SourceRange after) const {
    constexpr std::string_view kSpaces = " \t\r\n";
    const std::string_view left = before.in(text_).substr(0, before.in(text_).find_last_not_of(kSpaces) + 1);
    const std::string_view right =
        after.in(text_).substr(std::min(after.in(text_).find_first_not_of(kSpaces), after.in(text_).size()));
    const auto touches = [&](std::string_view sign) { return left.ends_with(sign) || right.starts_with(sign); };
    return std::ranges::none_of(kOperators, touches);
  }

  void bracketed_heap(SourceRange place) {
    if (!numbers_.empty()) {
      throw InputError(say::bare_and_bracketed(), range_);
    }
    const SourceRange inside = trimmed(text_, place.begin + 1, place.end - 1);
    const bool is_spaced = inside.in(text_).find(", ") != std::string_view::npos && rules_.least_numbers == 1;
    if (!has_rectangles() || !rectangle(inside)) {
      for (Int& number : parse_naturals(text_, inside, is_spaced ? Commas::doubtful : Commas::plain, budget_)) {
        add(std::move(number));
      }
    }
    range_ = place;
    finish_heap();
  }

  void bare_numbers(SourceRange place) {
    if (has_rectangles() && rectangles(place)) {
      return;
    }
    const Commas commas = rules_.least_numbers > 1 ? Commas::plain : Commas::doubtful;
    range_ = trimmed(text_, place.begin, place.end);
    for (Int& number : parse_naturals(text_, place, commas, budget_)) {
      add(std::move(number));
      if (rules_.needs_one_number()) {
        finish_heap();
      }
    }
  }

  Int natural(SourceRange place) {
    budget_.spend(std::uint64_t{16} * (place.end - place.begin));  // A long expression may come to a small number.
    return parse_natural(text_, place);
  }

  void add(Int number) {
    const std::size_t bytes = sizeof(Heap) + sizeof(Int) + bit_length(number) / 8;
    budget_.spend(bytes);
    memory_.grow(bytes);
    digits_.add(number);
    numbers_.push_back(std::move(number));
  }

  /// Reads Chomp's `4x7` as its rows.
  bool rectangle(SourceRange place) {
    for (const std::string_view cross : kCrosses) {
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

  /// Reads a text that has a rectangle, which is a heap by itself unless it follows rows. Spaces may surround its
  /// cross.
  bool rectangles(SourceRange place) {
    const auto has_cross = [&](std::string_view cross) {
      return place.in(text_).find(cross) != std::string_view::npos;
    };
    if (std::ranges::none_of(kCrosses, has_cross)) {
      return false;
    }
    constexpr std::string_view kBetween = " ,\t\r\n";
    const std::string_view text = text_.substr(0, place.end);
    for (std::size_t begin = text.find_first_not_of(kBetween, place.begin), next = 0; begin < text.size();
         begin = next) {
      std::size_t end = begin;
      const auto goes_on = [&](std::string_view cross) {
        return text.substr(0, end).ends_with(cross) || text.substr(next).starts_with(cross);
      };
      next = begin;
      do {
        end = std::min(text.find_first_of(kBetween, next), text.size());
        next = std::min(text.find_first_not_of(kBetween, end), text.size());
      } while (next < text.size() && std::ranges::any_of(kCrosses, goes_on));
      const bool starts_heap = numbers_.empty();
      const auto word = SourceRange::between(begin, end);
      range_ = {starts_heap ? word.begin : range_.begin, word.end};
      if (!rectangle(word)) {
        add(natural(word));
      } else if (starts_heap) {
        finish_heap();
      }
    }
    return true;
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
  Heap numbers_;  // These two belong to the heap being read.
  SourceRange range_;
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
  if (const Message fault = fault_of(rules, typed); !fault.empty()) {
    throw InputError(fault);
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
