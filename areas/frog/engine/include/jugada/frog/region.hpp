#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/lattice/lattice.hpp"

namespace jugada::frog {

using lattice::Vector;

inline constexpr std::size_t kMostDimensions = 8;

/// Represents a number or a condition that depends on a point. Parts that are constant are folded into one.
struct Expression {
  // clang-format off
  enum class Kind : std::uint8_t {
    // These are numbers; the parameter is `n`.
    constant, variable, parameter, sum, product, power, absolute, maximum, minimum,
    floor, fractional_part,
    at_least_zero, above_zero, all, any, negation,                                   // These are conditions.
  };
  // clang-format on

  Kind kind = Kind::all;
  Rational value;         // Only a constant uses it.
  std::size_t index = 0;  // It is a variable's axis, from 0, or the exponent of a power, from 2.
  std::vector<Expression> operands;
  SourceRange range;

  bool is_condition() const { return kind >= Kind::at_least_zero; }
  /// Returns the first part of this kind whose index is at least `least_index`, or null.
  const Expression* find(Kind wanted, std::size_t least_index = 0) const;
  /// Turns each part of this kind and index into a constant, which is not folded.
  void replace(Kind wanted, std::size_t wanted_index, const Int& constant);
};

struct Region {
  Expression condition;  // The default holds everywhere.

  /// Returns the highest variable that it names, counted from 1.
  std::size_t dimension() const;
  bool has_parameter() const { return condition.find(Expression::Kind::parameter) != nullptr; }
  /// Whether it never multiplies two things that vary.
  bool is_piecewise_linear() const;
  /// Follows the definition directly. Requires no parameter, and a point of at least its dimension.
  bool contains(const Vector& point) const;
};

}  // namespace jugada::frog
