#pragma once

/// Reads one number in digits, with its marks of thousands and of decimals.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "jugada/core/error.hpp"
#include "jugada/core/int.hpp"
#include "jugada/core/tokens.hpp"

namespace jugada {

/// Holds one to three digits and then groups of three, each after the same mark: `1,500` or `10 000 000`.
struct Thousands {
  /// A thin space, `\,` and `{,}` are `firm`: they never separate two numbers.
  enum class Mark : std::uint8_t { firm, point, comma, space };

  Mark mark = Mark::firm;
  SourceRange range;
  std::size_t groups = 0;    // It counts the groups after a mark.
  std::size_t zero_led = 0;  // So many of them start with 0, and so are no numbers by themselves.
};

/// Returns the thousands that start at `offset`. A very long run of marks that are also `separators` is a list, and
/// gives nothing.
std::optional<Thousands> thousands_at(std::string_view text, std::size_t offset, Separators separators);

/// Says how to write them as one number, and as several.
InputError one_or_several(std::string_view text, const Thousands& thousands);

/// Throws that, if a whole run of numbers and commas starts at `offset` and has the shape of `1,500`. So it does
/// for `1 500` with a no-break space, or in a list that commas separate.
void refuse_doubtful_thousands(std::string_view text, std::size_t offset);

bool starts_literal(std::string_view text, std::size_t offset);

/// Reads the number at `offset`, which moves past it. One that has two readings is an `InputError`, as `1.000` is.
Rational read_literal(std::string_view text, std::size_t& offset, Separators separators);

}  // namespace jugada
