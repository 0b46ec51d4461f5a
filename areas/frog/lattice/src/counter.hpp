#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "corner.hpp"
#include "system.hpp"

namespace jugada::lattice {

/// Represents a sum of periodic polynomials in n. Each period has a polynomial for each residue, from the constant
/// term up.
using PeriodicSum = std::map<std::size_t, std::vector<std::vector<Rational>>>;

/// Counts the integer points of a bounded system, over all its offsets, for any n >= 0. By Brion's theorem, their
/// generating function is the sum of those of the cones at the vertices. Every offset has the same normals, so a cone
/// is decomposed once; and the offsets that put its apex in one place modulo the integers share one evaluation. Side i
/// is moved outwards by ε^i, which adds no integer point and leaves each vertex on as few sides as can be.
class Counter {
 public:
  static constexpr std::size_t kMostDimensions = 9;

  Counter(const System& system, const Matrix& offsets, Budget& budget);
  /// Returns the same as `at(0)`, but holds only `most_classes` places of an apex at a time.
  static Int count(const System& system, const Matrix& offsets, Budget& budget, std::size_t most_classes = 1 << 16);

  Int at(const FastInt& n);
  /// Adds the n at which some vertex appears or vanishes.
  void add_changes(std::set<FastInt>& changes) const;
  /// Adds the count as a function, exact between the changes that surround `near`.
  /// Returns false, with the sum spoiled, if some vertex has a period above `longest`.
  bool add_expansion(const FastInt& near, std::size_t longest, PeriodicSum& sum);

 private:
  /// Represents the values of n from `first` to `last`, or from `first` on if `last` is negative.
  struct Lifetime {
    FastInt first;
    FastInt last = -1;

    bool contains(const FastInt& n) const { return first <= n && (last < 0 || n <= last); }
    friend auto operator<=>(const Lifetime&, const Lifetime&) = default;
  };
  /// Maps each apex modulo the integers to the sum of e^(τ * direction·q) over the integer parts q.
  using Classes = std::map<Row, Series>;

  struct Vertex {
    Corner corner;
    Matrix apex;        // Row i times (p, n, 1) is coordinate i, times the index.
    Matrix conditions;  // It is a vertex when each row, times (p, n, 1), is not negative.
    std::map<Row, std::map<Lifetime, Series>> classes;
  };

  struct Unsorted {};
  Counter(Unsorted /*tag*/, const System& system, const Matrix& offsets, Budget& budget);

  void find_vertices(const Frame& frame, std::vector<std::size_t>& sides, std::size_t next_side);
  void consider(const Frame& frame, const std::vector<std::size_t>& sides);
  static bool find_lifetime(const Matrix& conditions, RowView offset, Lifetime& lifetime);
  void choose_direction();
  /// Sorts the offsets from row `first` on, until the vertex has `most` classes. Returns the first row left.
  std::size_t sort_offsets(Vertex& vertex, std::size_t first, std::size_t most, Reservation& memory);
  Classes classes_at(const Vertex& vertex, const FastInt& n);
  /// Returns the vertex's function at n, less a factor e^(τ * `position`).
  Series series_at(Vertex& vertex, const Classes& classes, const FastInt& n, FastInt& position, Reservation& memory);
  /// Returns what the classes that the vertex holds add to the count.
  Rational share_at(Vertex& vertex, const FastInt& n, Reservation& memory);

  const System system_;
  const Matrix& offsets_;
  Budget& budget_;
  Reservation memory_;
  Row lowest_;  // These bound the box of the offsets.
  Row highest_;
  Row direction_;
  std::vector<Vertex> vertices_;
};

}  // namespace jugada::lattice
