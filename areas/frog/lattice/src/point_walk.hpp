#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "vertices.hpp"

namespace jugada::lattice {

/// Counts the integer points of a polytope row by row, in machine words. It works in a basis along which the polytope
/// is about as wide one way as another, and keeps each coordinate within the shadow of the polytope on those so far.
class PointWalk {
 public:
  /// Returns nothing if some number might not fit in a word. Requires a vertex, and two dimensions or more.
  static std::optional<PointWalk> plan(const Sides& sides, std::span<const SimpleVertex> vertices, Budget& budget);

  /// Estimates the units of work that `count` takes, from a few random descents.
  double cost();
  Int count(Budget& budget);

 private:
  /// Holds the sides whose last coordinate is one and the same: for each, its constant and its coefficients up to it.
  struct Level {
    std::vector<std::int64_t> rows;
    std::vector<std::int64_t> values;  // These are the sides' values with only the earlier coordinates put in.
  };

  void put_in(std::size_t axis, std::size_t known);
  std::pair<std::int64_t, std::int64_t> range_of(std::size_t axis) const;
  void walk(std::size_t axis, FastInt& total, Budget& budget);

  std::vector<Level> levels_;
  std::vector<std::int64_t> point_;
};

}  // namespace jugada::lattice
