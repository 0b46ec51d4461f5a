#pragma once

/// Provides the linear forms that a person would try, and the simple obstacles that one form gives.

#include <cstddef>
#include <optional>

#include "jugada/frog/reach_argument.hpp"

namespace jugada::frog::argument {

/// Returns the sum of the absolute values of the entries.
Int size_of(const Vector& vector);

/// Returns the primitive forms with small coefficients and a positive first one, the simplest first.
Points small_forms(std::size_t dimension);
/// Appends the form, cut to the others' dimension and made like them, unless it is 0 or is there already.
void add_form(Points& forms, Vector form);
/// Returns each form and then its opposite.
Points with_opposites(const Points& forms);

/// Returns the gcd of the form's changes, each less `drift`.
Int common_step(const Points& jumps, const Vector& form, const Int& drift = 0);

/// These return the first obstacle that stops all the moves. `length` is the number of jumps, if that is known.
std::optional<Residue> find_residue(const Points& jumps, const Points& forms, const Points& moves,
                                    const std::optional<Int>& length);
std::optional<Ceiling> find_ceiling(const Points& jumps, const Points& forms, const Points& moves,
                                    const std::optional<JumpLimit>& limit);
std::optional<Shortfall> find_shortfall(const Points& jumps, const Points& forms, const Vector& move,
                                        const std::optional<Int>& length);

}  // namespace jugada::frog::argument
