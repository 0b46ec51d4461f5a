#pragma once

/// A proof says what a frog with no walls reaches, and why. Every vector is taken from the start.

#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/frog/frog.hpp"

namespace jugada::frog {

/// Represents a vector, and how many times to take each jump to move by it and by its opposite. Every count is
/// positive.
struct RoundTrip {
  Vector vector;
  Combination plus;
  Combination minus;
};

/// Describes the points that keep the invariants and the inequalities, and that no jumps add up to.
struct Holes {
  /// Represents a hole, and the jumps of which any multiples can be added to it without leaving the holes.
  struct Family {
    Vector point;
    std::vector<std::size_t> rays;
  };
  /// Represents a point of the parallelepiped of the edges, and the first reachable points that it leads to along them.
  struct Class {
    Vector base;
    std::vector<Combination> corners;
  };

  /// Holds the lowest jump on each edge of the cone. If they are independent, as they always are in the plane, the
  /// holes come as disjoint families, up to the lattice of the reversible jumps; otherwise only a few near the start
  /// are given.
  std::vector<std::size_t> edges;
  bool has_families = false;
  Int class_count;
  std::vector<Class> classes;  // Holds all of them, or none if they are many.
  std::vector<Family> first;   // Holds the lowest, and is empty exactly if there is no hole.
  Int single_count;            // Counts the families with no ray.
  Int endless_count;           // Counts the other families.
};

struct Proof {
  /// The proof speaks of this frog, which under a limit is the one `with_clock`.
  Frog frog;
  Regime regime = Regime::group;
  std::vector<lattice::Congruence> invariants;  // They define the lattice of the jumps.
  std::vector<Vector> basis;                    // It is a short basis of that lattice.
  /// The trips go along a short basis of the lattice of the reversible jumps.
  std::vector<RoundTrip> converse;
  std::vector<Vector> inequalities;  // These are the facets c·p >= 0 of the cone of the jumps.
  Vector height;                     // It is 0 on the reversible jumps and positive on the others.
  Holes holes;
};

Proof prove(const Frog& frog, Budget& budget);

}  // namespace jugada::frog
