#pragma once

#include <cstddef>
#include <span>

#include "jugada/core/int.hpp"

namespace jugada {

/// Adds up the decimal digits of some numbers, perhaps one too many for each, and throws `LimitReached` past a total.
/// It bounds the work that no `Budget` watches: parsing a text, and writing out a list.
class DigitTally {
 public:
  static constexpr std::size_t kMostInAText = 10'000'000;
  static constexpr std::size_t kMostInAList = 100'000'000;

  explicit DigitTally(std::size_t most = kMostInAList) : most_(most) {}

  void add(const Int& number);
  void add(const Rational& number);
  void add(std::span<const Int> numbers);

 private:
  std::size_t most_;
  std::size_t digits_ = 0;
};

}  // namespace jugada
