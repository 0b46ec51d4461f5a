#include "plain_items.hpp"

#include <array>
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
    skip_space();
    const char* const start = at_;
    if (usual_item(items)) {
      return true;
    }
    Scanner again({start, end_});  // It has a scanner of its own, so that this one stays in registers.
    const bool is_known = again.unusual_item(items);
    at_ = again.at_;
    return is_known;
  }

 private:
  using Values = std::array<std::int32_t, 4>;
  static constexpr std::int32_t kAbsent = -1;
  static constexpr std::int32_t kInfinito = -2;

  [[gnu::always_inline]] bool usual_item(PlainItems& items) {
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
             add_wall(items, cell, third, is_horizontal);
    }
    return take("<posicionDump x=\"") && number(cell.x) && take("\" y=\"") && number(cell.y) &&
           close("\"></posicionDump>") && add(items.marks, cell);
  }

  /// Reads a comment; or an item with other quotes, other spaces or another order of its attributes.
  [[gnu::noinline]] bool unusual_item(PlainItems& items) {
    if (take("<!--")) {
      const std::string_view rest(at_, end_);
      const std::string_view comment = rest.substr(0, rest.find("-->"));
      at_ += comment.size();
      return comment.find('\0') == std::string_view::npos && take("-->");
    }
    Values values{kAbsent, kAbsent, kAbsent, kAbsent};
    const auto& [x, y, third, fourth] = values;
    if (take("<monton")) {
      return attributes("monton", {"x", "y", "zumbadores"}, values) && third != kAbsent &&
             add(items.piles, {{x, y}, third == kInfinito ? kInfinite : static_cast<Beepers>(third)});
    }
    if (take("<pared")) {
      return attributes("pared", {"x1", "y1", "x2", "y2"}, values) && (third == kAbsent) != (fourth == kAbsent) &&
             add_wall(items, {x, y}, std::max(third, fourth), fourth == kAbsent);
    }
    return take("<posicionDump") && attributes("posicionDump", {"x", "y"}, values) && add(items.marks, {x, y});
  }

  /// Reads to the end of the element. Each of `names` may appear once, and the first two must.
  bool attributes(std::string_view element, std::initializer_list<std::string_view> names, Values& values) {
    while (skip_space() && at_ != end_ && is_ascii_letter(*at_)) {
      std::size_t index = 0;
      while (index < names.size() && !take(std::data(names)[index])) {
        ++index;
      }
      if (index == names.size() || values.at(index) != kAbsent ||
          !quoted_value(values.at(index), std::data(names)[index] == "zumbadores")) {
        return false;
      }
    }
    return values[0] != kAbsent && values[1] != kAbsent && (take("/>") || (take("></") && take(element) && take(">")));
  }

  bool quoted_value(std::int32_t& value, bool may_be_infinite) {
    const bool is_single = take("='");
    value = kInfinito;
    return (is_single || take("=\"")) && ((may_be_infinite && take("INFINITO")) || number(value)) &&
           take(is_single ? "'" : "\"");
  }

  /// Returns whether there was any space.
  [[gnu::always_inline]] bool skip_space() {
    const char* const start = at_;
    while (at_ != end_ && (*at_ == '\t' || *at_ == '\n' || *at_ == ' ' || *at_ == '\r')) {
      ++at_;
    }
    return at_ != start;
  }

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

  /// A long wall is left to the XML reader, which refuses it with its place.
  [[gnu::always_inline]] static bool add_wall(PlainItems& items, Cell corner, std::int32_t end, bool is_horizontal) {
    return !is_long_wall(is_horizontal ? corner.x : corner.y, end) &&
           add(items.walls, is_horizontal ? horizontal_wall(corner, end) : vertical_wall(corner, end));
  }

  const char* at_;
  const char* end_;
};

}  // namespace

PlainItems read_plain_items(std::string_view text) {
  constexpr std::size_t kNowhere = std::string_view::npos;
  const std::size_t open = text.find("<mundo ");
  std::size_t close = text.find_first_of("\"'>", open);
  while (close != kNowhere && text[close] != '>') {
    const std::size_t second_quote = text.find(text[close], close + 1);
    close = second_quote == kNowhere ? kNowhere : text.find_first_of("\"'>", second_quote + 1);
  }
  if (close == kNowhere || text[close - 1] == '/') {
    return {};
  }
  PlainItems items{.tag = open + 1, .begin = close + 1, .end = close + 1};
  for (Scanner scanner(text.substr(items.begin)); scanner.item(items);) {
    items.end = scanner.place() - text.data();
  }
  return items;
}

}  // namespace jugada::karel
