#pragma once

/// Reads lists of integers as people type them: `6 9 20`, `6, 9 and 20`, `1..6`, `1-6`, `1, 3, ..., 11`.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"
#include "jugada/core/tokens.hpp"

namespace jugada {

/// Whether `1,500` may as well be one number, and so is an `InputError`. In the point `(1,500)` it is plainly two.
enum class Commas : std::uint8_t { doubtful, plain };

/// Represents the integers from `first` to `last`, both included, by steps.
struct Stretch {
  Int first;
  Int last;
  Int step = 1;
  bool has_both_signs = false;  // It was written with `±`.
  SourceRange range;

  Int size() const { return (last - first) / step + 1; }
};

/// Reads as far as the end or a closing bracket. `before` holds the numbers of the list that were read earlier.
std::vector<Stretch> read_list(Tokens& tokens, Commas commas, std::span<const Int> before = {});

/// Reads the part `range` of `text`. An `InputError` is placed in `text`.
std::vector<Stretch> parse_list(std::string_view text, SourceRange range, Commas commas,
                                Separators separators = Separators::commas_and_spaces);

/// Reads such a list, and writes out every number. None may be negative. It takes a list of any length.
std::vector<Int> parse_naturals(std::string_view text, SourceRange range, Commas commas, Budget& budget);

/// Whether `first, second, ..., last` may as well list powers of one number, squares or cubes.
bool may_list_powers(const Int& first, const Int& second, const Int& last);

/// Returns the part of `range` within the spaces at its ends, and within a pair of brackets around all the rest.
SourceRange unwrapped(std::string_view text, SourceRange range);

/// Returns the number of marks, if all of `range` has the shape of one number with thousands; otherwise 0.
std::size_t marks_of_thousands(std::string_view text, SourceRange range);
/// Throws an `InputError` if it has that shape and would be read as a list, as `12 500` would.
void refuse_split_thousands(std::string_view text, SourceRange range);

}  // namespace jugada
