#include "plain_items.hpp"

#include <cstring>

#include "jugada/core/text.hpp"

namespace jugada::karel {
namespace {

/// Each function returns whether the text goes on as it expects.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : at_(text.data()), end_(text.data() + text.size()) {}

  const char* place() const { return at_; }

  [[gnu::always_inline]] bool item(PlainItems& items) {
    while (at_ != end_ && (*at_ == '\t' || *at_ == '\n' || *at_ == ' ' || *at_ == '\r')) {
      ++at_;
    }
    Cell cell;
    std::int32_t third = 0;
    if (take("<monton x=\"")) {
      if (!number(cell.x) || !take("\" y=\"") || !number(cell.y) || !take("\" zumbadores=\"")) {
        return false;
      }
      const bool is_infinite = take("INFINITO");
      return (is_infinite || number(third)) && close("\"></monton>") &&
             add(items.piles, {cell, is_infinite ? kInfinite : static_cast<Beepers>(third)});
    }
    if (take("<pared x1=\"")) {
      if (!number(cell.x) || !take("\" y1=\"") || !number(cell.y)) {
        return false;
      }
      const bool is_horizontal = take("\" x2=\"");
      return (is_horizontal || take("\" y2=\"")) && number(third) && close("\"></pared>") &&
             add(items.walls, is_horizontal ? horizontal_wall(cell, third) : vertical_wall(cell, third));
    }
    return take("<posicionDump x=\"") && number(cell.x) && take("\" y=\"") && number(cell.y) &&
           close("\"></posicionDump>") && add(items.marks, cell);
  }

 private:
  [[gnu::always_inline]] bool take(std::string_view word) {
    if (static_cast<std::size_t>(end_ - at_) < word.size() || std::memcmp(at_, word.data(), word.size()) != 0) {
      return false;
    }
    at_ += word.size();
    return true;
  }

  [[gnu::always_inline]] bool close(std::string_view long_form) {
    return take("\"/>") || take(long_form) || take("\" />");
  }

  /// So few digits are within every bound on a coordinate or a count.
  [[gnu::always_inline]] bool number(std::int32_t& value) {
    constexpr std::ptrdiff_t kMostDigits = 8;
    const char* const start = at_;
    for (value = 0; at_ != end_ && is_digit(*at_) && at_ - start < kMostDigits; ++at_) {
      value = value * 10 + (*at_ - '0');
    }
    return at_ != start;
  }

  template <typename Item>
  static bool add(std::vector<Item>& list, Item item) {
    list.push_back(item);
    return true;
  }

  const char* at_;
  const char* end_;
};

}  // namespace

PlainItems read_plain_items(std::string_view text) {
  const std::size_t open = text.find("<mundo ");
  const std::size_t close = text.find('>', open);
  if (close == std::string_view::npos) {
    return {};
  }
  const std::string_view tag = text.substr(open, close - open);
  if (tag.ends_with('/') || tag.find('\'') != std::string_view::npos || std::ranges::count(tag, '"') % 2 != 0) {
    return {};
  }
  PlainItems items{.tag = open + 1, .begin = close + 1, .end = close + 1};
  for (Scanner scanner(text.substr(items.begin)); scanner.item(items);) {
    items.end = scanner.place() - text.data();
  }
  return items;
}

}  // namespace jugada::karel
