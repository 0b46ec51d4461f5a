#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/lattice/polyhedron.hpp"

namespace jugada::lattice {

/// Represents a polytope as the ways to pay a total with coins, each of which may be limited: one whose sides bound
/// single coordinates, and one linear form.
class Totals {
 public:
  /// Returns nothing for any other polytope, and if the table of totals would be too long.
  static std::optional<Totals> of(const Polyhedron& polyhedron);

  /// Returns the units of work that `count` takes.
  double cost() const { return 2 * static_cast<double>(coins_.size() + 1) * static_cast<double>(highest_ + 1); }
  Int count(Budget& budget) const;

 private:
  struct Coin {
    std::int64_t value = 0;
    std::int64_t too_many = 0;  // This total takes one more of it than is allowed.
  };

  std::vector<Coin> coins_;
  std::int64_t lowest_ = 0;
  std::int64_t highest_ = 0;
  Int copies_ = 1;  // It counts the values of the coordinates that the form does not have.
};

}  // namespace jugada::lattice
