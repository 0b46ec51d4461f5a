#include <algorithm>

#include "jugada/core/text.hpp"
#include "renderers.hpp"

namespace jugada::report {
namespace {

// These lengths are in pixels.
constexpr double kMargin = 24;
constexpr double kUnit = 44;
constexpr double kLargestFigure = 2400;
constexpr double kFontSize = 15;
constexpr double kLineHeight = 22;
constexpr double kCharacterWidth = 9.1;  // The fixed-width font has this; prose is narrower on average.
constexpr std::size_t kProseColumns = 80;

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char character : printable(text)) {
    switch (character) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      default: safe += character; break;
    }
  }
  return safe;
}

std::string attribute(std::string_view name, std::string_view value) {
  return std::string(" ").append(name).append("=\"").append(value).append("\"");
}

std::string attribute(std::string_view name, double value) { return attribute(name, decimal(value)); }

std::string attribute(std::string_view name, Ink ink) {
  return attribute(name, std::string("#").append(colour_of(ink)));
}

/// Lays blocks out one under the other.
class Page {
 public:
  void add_lines(const std::vector<std::string>& lines, std::string_view style) {
    for (const std::string& line : lines) {
      bottom_ += kLineHeight;
      body_ += "<text" + attribute("x", kMargin) + attribute("y", bottom_ - (kLineHeight - kFontSize));
      body_.append(style).append(">").append(escaped(line)).append("</text>\n");
      width_ = std::max(width_, static_cast<double>(character_count(line)) * kCharacterWidth);
    }
  }

  void add_fixed_width(const std::vector<std::string>& lines) {
    add_lines(lines, R"( font-family="monospace" xml:space="preserve")");
  }

  void add_drawing(const Drawing& drawing) {
    scale_ = std::min(kUnit, kLargestFigure / std::max({drawing.size.x, drawing.size.y, 1.0}));
    bottom_ += drawing.size.y * scale_;
    width_ = std::max(width_, drawing.size.x * scale_);
    for (const auto& shape : drawing.shapes) {
      body_ += std::visit([this](const auto& part) { return element(part); }, shape) + "\n";
    }
  }

  void add_gap() { bottom_ += kLineHeight / 2; }

  std::string finish(Language language) const {
    const double width = width_ + 2 * kMargin;
    const double height = bottom_ + kMargin / 2;
    return R"(<svg xmlns="http://www.w3.org/2000/svg")" + attribute("width", width) + attribute("height", height) +
           attribute("viewBox", "0 0 " + decimal(width) + " " + decimal(height)) +
           attribute("xml:lang", language == Language::es ? "es" : "en") + attribute("font-family", "sans-serif") +
           attribute("font-size", kFontSize) + attribute("fill", Ink::plain) +
           R"( stroke-linecap="round" stroke-linejoin="round">)" + "\n" + R"(<rect width="100%" height="100%")" +
           attribute("fill", Ink::paper) + "/>\n" + body_ + "</svg>\n";
  }

 private:
  double x(Point point) const { return kMargin + point.x * scale_; }
  double y(Point point) const { return bottom_ - point.y * scale_; }

  std::string points(const std::vector<Point>& list) const {
    std::string text;
    for (const Point point : list) {
      text.append(text.empty() ? "" : " ").append(decimal(x(point))).append(",").append(decimal(y(point)));
    }
    return attribute("points", text);
  }

  std::string element(const Stroke& stroke) const {
    return "<polyline" + points(stroke.points) + attribute("fill", "none") + attribute("stroke", stroke.ink) +
           attribute("stroke-width", stroke.width * scale_) + "/>";
  }

  std::string element(const Area& area) const {
    // The outline hides the seam between areas that touch.
    return "<polygon" + points(area.corners) + attribute("fill", area.ink) + attribute("stroke", area.ink) + "/>";
  }

  std::string element(const Disc& disc) const {
    return "<circle" + attribute("cx", x(disc.centre)) + attribute("cy", y(disc.centre)) +
           attribute("r", disc.radius * scale_) + attribute("fill", disc.ink) + "/>";
  }

  std::string element(const Label& label) const {
    constexpr double kBaselineBelowCentre = 0.35;
    const double size = label.height * scale_;
    return "<text" + attribute("x", x(label.centre)) + attribute("y", y(label.centre) + kBaselineBelowCentre * size) +
           attribute("font-size", size) + attribute("text-anchor", "middle") + attribute("fill", label.ink) + ">" +
           escaped(label.text) + "</text>";
  }

  std::string body_;
  double width_ = 0;
  double bottom_ = kMargin;
  double scale_ = kUnit;
};

}  // namespace

std::string render_svg(const Document& document, Language language) {
  Page page;
  const Overloaded add{
      [&](const Heading& heading) {
        page.add_lines(wrap(heading.text, language, kProseColumns, true),
                       attribute("font-weight", "bold") + attribute("fill", Ink::accent));
      },
      [&](const Paragraph& paragraph) {
        for (const Message& line : paragraph.lines) {
          page.add_lines(wrap(line, language, kProseColumns, true), "");
        }
      },
      [&](const Listing& listing) { page.add_fixed_width(to_lines(listing.lines, language)); },
      [&](const Table& table) { page.add_fixed_width(to_lines(table, language)); },
      [&](const Figure& figure) { page.add_drawing(figure.drawing); },
  };
  for (const Block& block : document.blocks) {
    std::visit(add, block);
    page.add_gap();
  }
  return page.finish(language);
}

}  // namespace jugada::report
