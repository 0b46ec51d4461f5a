#include <algorithm>
#include <string>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/rebelde.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {
namespace {

namespace say = messages::rebelde;
using Row = std::vector<std::uint8_t>;

/// Empty for a blank line or a comment. It stops once the row is too long.
Row parse_row(std::string_view text, std::size_t begin, std::size_t end) {
  constexpr std::u32string_view kCells = U"01234X^>v<x↑→↓←";
  Row row;
  for (std::size_t at = begin; at < end && std::ssize(row) <= kLongestSide;) {
    const std::size_t start = at;
    const char32_t character = next_character(text, at);
    if (character == '#' && row.empty()) {
      break;
    }
    if (const std::size_t index = kCells.find(character); index != std::u32string_view::npos) {
      row.push_back(static_cast<std::uint8_t>(index % 5));
    } else if (!is_space(character)) {
      const auto range = SourceRange::between(start, at);
      throw InputError(say::bad_character(range.in(text)), range);
    }
  }
  return row;
}

}  // namespace

Maze parse_grid(std::string_view text) {
  // An editor may add one last LF to a file whose lines end with CR.
  const char line_end = trim(text).find('\n') == std::string_view::npos ? '\r' : '\n';
  std::vector<Row> rows;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find(line_end, begin), text.size());
    Row row = parse_row(text, begin, end);
    if (row.empty()) {
      continue;
    }
    if (std::ssize(row) > kLongestSide || std::ssize(rows) == kLongestSide) {
      throw LimitReached(Limit::size, say::too_large(kLongestSide));
    }
    if (!rows.empty() && row.size() != rows.front().size()) {
      throw InputError(say::ragged(row.size(), rows.front().size()), SourceRange::between(begin, end));
    }
    rows.push_back(std::move(row));
  }
  if (rows.empty()) {
    throw InputError(say::empty_grid(), SourceRange{});
  }
  Row digits;
  std::for_each(rows.rbegin(), rows.rend(),
                [&](const Row& row) { digits.insert(digits.end(), row.begin(), row.end()); });
  return {static_cast<std::int32_t>(rows.front().size()), std::move(digits)};
}

}  // namespace jugada::rebelde
