#pragma once

#include <optional>
#include <string_view>

namespace jugada {

/// A finite decimal number, such as `-1.5e3`, and nothing else.
std::optional<double> parse_decimal(std::string_view word);

}  // namespace jugada
