#include <algorithm>
#include <functional>

#include "jugada/core/error.hpp"
#include "jugada/frog/count.hpp"

namespace jugada::frog {
namespace {

bool keeps_invariants(const GroupProof& proof, const Vector& move) {
  return std::ranges::all_of(proof.invariants, [&](const lattice::Congruence& rule) { return rule.holds_for(move); });
}

Vector displacement(const Problem& problem, const lattice::Combination& trip) {
  Vector sum(problem.start.size());
  for (const auto& [jump, times] : trip) {
    ensure(jump < problem.jumps.size() && times > 0, "a trip takes real jumps, a positive number of times");
    lattice::add_multiple(sum, times, problem.jumps[jump]);
  }
  return sum;
}

/// Of one or two vectors on the line or in the plane: the length or the area that they span, in integer points.
Int volume(const std::vector<RoundTrip>& basis) {
  if (basis.size() == 2) {
    return abs(basis[0].vector[0] * basis[1].vector[1] - basis[0].vector[1] * basis[1].vector[0]);
  }
  return basis.empty() ? Int(1) : Int(gcd(basis[0].vector.front(), basis[0].vector.back()));
}

/// Whether the move is an integer combination of the basis, by Cramer's rule.
bool is_spanned(const std::vector<RoundTrip>& basis, const Vector& move) {
  if (basis.size() == 2) {
    return volume({{move}, basis[1]}) % volume(basis) == 0 && volume({basis[0], {move}}) % volume(basis) == 0;
  }
  const bool is_parallel = !basis.empty() && (move.size() == 1 || volume({basis[0], {move}}) == 0);
  return lattice::is_zero(move) || (is_parallel && volume({{move}}) % volume(basis) == 0);
}

}  // namespace

void verify(const Problem& problem, const GroupProof& proof) {
  ensure(volume(proof.converse) != 0, "the converse is a basis");
  for (const Vector& jump : problem.jumps) {
    ensure(keeps_invariants(proof, jump), "every jump keeps the invariants");
    ensure(is_spanned(proof.converse, jump), "every jump is in the lattice of the converse");
  }
  for (const RoundTrip& trip : proof.converse) {
    ensure(displacement(problem, trip.plus) == trip.vector, "a trip ends at its vector");
    ensure(displacement(problem, trip.minus) == lattice::negated(trip.vector), "a trip ends at the opposite vector");
  }
  Int moduli = 1;
  std::size_t equations = 0;
  for (const lattice::Congruence& rule : proof.invariants) {
    moduli *= rule.modulus == 0 ? Int(1) : rule.modulus;
    equations += rule.modulus == 0 ? 1 : 0;
  }
  ensure(equations + proof.converse.size() == problem.start.size() && moduli == volume(proof.converse),
         "the invariants leave as few points as the converse reaches");
}

void verify(const Problem& problem, const CountAnswer& answer, const std::vector<Vector>& points) {
  ensure(answer.points == to_int(std::ssize(points)), "the list is as long as the count");
  ensure(std::ranges::adjacent_find(points, std::greater_equal()) == points.end(), "the list ascends");
  for (const Vector& point : points) {
    Vector move = point;
    lattice::add_multiple(move, -1, problem.start);
    ensure(problem.region.contains(point) && is_spanned(answer.proof.converse, move), "a listed point is counted");
  }
}

}  // namespace jugada::frog
