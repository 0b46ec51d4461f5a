#include <algorithm>
#include <cmath>

#include "frog/explain.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"

namespace jugada::commands {
namespace {

using report::Ink;

constexpr double kSide = 12;
constexpr double kLeftRoom = 1.6;
constexpr double kRoom = 0.7;
constexpr std::size_t kMostLabelDigits = 8;

report::Point on_page(frog::Picture::Place place) { return {kLeftRoom + kSide * place[0], kRoom + kSide * place[1]}; }

bool is_in_view(double coordinate) { return coordinate >= 0 && coordinate <= 1; }

void add_frame(report::Drawing& drawing, const frog::Picture& picture) {
  const auto line = [&](std::vector<report::Point> points) {
    drawing.shapes.emplace_back(report::Stroke{std::move(points), Ink::faint, 0.02});
  };
  line({on_page({0, 0}), on_page({1, 0}), on_page({1, 1}), on_page({0, 1}), on_page({0, 0})});
  const auto [x, y] = picture.place_of(0, 0);
  if (is_in_view(x)) {
    line({on_page({x, 0}), on_page({x, 1})});
  }
  if (is_in_view(y)) {
    line({on_page({0, y}), on_page({1, y})});
  }
  for (const int end : {0, 1}) {
    const auto label = [&](std::size_t axis, report::Point at) {
      const std::string text =
          shortened(frog::number_text(picture.corner[axis] + end * picture.side), kMostLabelDigits);
      drawing.shapes.emplace_back(report::Label{at, text, Ink::plain, 0.28});
    };
    label(0, {kLeftRoom + kSide * end, kRoom / 2});
    label(1, {kLeftRoom / 2, kRoom + kSide * end});
  }
}

}  // namespace

report::Figure plot(const frog::Picture& picture, const frog::Vector& start) {
  report::Drawing drawing{.size = {kLeftRoom + kSide + kRoom, kSide + 1.5 * kRoom}};
  for (const std::vector<frog::Picture::Place>& outline : picture.region) {
    report::Area area{std::vector<report::Point>(outline.size())};
    std::ranges::transform(outline, area.corners.begin(), on_page);
    drawing.shapes.emplace_back(area);
  }
  add_frame(drawing, picture);
  const double radius = std::min(0.13, 2 / std::sqrt(static_cast<double>(picture.points.size()) + 1));
  for (const frog::Vector& point : picture.points) {
    drawing.shapes.emplace_back(report::Disc{on_page(picture.place_of(point[0], point[1])), radius});
  }
  if (const frog::Picture::Place place = picture.place_of(start[0], start[1]); std::ranges::all_of(place, is_in_view)) {
    drawing.shapes.emplace_back(report::Disc{on_page(place), radius + 0.05, Ink::alert});
  }
  return {.drawing = drawing};
}

}  // namespace jugada::commands
