#include "jugada/core/line_index.hpp"

#include <algorithm>

#include "jugada/core/text.hpp"

namespace jugada {
namespace {

constexpr std::size_t kBlockBytes = 32;

}  // namespace

void LineIndex::Count::add(std::string_view bytes) {
  for (const char byte : bytes) {
    const auto value = static_cast<unsigned char>(byte);
    if (!is_utf8_continuation(byte)) {
      ++characters;
      utf16_units += value >= 0xF0 ? 2 : 1;
    }
  }
}

LineIndex::LineIndex(std::string_view text) : text_(text), line_starts_{0} {
  // Growing would take up to three times the room, and a file may be nothing but line ends.
  line_starts_.reserve(std::ranges::count(text, text.find('\n') == std::string_view::npos ? '\r' : '\n') + 2);
  for (std::uint32_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n")) {
      line_starts_.push_back(at + 1);
    }
  }
  Count count;
  for (std::size_t at = 0; at <= text.size(); at += kBlockBytes) {
    block_counts_.push_back(count);
    count.add(text.substr(at, kBlockBytes));
  }
}

LineIndex::Count LineIndex::count_before(std::uint32_t offset) const {
  const std::size_t end = std::min<std::size_t>(offset, text_.size());
  Count count = block_counts_[end / kBlockBytes];
  count.add(text_.substr(end - end % kBlockBytes, end % kBlockBytes));
  return count;
}

std::uint32_t LineIndex::line_of(std::uint32_t offset) const {
  return static_cast<std::uint32_t>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin() - 1);
}

std::uint32_t LineIndex::column_of(std::uint32_t offset) const {
  const std::uint32_t line = line_of(offset);
  const std::uint32_t column = count_before(offset).characters - count_before(line_starts_[line]).characters;
  return line == 0 && column > 0 && text_.starts_with(kByteOrderMark) ? column - 1 : column;
}

std::uint32_t LineIndex::utf16_column_of(std::uint32_t offset) const {
  return count_before(offset).utf16_units - count_before(line_starts_[line_of(offset)]).utf16_units;
}

std::string_view LineIndex::line_text(std::uint32_t line) const {
  if (line >= line_starts_.size()) {
    return {};
  }
  const std::size_t end = line + 1 < line_starts_.size() ? line_starts_[line + 1] : text_.size();
  std::string_view text = SourceRange::between(line_starts_[line], end).in(text_);
  while (text.ends_with('\n') || text.ends_with('\r')) {
    text.remove_suffix(1);
  }
  return line == 0 ? without_byte_order_mark(text) : text;
}

}  // namespace jugada
