#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "jugada/report/document.hpp"

namespace jugada::report {

enum class Format : std::uint8_t { text, markdown, latex, svg };

/// It applies to `Format::text` only.
struct TextStyle {
  std::size_t columns = 0;  // Prose wraps at this width; never, if it is 0.
  bool colour = false;
};

/// Returns a whole file: LaTeX that compiles with pdflatex, or an SVG that stands alone. The text in a message's
/// arguments stays text in every format.
std::string render(const Document& document, Format format, Language language, TextStyle style = {});

/// Returns a formula in plain notation, as TeX's math mode reads it.
std::string to_tex(const std::string& formula);

}  // namespace jugada::report
