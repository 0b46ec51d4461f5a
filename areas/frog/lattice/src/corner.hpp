#pragma once

#include <map>
#include <vector>

#include "frame.hpp"

namespace jugada::lattice {

/// Represents a power series in τ, cut after some degree: entry m is the coefficient of τ^m / m!.
using Series = Row;

/// Computes sum += a * b.
void add_product(Series& sum, const Series& a, const Series& b);
/// Multiplies by e^(amount * τ).
void shift(Series& series, const FastInt& amount);

/// Represents the generating function of the integer points of a simplicial cone, wherever its apex is, along one
/// direction: the sum of e^(τ * direction·p). In dimension k it has a pole of order k at τ = 0.
class Corner {
 public:
  Corner(const Frame& frame, Budget& budget, Reservation& memory);

  const Frame& frame() const { return frame_; }
  /// Whether the direction is orthogonal to no edge of the decomposition.
  bool admits(RowView direction) const;
  /// Fixes a direction that it admits, before any call of `series`.
  void look_along(RowView direction);

  /// Returns the function for the apex `numerators` / index, times τ^k and `denominator()`, up to degree k. It is
  /// remembered.
  const Series& series(const Row& numerators, Budget& budget, Reservation& memory);
  void forget() { known_.clear(); }
  const FastInt& denominator() const { return denominator_; }

 private:
  /// Holds what a unimodular cone with its apex at 0 adds to `series`, times the number of cones: `todd` / `divisor`.
  struct Term {
    Row speeds;  // Each is direction·edge.
    Series todd;
    FastInt divisor;
  };

  Frame frame_;
  std::vector<SignedFrame> cones_;
  std::vector<Term> terms_;
  FastInt denominator_;
  std::map<Row, Series> known_;
};

}  // namespace jugada::lattice
