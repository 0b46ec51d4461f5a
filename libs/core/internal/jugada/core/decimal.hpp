#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "jugada/core/int.hpp"

namespace jugada {

/// Reads a finite decimal number, such as `-1.5e3`, and nothing else.
std::optional<double> parse_decimal(std::string_view word);

inline constexpr std::size_t kMostDigitsShown = 40;

/// Writes the digits. A longer number than that keeps both ends, around the count of the digits left out.
std::string abbreviated(const Int& number);

}  // namespace jugada
