#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>

namespace jugada {

/// Reads decimal digits, after a `-` if the type has a sign, and nothing else. Also returns nothing if the value does
/// not fit.
template <std::integral Number>
std::optional<Number> parse_digits(std::string_view word) {
  Number value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  return error == std::errc() && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

}  // namespace jugada
