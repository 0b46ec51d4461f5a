#include "jugada/core/decimal.hpp"

#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

namespace jugada {

std::optional<double> parse_decimal(std::string_view word) {
  word.remove_prefix(word.starts_with('+') ? 1 : 0);
  double value = 0;
#ifdef __cpp_lib_to_chars
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  const bool is_whole = error == std::errc() && end == word.data() + word.size();
#else
  // Emscripten's library has only `strtod`, which takes more forms, but has no locale to depend on.
  const std::string text(word);
  char* end = nullptr;
  errno = 0;
  value = std::strtod(text.c_str(), &end);
  const bool is_whole = !text.empty() && text.front() != '+' &&
                        text.find_first_not_of("0123456789+-.eE") == text.npos && *end == '\0' &&
                        (errno == 0 || value != 0);
#endif
  return is_whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string abbreviated(const Int& number) {
  constexpr std::size_t kKept = 12;
  const std::string digits = number.get_str();
  return digits.size() <= kMostDigitsShown
             ? digits
             : digits.substr(0, kKept) + "…[" + std::to_string(digits.size() - 2 * kKept) + "]…" +
                   digits.substr(digits.size() - kKept);
}

}  // namespace jugada
