#include "jugada/report/grid.hpp"

#include <algorithm>
#include <array>

#include "jugada/core/text.hpp"

namespace jugada::report {
namespace {

using Position = Grid::Position;

unsigned bit(Side side) { return 1U << static_cast<unsigned>(side); }

/// Box-drawing characters, by the set of sides that their arms point to.
constexpr std::u32string_view kThinJoints = U" ─│┘──└┴│┐│┤┌┬├┼";
constexpr std::u32string_view kThickJoints = U" ╸╹┛╺━┗┻╻┓┃┫┏┳┣╋";

bool has_wall(const Grid& grid, int x, int y, Side side) {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height && (grid.at(x, y).walls & bit(side)) != 0;
}

/// Whether a wall leaves the corner at the lower left of cell (x, y), eastwards or northwards.
bool runs_east(const Grid& grid, int x, int y) {
  return has_wall(grid, x, y, Side::south) || has_wall(grid, x, y - 1, Side::north);
}
bool runs_north(const Grid& grid, int x, int y) {
  return has_wall(grid, x, y, Side::west) || has_wall(grid, x - 1, y, Side::east);
}

/// For each cell, the sides through which the path goes.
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
class Typist {
 public:
  explicit Typist(const Grid& grid)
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

  /// The line under row y.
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

class Painter {
 public:
  explicit Painter(const Grid& grid) : grid_(grid), drawing_{.size = corner(grid.width + 0.1, grid.height + 0.1)} {}

  Drawing paint() && {
    for_each_cell([this](int x, int y) {
      if (grid_.at(x, y).is_shaded) {
        add(Area{{corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)}});
      }
    });
    paint_lines();
    paint_path();
    for_each_cell([this](int x, int y) { paint_trail(grid_.at(x, y), centre(x, y)); });
    for_each_cell([this](int x, int y) { paint_contents(grid_.at(x, y), centre(x, y)); });
    return std::move(drawing_);
  }

 private:
  static constexpr double kAxisRoom = 0.8;
  static constexpr std::array<Point, 4> kSteps = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};  // By `Side`.
  static Point corner(double x, double y) { return {kAxisRoom + x, kAxisRoom + y}; }
  static Point centre(int x, int y) { return corner(x + 0.5, y + 0.5); }

  template <typename Shape>
  void add(Shape shape) {
    drawing_.shapes.emplace_back(std::move(shape));
  }

  template <typename Visit>
  void for_each_cell(Visit visit) const {
    for (int y = 0; y < grid_.height; ++y) {
      for (int x = 0; x < grid_.width; ++x) {
        visit(x, y);
      }
    }
  }

  void paint_lines() {
    constexpr double kRule = 0.015;
    constexpr double kWall = 0.08;
    for (int x = 0; x <= grid_.width; ++x) {
      add(Stroke{{corner(x, 0), corner(x, grid_.height)}, Ink::faint, kRule});
    }
    for (int y = 0; y <= grid_.height; ++y) {
      add(Stroke{{corner(0, y), corner(grid_.width, y)}, Ink::faint, kRule});
    }
    for (int y = 0; y <= grid_.height; ++y) {
      for (int x = 0; x <= grid_.width; ++x) {
        if (runs_east(grid_, x, y)) {
          add(Stroke{{corner(x, y), corner(x + 1, y)}, Ink::plain, kWall});
        }
        if (runs_north(grid_, x, y)) {
          add(Stroke{{corner(x, y), corner(x, y + 1)}, Ink::plain, kWall});
        }
      }
    }
    for (int x = 0; x < grid_.width; ++x) {
      add(Label{corner(x + 0.5, -0.4), std::to_string(grid_.first_number.x + x), Ink::faint, 0.3});
    }
    for (int y = 0; y < grid_.height; ++y) {
      add(Label{corner(-0.4, y + 0.5), std::to_string(grid_.first_number.y + y), Ink::faint, 0.3});
    }
  }

  void paint_path() {
    Stroke line{.ink = Ink::accent, .width = 0.12};
    for (const Position step : grid_.path) {
      line.points.push_back(centre(step.x, step.y));
    }
    if (line.points.size() > 1) {
      add(line);
    }
    for (const Point point : line.points) {
      add(Disc{point, 0.3, Ink::accent});
      add(Disc{point, 0.26, Ink::paper});
    }
  }

  void paint_trail(const Grid::Cell& cell, Point at) {
    for (std::size_t side = 0; side < kSteps.size(); ++side) {
      if ((cell.trail >> side & 1) != 0) {
        add(Stroke{{at, {at.x + kSteps[side].x / 2, at.y + kSteps[side].y / 2}}, Ink::alert, 0.08});
      }
    }
    if (cell.trail != 0 && !cell.label.empty()) {
      add(Disc{at, 0.32, cell.is_shaded ? Ink::wash : Ink::paper});
    }
  }

  void paint_contents(const Grid::Cell& cell, Point at) {
    if (cell.robot) {
      const auto [dx, dy] = kSteps.at(static_cast<std::size_t>(*cell.robot));
      const auto point = [&, x = 0.42 * dx, y = 0.42 * dy](double ahead, double aside) {
        return Point{at.x + ahead * x - aside * y, at.y + ahead * y + aside * x};
      };
      add(Area{{point(1, 0), point(0.2, 0.8), point(-0.8, 0.8), point(-0.8, -0.8), point(0.2, -0.8)}, Ink::accent});
    }
    if (!cell.label.empty()) {
      const double height = std::min(0.42, 1.3 / static_cast<double>(character_count(cell.label)));
      add(Label{at, cell.label, cell.robot ? Ink::paper : Ink::plain, height});
    }
    if (cell.badge != 0) {
      const std::string number = std::to_string(cell.badge);
      const Point place{at.x + 0.29, at.y + 0.29};
      add(Disc{place, 0.18, Ink::alert});
      add(Label{place, number, Ink::paper, std::min(0.26, 0.46 / static_cast<double>(number.size()))});
    }
  }

  const Grid& grid_;
  Drawing drawing_;
};

}  // namespace

Figure draw(const Grid& grid, bool is_compact) {
  Typist typist(grid);
  return {Painter(grid).paint(), is_compact ? typist.compact() : typist.spacious()};
}

}  // namespace jugada::report
