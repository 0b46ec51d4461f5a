#include "jugada/frog/proof.hpp"

#include "contract.hpp"
#include "holes.hpp"
#include "jugada/core/error.hpp"

namespace jugada::frog {

Proof prove(const Frog& frog, Budget& budget) {
  expect_valid(frog, true);
  Proof proof{.frog = unlimited(frog)};
  Semigroup semigroup({.jumps = proof.frog.jumps, .start = Vector(proof.frog.dimension())}, budget);
  proof.regime = semigroup.regime();
  proof.invariants = semigroup.sums().congruences(budget);
  proof.basis = semigroup.sums().short_basis(budget);
  proof.inequalities = semigroup.facets();
  proof.height = semigroup.height();
  const auto trip = [&](const Vector& move) { return semigroup.trip(move, lattice::Goal::any); };
  for (const Vector& line : semigroup.lines()) {
    proof.converse.push_back({line, trip(line).value(), trip(lattice::negated(line)).value()});
  }
  if (proof.regime != Regime::group) {
    proof.holes = find_holes(semigroup, budget);
    ensure(proof.holes.first.empty() || !trip(proof.holes.first.front().point), "no jumps add up to a hole");
  }
  return proof;
}

}  // namespace jugada::frog
