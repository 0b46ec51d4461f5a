#pragma once

/// Reads jumps, points and regions as people type or paste them, Unicode signs and LaTeX included. docs/frog.md gives
/// the forms. Every function throws `InputError`, placed in its text, or `LimitReached` for a number that is too long.

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "jugada/core/message.hpp"
#include "jugada/frog/region.hpp"

namespace jugada::frog {

/// Whether the text has a comparison sign, which is what tells a region from a list of points.
bool is_region(std::string_view text);

/// Whether the text is the letter n alone.
bool is_parameter(std::string_view text);

/// With `dimension`, a variable beyond it is an error.
Region parse_region(std::string_view text, std::optional<std::size_t> dimension = std::nullopt);

/// Returns the region written again from its reading, so that a slip shows. Requires a text that `parse_region` takes.
Message region_as_read(std::string_view text, std::size_t dimension);

/// Returns at least one point, all of one dimension, in the order given, with each `±` expanded and repeats dropped.
std::vector<Vector> parse_jumps(std::string_view text);

/// Whether `parse_jumps` drops a jump because it was written twice.
bool repeats_a_jump(std::string_view text);

/// Returns how many times each jump of `parse_jumps` was written.
std::vector<std::size_t> parse_copies(std::string_view text);

/// Returns points of a known dimension, in ascending order and with no repeats. Beyond the line, bare numbers are one
/// point.
std::vector<Vector> parse_points(std::string_view text, std::optional<std::size_t> dimension);

/// Reads one point, which may lack its brackets: `3,4`.
Vector parse_point(std::string_view text, std::optional<std::size_t> dimension = std::nullopt);

/// Reads an integer, which may be a constant expression.
Int parse_number(std::string_view text);

}  // namespace jugada::frog
