#include <algorithm>
#include <cmath>

#include "explain_frog.hpp"
#include "jugada/core/text.hpp"

namespace jugada::commands {
namespace {

using frog::Vector;
using report::Ink;
using Place = frog::Picture::Place;

constexpr double kSide = 12;
constexpr double kLineHeight = 0.8;
constexpr double kLeftRoom = 1.6;
constexpr double kRoom = 0.7;
constexpr std::size_t kMostLabelDigits = 8;

bool is_in_view(double coordinate) { return coordinate >= 0 && coordinate <= 1; }

/// The window of a frog on the line is squeezed into a band.
class Plotter {
 public:
  Plotter(const frog::Picture& picture, std::size_t dimension)
      : picture_(picture),
        dimension_(dimension),
        height_(dimension == 1 ? kLineHeight : kSide),
        drawing_{.size = {kLeftRoom + kSide + kRoom, height_ + 1.5 * kRoom}} {}

  report::Drawing draw(Vector start) && {
    for (const std::vector<Place>& outline : picture_.region) {
      report::Area area;
      std::ranges::for_each(outline, [&](Place corner) { area.corners.push_back(on_page(corner)); });
      drawing_.shapes.emplace_back(area);
    }
    add_frame();
    const double radius = dot_radius();
    for (const Vector& hole : picture_.holes) {
      add_dot(hole, radius, Ink::plain);
      add_dot(hole, 0.65 * radius, Ink::paper);
    }
    std::ranges::for_each(picture_.points, [&](const Vector& point) { add_dot(point, radius, Ink::accent); });
    start.resize(2);
    add_dot(start, radius + 0.05, Ink::alert);
    return std::move(drawing_);
  }

 private:
  report::Point on_page(Place place) const { return {kLeftRoom + kSide * place[0], kRoom + height_ * place[1]}; }

  /// Returns a radius small enough to keep the dots apart. They are sorted, so each is near its neighbours in the list.
  double dot_radius() const {
    constexpr std::size_t kNeighbours = 150;
    std::vector<Vector> dots;
    std::ranges::merge(picture_.points, picture_.holes, std::back_inserter(dots));
    std::vector<Place> places(dots.size());
    std::ranges::transform(dots, places.begin(), [&](const Vector& dot) { return picture_.place_of(dot[0], dot[1]); });
    double nearest = 1;
    for (std::size_t one = 0; one < places.size(); ++one) {
      for (std::size_t other = one - std::min(one, kNeighbours); other < one; ++other) {
        nearest = std::min(nearest, std::hypot(places[one][0] - places[other][0], places[one][1] - places[other][1]));
      }
    }
    return std::clamp(0.38 * kSide * nearest, 0.02, 0.13);
  }

  void add_dot(const Vector& point, double radius, Ink ink) {
    if (const Place place = picture_.place_of(point[0], point[1]); std::ranges::all_of(place, is_in_view)) {
      drawing_.shapes.emplace_back(report::Disc{on_page(place), radius, ink});
    }
  }

  void add_frame() {
    const auto line = [&](std::vector<report::Point> points) {
      drawing_.shapes.emplace_back(report::Stroke{std::move(points), Ink::faint, 0.02});
    };
    line({on_page({0, 0}), on_page({1, 0}), on_page({1, 1}), on_page({0, 1}), on_page({0, 0})});
    const auto [x, y] = picture_.place_of(0, 0);
    if (is_in_view(x)) {
      line({on_page({x, 0}), on_page({x, 1})});
    }
    if (is_in_view(y)) {
      line({on_page({0, y}), on_page({1, y})});
    }
    for (const int end : {0, 1}) {
      const auto label = [&](std::size_t axis, report::Point at) {
        const std::string text =
            shortened(frog::number_text(picture_.corner[axis] + end * picture_.side), kMostLabelDigits);
        drawing_.shapes.emplace_back(report::Label{at, text, Ink::plain, 0.28});
      };
      label(0, {kLeftRoom + kSide * end, kRoom / 2});
      if (dimension_ == 2) {
        label(1, {kLeftRoom / 2, kRoom + kSide * end});
      }
    }
  }

  const frog::Picture& picture_;
  std::size_t dimension_;
  double height_;
  report::Drawing drawing_;
};

}  // namespace

report::Figure plot(const frog::Picture& picture, const Vector& start) {
  return {.drawing = Plotter(picture, start.size()).draw(start)};
}

}  // namespace jugada::commands
