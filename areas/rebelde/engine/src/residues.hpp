#pragma once

/// Holds the inner loop of the passes: sums and products modulo a prime below 2^31, at several points side by side.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "routes.hpp"

namespace jugada::rebelde {

inline constexpr std::size_t kPoints = 16;
using Residue = std::uint32_t;
struct alignas(64) Values : std::array<Residue, kPoints> {};

/// Holds a factor for each point, and beside it Shoup's quotient, which spares a product its division.
struct Factors {
  Values values;
  Values quotients;
};

struct Product {
  std::span<const Routes::Edge> edges;
  bool overwrites = false;           // The targets count as 0.
  const Factors* factors = nullptr;  // Null stands for 1.
  Residue prime = 0;
};

/// Adds, along each edge, the values at one end times the factors to those at the other.
void add_along(const Product& product, const Values* from, Values* to);
/// Does the same with no vector instruction.
void add_along_plainly(const Product& product, const Values* from, Values* to);

}  // namespace jugada::rebelde
