#include <array>
#include <charconv>

#include "renderers.hpp"

namespace jugada::report {

std::string render(const Document& document, Format format, Language language, TextStyle style) {
  switch (format) {
    case Format::markdown: return render_markdown(document, language);
    case Format::latex: return render_latex(document, language);
    case Format::svg: return render_svg(document, language);
    default: return render_text(document, language, style);
  }
}

std::string decimal(double value) {
  std::array<char, 64> digits{};
  std::string text(digits.data(),
                   std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed, 3).ptr);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) {
    text.pop_back();
  }
  return text;
}

std::string_view colour_of(Ink ink) {
  constexpr auto kColours =
      std::to_array<std::string_view>({"1F2933", "9AA5B1", "1D6FB8", "C2410C", "DCEBF8", "FFFFFF"});
  return kColours.at(static_cast<std::size_t>(ink));
}

}  // namespace jugada::report
