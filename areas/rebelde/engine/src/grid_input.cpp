#include <algorithm>
#include <string>
#include <utility>

#include "grid_labels.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/rebelde.hpp"
#include "jugada/rebelde/maze.hpp"

namespace jugada::rebelde {
namespace {

namespace say = messages::rebelde;
using Row = std::vector<std::uint8_t>;

/// Whether the line is no comment, and has more than spaces and a frame.
bool has_content(std::string_view line) {
  for (std::size_t at = 0; at < line.size();) {
    if (const char32_t character = next_character(line, at); !is_space(character) && !is_frame(character)) {
      return character != '#';
    }
  }
  return false;
}

/// It stops once the row is too long.
Row parse_row(std::string_view text, std::size_t begin, std::size_t end) {
  constexpr std::u32string_view kCells = U"01234X^>v<x↑→↓←";
  Row row;
  for (std::size_t at = begin; at < end && std::ssize(row) <= kLongestSide;) {
    const std::size_t start = at;
    const char32_t character = next_character(text, at);
    if (const std::size_t index = kCells.find(character); index != std::u32string_view::npos) {
      row.push_back(static_cast<std::uint8_t>(index % 5));
    } else if (!is_space(character) && !is_frame(character)) {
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
  std::vector<SourceRange> lines;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find(line_end, begin), text.size());
    if (has_content(text.substr(begin, end - begin))) {
      lines.push_back(SourceRange::between(begin, end));
    }
    // Two more lines may count the columns.
    if (std::ssize(lines) > kLongestSide + 2) {
      throw LimitReached(Limit::size, say::too_large(kLongestSide));
    }
  }
  if (lines.empty()) {
    throw InputError(say::empty_grid(), SourceRange{});
  }
  std::vector<Row> rows;
  for (const auto& [begin, end] : without_labels(text, std::move(lines))) {
    Row row = parse_row(text, begin, end);
    if (row.empty()) {
      throw InputError(say::empty_row(), SourceRange::between(begin, end));
    }
    if (std::ssize(row) > kLongestSide || std::ssize(rows) == kLongestSide) {
      throw LimitReached(Limit::size, say::too_large(kLongestSide));
    }
    if (!rows.empty() && row.size() != rows.front().size()) {
      throw InputError(say::ragged(row.size(), rows.front().size()), SourceRange::between(begin, end));
    }
    rows.push_back(std::move(row));
  }
  Row digits;
  std::for_each(rows.rbegin(), rows.rend(),
                [&](const Row& row) { digits.insert(digits.end(), row.begin(), row.end()); });
  return {static_cast<std::int32_t>(rows.front().size()), std::move(digits)};
}

}  // namespace jugada::rebelde
