#pragma once

/// The linear solver takes each atom for an unknown. All that it learns of atoms comes from here, and is true of every
/// integer, so its "no solution" is a proof.

#include <optional>
#include <set>

#include "jugada/patterns/term.hpp"

namespace jugada::patterns {

/// A valuation shifts by a constant when its number is scaled by a fraction, and by the exponent of a power.
struct Rescaled {
  Term condition;
  Term value;  // The valuation is this plainer term wherever the condition holds.
};

std::optional<Rescaled> rescaled(const Term& valuation);

/// Returns the facts that are always worth knowing about an atom. They define it, if linear facts can.
Term definition_of(const Term& atom);

/// Returns a fact that the guessed values break, the most general first. There is one unless each guess agrees with the
/// parts of its atom. `moduli` are those whose remainders may matter.
std::optional<Term> broken_fact(const Valuation& values, const std::set<FastInt>& moduli);

}  // namespace jugada::patterns
