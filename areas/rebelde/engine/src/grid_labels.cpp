#include "grid_labels.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>

#include "jugada/core/digits.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/rebelde.hpp"

namespace jugada::rebelde {
namespace {

/// No cell is a 5, so numbers that count as far are no cells.
constexpr std::size_t kLargestCell = 4;

bool has_arrow(std::string_view line) {
  constexpr auto kArrows = std::to_array<std::string_view>({"^", ">", "v", "<", "↑", "→", "↓", "←"});
  return std::ranges::any_of(kArrows,
                             [&](std::string_view arrow) { return line.find(arrow) != std::string_view::npos; });
}

/// Returns the characters of a line, but for spaces and frames.
std::string signs_of(std::string_view line) {
  std::string signs;
  for (std::size_t at = 0; at < line.size();) {
    if (const char32_t character = next_character(line, at); !is_space(character) && !is_frame(character)) {
      append_character(signs, character);
    }
  }
  return signs;
}

/// Returns how many columns the line counts, as `1 2 3`, `0 1 2` or `a b c` do; 0 if it does not.
std::size_t columns_counted(std::string_view line) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
  const std::string signs = to_lower(signs_of(line));
  if (kLetters.starts_with(signs)) {
    return signs.size();
  }
  const std::size_t first = signs.starts_with('0') ? 0 : 1;
  std::string counted;
  std::size_t columns = 0;
  while (counted.size() < signs.size()) {
    counted += std::to_string(first + columns++);
  }
  return counted == signs ? columns : 0;
}

/// Represents a number at one end of a line.
struct Label {
  std::size_t number = 0;
  SourceRange place;
  SourceRange rest;
  bool is_set_apart = false;  // A mark does that, as in `3: 0 4 4`, or the line's only space, as in `3 044`.
};

std::optional<Label> label_of(std::string_view text, SourceRange line, bool is_on_left) {
  constexpr std::string_view kDigits = "0123456789";
  const std::string_view bare = trim(line.in(text));
  const std::size_t edge = is_on_left ? bare.find_first_not_of(kDigits) : bare.find_last_not_of(kDigits);
  if (edge == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string_view digits = is_on_left ? bare.substr(0, edge) : bare.substr(edge + 1);
  std::string_view rest = trim(is_on_left ? bare.substr(edge) : bare.substr(0, edge + 1));
  const std::optional<std::size_t> number = parse_digits<std::size_t>(digits);
  if (!number || rest.empty()) {
    return std::nullopt;
  }
  const bool has_stop = is_on_left && (rest.front() == ':' || rest.front() == '.' || rest.front() == ')');
  rest.remove_prefix(has_stop ? 1 : 0);
  const auto bars = [&](std::string_view bar) {
    std::size_t count = 0;
    for (std::size_t at = rest.find(bar); at != std::string_view::npos; at = rest.find(bar, at + 1)) {
      ++count;
    }
    return (is_on_left ? rest.starts_with(bar) : rest.ends_with(bar)) &&
           (count == 1 || (rest.starts_with(bar) && rest.ends_with(bar)));
  };
  const bool is_packed = rest.size() > digits.size() && rest.find_first_not_of(kDigits) == std::string_view::npos;
  const auto range_of = [&](std::string_view part) {
    return SourceRange::between(part.data() - text.data(), part.data() - text.data() + part.size());
  };
  const bool has_own_tab = bare.find('\t') != std::string_view::npos && rest.find('\t') == std::string_view::npos;
  return Label{*number, range_of(digits), range_of(rest),
               has_stop || has_own_tab || is_packed || bars("|") || bars("│")};
}

/// Takes the numbers of the rows off one side, if they are there. `is_too_wide` says that the rows are wider than the
/// numbers of the columns.
void drop_row_labels(std::string_view text, std::span<SourceRange> lines, bool is_on_left, bool has_arrows,
                     bool is_too_wide) {
  std::vector<Label> labels;
  for (const SourceRange line : lines) {
    const std::optional<Label> label = label_of(text, line, is_on_left);
    if (!label) {
      return;
    }
    labels.push_back(*label);
  }
  const auto runs = [&](std::ptrdiff_t step) {
    return (step < 0 ? labels.back() : labels.front()).number <= 1 &&
           std::ranges::adjacent_find(labels, [&](const Label& upper, const Label& lower) {
             return static_cast<std::ptrdiff_t>(lower.number - upper.number) != step;
           }) == labels.end();
  };
  // In the single row `0 < <` the zero is an exit.
  const bool counts = (runs(-1) || runs(1)) && (labels.size() > 1 || labels.front().number == 1);
  const bool stands_beside_arrows =
      has_arrows && std::ranges::none_of(labels, [&](const Label& label) {
        return label.number == 0 || label.rest.in(text).find_first_of("1234") != std::string_view::npos;
      });
  const bool is_plain = has_arrows || is_too_wide ||
                        std::max(labels.front().number, labels.back().number) > kLargestCell ||
                        std::ranges::all_of(labels, &Label::is_set_apart);
  const bool are_labels = counts ? is_plain : stands_beside_arrows;
  if (!are_labels) {
    return;
  }
  if (!runs(-1) || labels.back().number == 0) {
    throw InputError(messages::rebelde::row_labels(labels.size()), labels.front().place);
  }
  std::ranges::transform(labels, lines.begin(), &Label::rest);
}

}  // namespace

bool is_frame(char32_t character) {
  return character == '|' || character == '+' || character == '-' || character == ',' ||
         (character >= U'─' && character <= U'╿');
}

std::vector<SourceRange> without_labels(std::string_view text, std::vector<SourceRange> lines) {
  const bool has_arrows = std::ranges::any_of(lines, [&](SourceRange line) { return has_arrow(line.in(text)); });
  // The first or the last line may count the columns. It does if the others, less their own labels, are as wide.
  const std::size_t above = columns_counted(lines.front().in(text));
  const std::size_t below = columns_counted(lines.back().in(text));
  for (const auto& [skips_first, skips_last] : {std::pair{true, true}, {true, false}, {false, true}}) {
    if ((skips_first && above == 0) || (skips_last && below == 0) || std::ssize(lines) <= skips_first + skips_last) {
      continue;
    }
    std::vector<SourceRange> rows(lines.begin() + (skips_first ? 1 : 0), lines.end() - (skips_last ? 1 : 0));
    const std::size_t columns = skips_first ? above : below;
    const auto width = [&] { return character_count(signs_of(rows.front().in(text))); };
    const bool is_narrower = width() > columns;
    for (const bool is_on_left : {true, false}) {
      if (width() > columns) {
        drop_row_labels(text, rows, is_on_left, has_arrows, true);
      }
    }
    const auto is_no_row = [&](SourceRange line) {
      return signs_of(line.in(text)).find_first_not_of("01234") != std::string::npos;
    };
    const bool are_no_rows = (!skips_first || is_no_row(lines.front())) && (!skips_last || is_no_row(lines.back()));
    if (width() == columns && (has_arrows || is_narrower || are_no_rows)) {
      return rows;
    }
  }
  drop_row_labels(text, lines, true, has_arrows, false);
  drop_row_labels(text, lines, false, has_arrows, false);
  const auto has_digit = [&](SourceRange line) { return line.in(text).find_first_of("1234") != std::string::npos; };
  if (has_arrows && !has_arrow(lines.front().in(text)) && has_digit(lines.front()) &&
      std::none_of(lines.begin() + 1, lines.end(), has_digit)) {
    throw InputError(messages::rebelde::numbers_above_arrows(), lines.front());
  }
  return lines;
}

}  // namespace jugada::rebelde
