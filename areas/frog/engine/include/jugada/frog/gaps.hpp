#pragma once

/// A gap is an amount that some coins cannot pay: an integer >= 0 that a frog on the line never reaches.

#include <array>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/frog/frog.hpp"

namespace jugada::frog {

/// With three coins a < b <= c, the least amounts of the classes modulo a are the b*i + c*k with 0 <= i < width and
/// 0 <= k < height, less those that have both i >= notch[0] and k >= notch[1]. Two coins are three with b = c.
struct LShape {
  Int width;
  Int height;
  std::array<Int, 2> notch;
};

struct GapsAnswer {
  struct Figures {
    Int frobenius;  // It is the largest gap, or -1.
    Int count;
    Int sum;
  };

  std::vector<Int> coins;  // They ascend, and leave out 0 and the multiples of the first.
  Int divisor;             // It is the gcd of the coins.
  /// They are absent if the gaps are infinitely many, which is when the divisor is not 1.
  std::optional<Figures> figures;
  std::optional<LShape> shape;  // It is present for two or three coins.
};

inline constexpr std::int64_t kLargestLeastCoin = 100'000'000;

/// Requires a frog on the line whose jumps and start are not negative. Up to three coins take time polynomial in their
/// digits. More take `a` steps each, where `a` is the least; above `kLargestLeastCoin` that is `LimitReached`.
GapsAnswer gaps(const Frog& frog, Budget& budget);

/// Returns the least sum of coins in each class modulo the first. Requires ascending coins with gcd 1, the first below
/// 2^31.
std::vector<Int> least_amounts(const std::vector<Int>& coins, Budget& budget);

/// Returns the gaps in ascending order. More than `kMostListed` is `LimitReached`.
std::vector<Int> list_gaps(const Frog& frog, const GapsAnswer& answer, Budget& budget);

}  // namespace jugada::frog
