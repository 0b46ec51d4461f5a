#include <algorithm>

#include "grid_parts.hpp"
#include "jugada/core/text.hpp"

namespace jugada::report {
namespace {

using Position = Grid::Position;

/// The box-drawing characters are indexed by the set of sides that their arms point to.
constexpr std::u32string_view kThinJoints = U" ─│┘──└┴│┐│┤┌┬├┼";
constexpr std::u32string_view kThickJoints = U" ╸╹┛╺━┗┻╻┓┃┫┏┳┣╋";

/// Returns for each cell the sides through which the path goes.
std::vector<unsigned> path_sides(const Grid& grid) {
  std::vector<unsigned> sides(grid.cells.size());
  std::ranges::transform(grid.cells, sides.begin(), &Grid::Cell::trail);
  const auto join_to = [&](Position from, Position to) {
    const Side across = to.x > from.x ? Side::east : Side::west;
    const Side along = to.y > from.y ? Side::north : Side::south;
    sides[from.y * grid.width + from.x] |= bit(to.x != from.x ? across : along);
  };
  for (std::size_t step = 1; step < grid.path.size(); ++step) {
    join_to(grid.path[step - 1], grid.path[step]);
    join_to(grid.path[step], grid.path[step - 1]);
  }
  return sides;
}

std::u32string text_of(const Grid::Cell& cell) {
  constexpr std::u32string_view kRobots = U"◀▲▶▼";
  constexpr std::u32string_view kSuperscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
  std::u32string text(cell.robot ? kRobots.substr(static_cast<std::size_t>(*cell.robot), 1) : U"");
  text += to_characters(cell.label);
  for (const char digit : cell.badge == 0 ? "" : std::to_string(cell.badge)) {
    text += kSuperscripts[digit - '0'];
  }
  return text.empty() ? U"·" : text;
}

/// Lays a grid out in characters: a line for each row of cells, and a line between rows for walls and the path.
class CharacterGrid {
 public:
  explicit CharacterGrid(const Grid& grid)
      : grid_(grid), sides_(path_sides(grid)), margin_(std::to_string(grid.first_number.y + grid.height - 1).size()) {
    width_ = std::to_string(grid.first_number.x + grid.width - 1).size();
    for (const Grid::Cell& cell : grid.cells) {
      width_ = std::max(width_, text_of(cell).size());
    }
    width_ = std::max<std::size_t>(width_ + 1, 3);
  }

  Listing spacious() {
    for (int y = grid_.height; y > 0; --y) {
      add_line("", between_rows(y));
      add_line(std::to_string(grid_.first_number.y + y - 1), row(y - 1));
    }
    add_line("", between_rows(0));
    std::string numbers;
    for (int x = 0; x < grid_.width; ++x) {
      numbers += "  " + pad_right(std::to_string(grid_.first_number.x + x), width_ - 1);
    }
    add_line("", to_characters(numbers));
    return listing_;
  }

  Listing compact() {
    for (int y = grid_.height - 1; y >= 0; --y) {
      std::u32string line;
      for (int x = 0; x < grid_.width; ++x) {
        const Grid::Cell& cell = grid_.at(x, y);
        const char32_t on_path = cell.badge != 0 ? U'*' : kThickJoints[sides_at(x, y)];
        line += sides_at(x, y) == 0 || cell.is_shaded ? text_of(cell).front() : on_path;
      }
      add_line(std::to_string(grid_.first_number.y + y), line);
    }
    return listing_;
  }

 private:
  unsigned sides_at(int x, int y) const {
    return x < grid_.width && y < grid_.height ? sides_[y * grid_.width + x] : 0;
  }
  bool path_crosses(int x, int y, Side side) const { return (sides_at(x, y) & bit(side)) != 0; }

  void add_line(const std::string& number, const std::u32string& characters) {
    std::string line = pad_left(number, margin_) + " ";
    for (const char32_t character : characters) {
      append_character(line, character);
    }
    line.erase(line.find_last_not_of(' ') + 1);
    listing_.lines.push_back(verbatim(line));
  }

  /// Returns the line under row y.
  std::u32string between_rows(int y) const {
    std::u32string line;
    for (int x = 0; x <= grid_.width; ++x) {
      const unsigned arms =
          (runs_east(grid_, x - 1, y) ? bit(Side::west) : 0) | (runs_north(grid_, x, y) ? bit(Side::north) : 0) |
          (runs_east(grid_, x, y) ? bit(Side::east) : 0) | (runs_north(grid_, x, y - 1) ? bit(Side::south) : 0);
      std::u32string side(width_, runs_east(grid_, x, y) ? U'─' : U' ');
      side[1] = path_crosses(x, y, Side::south) ? U'┃' : side[1];
      line += kThinJoints[arms] + side;
    }
    return line;
  }

  std::u32string row(int y) const {
    std::u32string line;
    for (int x = 0; x <= grid_.width; ++x) {
      const char32_t gap = path_crosses(x, y, Side::west) ? U'━' : U' ';
      line += runs_north(grid_, x, y) ? U'│' : gap;
      if (x < grid_.width) {
        const std::u32string text = text_of(grid_.at(x, y));
        line += U' ' + text;
        for (std::size_t column = text.size() + 1; column < width_; ++column) {
          line += path_crosses(x, y, Side::east) && column > text.size() + (width_ > 3 ? 0 : 1) ? U'━' : U' ';
        }
      }
    }
    return line;
  }

  const Grid& grid_;
  std::vector<unsigned> sides_;
  std::size_t margin_;
  std::size_t width_;
  Listing listing_;
};

}  // namespace

Listing in_characters(const Grid& grid, bool is_compact) {
  CharacterGrid typist(grid);
  return is_compact ? typist.compact() : typist.spacious();
}

}  // namespace jugada::report
