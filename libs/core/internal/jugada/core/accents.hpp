#pragma once

#include <string>
#include <string_view>

namespace jugada {

/// Returns the text in lower case and with no accent or tilde, as people compare names: `Peña` gives `pena`.
std::string without_case_or_accents(std::string_view text);

}  // namespace jugada
