#pragma once

/// Declares the four renderers, and what they share.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/overloaded.hpp"
#include "jugada/report/render.hpp"

namespace jugada::report {

std::string render_text(const Document& document, Language language, TextStyle style);
std::string render_markdown(const Document& document, Language language);
std::string render_latex(const Document& document, Language language);
std::string render_svg(const Document& document, Language language);

/// Breaks at spaces, but not inside a short formula. A longer word is cut only with `cut_words`.
std::vector<std::string> wrap(const Message& message, Language language, std::size_t columns, bool cut_words = false);

std::vector<std::string> to_lines(const std::vector<Message>& lines, Language language);
/// Lays the table out in columns, with a rule under the header.
std::vector<std::string> to_lines(const Table& table, Language language);

/// Writes at most three decimals, whatever the locale.
std::string decimal(double value);
/// Returns the colour as `RRGGBB`.
std::string_view colour_of(Ink ink);

}  // namespace jugada::report
