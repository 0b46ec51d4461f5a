#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "jugada/rules/rule.hpp"

namespace jugada::frog {

/// Represents a polynomial with whole coefficients. Each monomial lists its symbols in ascending order.
using Terms = std::map<std::vector<std::size_t>, Rational>;

void add_terms(Terms& sum, const Terms& more, const Rational& times);
/// Adds, subtracts or multiplies. Returns nothing if an operand is absent, or if the result would be long.
std::optional<Terms> combined(rules::Op op, const std::optional<Terms>& a, const std::optional<Terms>& b);
Terms constant_terms(const Rational& number);
/// Returns a text like `ab − 2a + 1`.
std::string terms_text(const Terms& terms, const std::vector<std::string>& symbols);
/// Returns a text like `(a, b)`; for one part, the part.
std::string tuple_text(const std::vector<std::string>& parts);

}  // namespace jugada::frog
