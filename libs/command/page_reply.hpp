#pragma once

#include <string>
#include <string_view>

#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Returns `{"answer": JSON or null, "blocks": [...]}`, with formulas in TeX. Figures are left out: the page draws its
/// own.
std::string for_page(std::string_view json, const report::Document& document, Language language);

}  // namespace jugada::commands
