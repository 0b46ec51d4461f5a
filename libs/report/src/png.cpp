#include "jugada/report/png.hpp"

#include <stb/stb_image_write.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <new>

#include "jugada/core/headroom.hpp"
#include "jugada/core/text.hpp"
#include "renderers.hpp"

namespace jugada::report {
namespace {

constexpr double kPixelsInUnit = 48;
constexpr double kMostPixels = 4000;
constexpr int kChannels = 3;

/// Each glyph is one stroke through points `xy` of a grid that is 4 wide and 8 high.
constexpr std::u32string_view kGlyphNames = U"0123456789∞";
constexpr auto kGlyphs = std::to_array<std::string_view>(
    {"103042463818060210", "162820", "07183847450040", "07183847453424344341301001", "30380242", "480805354441301001",
     "38280501103041433404", "084810", "1405071838474534140301103041433414", "10204347381807051444",
     "24150403132435443324"});

double distance_to_segment(Point point, Point from, Point to) {
  const Point along{to.x - from.x, to.y - from.y};
  const double length = along.x * along.x + along.y * along.y;
  const double share =
      length == 0 ? 0 : std::clamp(((point.x - from.x) * along.x + (point.y - from.y) * along.y) / length, 0.0, 1.0);
  return std::hypot(point.x - from.x - share * along.x, point.y - from.y - share * along.y);
}

/// The distance is negative inside.
double distance_to_polygon(Point point, const std::vector<Point>& corners) {
  double nearest = HUGE_VAL;
  bool is_inside = false;
  Point from = corners.back();
  for (const Point to : corners) {
    nearest = std::min(nearest, distance_to_segment(point, from, to));
    const bool spans = (from.y > point.y) != (to.y > point.y);
    is_inside ^= spans && point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
    from = to;
  }
  return is_inside ? -nearest : nearest;
}

class Canvas {
 public:
  explicit Canvas(Point size)
      : scale_(std::min(kPixelsInUnit, kMostPixels / std::max({size.x, size.y, 1.0}))),
        width_(static_cast<int>(size.x * scale_) + 1),
        height_(static_cast<int>(size.y * scale_) + 1),
        pixels_(static_cast<std::size_t>(width_) * height_ * kChannels, 0xFF) {}

  void operator()(const Stroke& stroke) {
    for (std::size_t index = 1; index < stroke.points.size(); ++index) {
      capsule(stroke.points[index - 1], stroke.points[index], stroke.width / 2, stroke.ink);
    }
  }
  void operator()(const Disc& disc) { capsule(disc.centre, disc.centre, disc.radius, disc.ink); }
  void operator()(const Area& area) {
    paint(area.corners, 0, area.ink, [&](Point point) { return distance_to_polygon(point, area.corners); });
  }

  void operator()(const Label& label) {
    const std::u32string characters = to_characters(label.text);
    const double step = label.height / 11;
    double left = label.centre.x - step * (3 * static_cast<double>(characters.size()) - 1);
    for (const char32_t character : characters) {
      const std::size_t glyph = kGlyphNames.find(character);
      const std::string_view path = glyph == std::u32string_view::npos ? "" : kGlyphs.at(glyph);
      const double zoom = character == U'∞' ? 2.5 : 1;
      Stroke stroke{.ink = label.ink, .width = step * 1.1};
      for (std::size_t at = 0; at < path.size(); at += 2) {
        stroke.points.push_back(
            {left + step * (2 + zoom * (path[at] - '2')), label.centre.y + step * zoom * (path[at + 1] - '4')});
      }
      (*this)(stroke);
      left += 6 * step;
    }
  }

  std::string encoded() const {
    // stb aborts if its output or its hash table cannot grow. It also holds a filtered copy of the pixels.
    constexpr std::uint64_t kCopies = 4;
    constexpr std::uint64_t kHashTableBytes = 8 << 20;
    require_headroom(kCopies * pixels_.size() + kHashTableBytes);
    std::string file;
    const auto append = [](void* to, void* bytes, int size) {
      static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
    };
    if (stbi_write_png_to_func(append, &file, width_, height_, kChannels, pixels_.data(), 0) == 0) {
      throw std::bad_alloc();
    }
    return file;
  }

 private:
  void capsule(Point from, Point to, double radius, Ink ink) {
    paint({from, to}, radius, ink, [&](Point point) { return distance_to_segment(point, from, to) - radius; });
  }

  /// Inks each pixel near `outline` as much as the shape covers it, which `distance` to the shape's edge tells.
  template <typename Distance>
  void paint(const std::vector<Point>& outline, double margin, Ink ink, Distance distance) {
    if (outline.empty()) {
      return;
    }
    const auto [left, right] = std::ranges::minmax(outline, {}, &Point::x);
    const auto [bottom, top] = std::ranges::minmax(outline, {}, &Point::y);
    const auto pixel = [this](double units, int beyond, int size) {
      return std::clamp(static_cast<int>(units * scale_) + beyond, 0, size);
    };
    const int colour = std::stoi(std::string(colour_of(ink)), nullptr, 16);
    for (int y = pixel(bottom.y - margin, -1, height_); y < pixel(top.y + margin, 2, height_); ++y) {
      for (int x = pixel(left.x - margin, -1, width_); x < pixel(right.x + margin, 2, width_); ++x) {
        const double cover =
            std::clamp(0.5 - distance(Point{(x + 0.5) / scale_, (y + 0.5) / scale_}) * scale_, 0.0, 1.0);
        for (int channel = 0; channel < kChannels; ++channel) {
          std::uint8_t& value = pixels_[(static_cast<std::size_t>(height_ - 1 - y) * width_ + x) * kChannels + channel];
          value =
              static_cast<std::uint8_t>(std::lround(value + cover * ((colour >> (16 - 8 * channel) & 0xFF) - value)));
        }
      }
    }
  }

  double scale_;
  int width_;
  int height_;
  std::vector<std::uint8_t> pixels_;
};

}  // namespace

std::string to_png(const Drawing& drawing) {
  Canvas canvas(drawing.size);
  for (const auto& shape : drawing.shapes) {
    std::visit(canvas, shape);
  }
  return canvas.encoded();
}

}  // namespace jugada::report
