#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "cells.hpp"
#include "jugada/lattice/integer_program.hpp"

namespace jugada::frog {

/// Represents all that a frog reaches if it has no walls and no limit: its start, plus the sums of its jumps.
class Semigroup {
 public:
  Semigroup(const Frog& frog, Budget& budget);

  const std::vector<Vector>& jumps() const { return jumps_; }
  const Vector& start() const { return start_; }
  std::size_t dimension() const { return start_.size(); }

  Regime regime() const;
  /// Returns the integer combinations of the jumps.
  const lattice::Lattice& sums() const { return sums_; }
  /// Returns the facets c·p >= 0 of the cone of the jumps.
  const std::vector<Vector>& facets() const { return facets_; }
  /// Returns that cone, with its apex at the start.
  Polyhedron cone() const;
  /// Returns the cells that meet it, as they are.
  Cells within_cone(Cells cells) const;
  /// Returns a form that is 0 on the reversible jumps and positive on the others.
  const Vector& height() const { return height_; }
  /// Returns the indices of the reversible jumps, the zero jump among them.
  const std::vector<std::size_t>& reversible() const { return reversible_; }
  /// Returns a short basis of the lattice of the reversible jumps.
  std::vector<Vector> lines() const;
  /// Returns the index of the lowest jump on each edge of the cone, which is taken modulo its lines.
  std::vector<std::size_t> edges() const;

  /// Returns jumps that add up to zero: exactly the reversible ones.
  Combination loop() const;
  /// Returns jumps that add up to `move`, if there are any.
  std::optional<Combination> trip(const Vector& move, lattice::Goal goal) const;

  /// Returns the reachable points, each once. They are found on the first call, which may be `LimitReached`.
  const std::vector<lattice::Family>& families();
  /// Returns the start plus the whole lattice, which holds them.
  lattice::Family coset() const;

 private:
  std::vector<std::size_t> rising_jumps() const;
  std::vector<Vector> reversible_jumps() const;
  std::vector<Vector> generators(const std::vector<Vector>& lines) const;

  std::vector<Vector> jumps_;
  Vector start_;
  Budget& budget_;
  lattice::Lattice sums_;
  std::vector<Vector> facets_;
  std::vector<Vector> equations_;
  Vector height_;
  std::vector<std::size_t> reversible_;
  std::vector<lattice::Family> families_;
};

/// Returns where the counted points lie in the semigroup of the `unlimited` frog: with the clock at the limit, or
/// anywhere if there is none.
Polyhedron arrivals(const Frog& frog, const Semigroup& semigroup);

}  // namespace jugada::frog
