#pragma once

/// A region of space, as the condition that was typed.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/lattice/lattice.hpp"

namespace jugada::frog {

using lattice::Vector;

inline constexpr std::size_t kMostDimensions = 8;

/// A number or a condition that depends on a point. Parts that are constant are folded into one.
struct Expression {
  // clang-format off
  enum class Kind : std::uint8_t {
    constant, variable, parameter, sum, product, power, absolute, maximum, minimum,  // Numbers; the parameter is `n`.
    floor, fractional_part,
    at_least_zero, above_zero, all, any, negation,                                   // Conditions.
  };
  // clang-format on

  Kind kind = Kind::all;
  Rational value;         // Of a constant.
  std::size_t index = 0;  // A variable's axis, from 0; or the exponent of a power, from 2.
  std::vector<Expression> operands;
  SourceRange range;

  bool is_condition() const { return kind >= Kind::at_least_zero; }
  /// The first part of this kind whose index is at least `least_index`, or null.
  const Expression* find(Kind wanted, std::size_t least_index = 0) const;
  /// Turns each part of this kind and index into a constant, which is not folded.
  void replace(Kind wanted, std::size_t wanted_index, const Int& constant);
};

struct Region {
  Expression condition;  // By default, one that holds everywhere.

  /// The highest variable that it names, counted from 1.
  std::size_t dimension() const;
  bool has_parameter() const { return condition.find(Expression::Kind::parameter) != nullptr; }
  /// Whether it never multiplies two things that vary.
  bool is_piecewise_linear() const;
  /// Straight from the definition. Requires no parameter, and a point of at least its dimension.
  bool contains(const Vector& point) const;
};

}  // namespace jugada::frog
