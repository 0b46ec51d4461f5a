#include <algorithm>
#include <array>

#include "grid_parts.hpp"
#include "jugada/core/text.hpp"

namespace jugada::report {
namespace {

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
  static constexpr std::array<Point, 4> kSteps = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};  // They are indexed by `Side`.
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
    for (const Grid::Position step : grid_.path) {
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

Drawing in_shapes(const Grid& grid) { return Painter(grid).paint(); }

}  // namespace jugada::report
