#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/core/fast_int.hpp"

namespace jugada::patterns {

/// Represents the integers from `low` to `high`. An absent end is no bound.
struct Range {
  std::optional<FastInt> low;
  std::optional<FastInt> high;

  bool is_single() const { return low && low == high; }
  bool contains(const FastInt& number) const { return (!low || *low <= number) && (!high || number <= *high); }
  friend bool operator==(const Range&, const Range&) = default;
};

/// Represents a set of integers that is a finite union of ranges.
class Ranges {
 public:
  Ranges() = default;
  /// The parts may be empty, overlap and come in any order.
  explicit Ranges(std::vector<Range> parts);
  Ranges(const Range& range) : Ranges(std::vector{range}) {}

  static Ranges only(const FastInt& number) { return Range{number, number}; }
  static Ranges of(const std::vector<FastInt>& numbers);

  /// They ascend, and no two touch.
  const std::vector<Range>& parts() const { return parts_; }
  bool empty() const { return parts_.empty(); }
  bool contains(const FastInt& number) const;
  bool includes(const Ranges& other) const { return (other & *this) == other; }
  /// Requires some member.
  Range hull() const { return {parts_.front().low, parts_.back().high}; }
  /// Returns nothing if there are more than `most`.
  std::optional<std::vector<FastInt>> members(std::size_t most) const;

  Ranges shifted(const FastInt& amount) const;
  Ranges mirrored() const;
  /// These return the x for which factor * x, or x / divisor rounded down, is a member. They require a positive number.
  Ranges before_multiplying(const FastInt& factor) const;
  Ranges before_dividing(const FastInt& divisor) const;
  /// Returns the remainders of the members. Requires modulus >= 1.
  Ranges modulo(const FastInt& modulus) const;

  Ranges operator~() const;
  friend Ranges operator&(const Ranges& a, const Ranges& b);
  friend Ranges operator|(const Ranges& a, const Ranges& b);
  friend bool operator==(const Ranges&, const Ranges&) = default;

 private:
  std::vector<Range> parts_;
};

}  // namespace jugada::patterns
