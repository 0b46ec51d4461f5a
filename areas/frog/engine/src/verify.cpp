#include "jugada/frog/verify.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <set>
#include <utility>

#include "jugada/core/error.hpp"

namespace jugada::frog {
namespace {

using Kind = Reason::Kind;
using lattice::dot;

/// Returns the determinant up to its sign, by Bareiss's elimination.
Int determinant(std::vector<Vector> rows) {
  Int previous = 1;
  for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
    const auto place = rows.begin() + static_cast<std::ptrdiff_t>(pivot);
    const auto usable = std::find_if(place, rows.end(), [&](const Vector& row) { return row[pivot] != 0; });
    if (usable == rows.end()) {
      return 0;
    }
    std::iter_swap(place, usable);
    for (std::size_t row = pivot + 1; row < rows.size(); ++row) {
      for (std::size_t column = pivot + 1; column < rows.size(); ++column) {
        rows[row][column] =
            (rows[row][column] * rows[pivot][pivot] - rows[row][pivot] * rows[pivot][column]) / previous;
      }
    }
    previous = rows[pivot][pivot];
  }
  return previous;
}

void verify_walk(const Frog& frog, const Vector& target, const ReachAnswer& answer) {
  ensure(displacement(frog.jumps, *answer.steps) == lattice::difference(target, frog.start),
         "the steps end at the target");
  const Int used = lattice::total_of(*answer.steps);
  ensure(!frog.limit || used == frog.limit->jumps || (!frog.limit->is_exact && used < frog.limit->jumps),
         "the steps keep to the limit");
  if (!answer.path) {
    ensure(!frog.has_walls() || used >= to_int(kMostListed), "a walk among walls has its path");
    return;
  }
  const std::vector<Vector>& path = *answer.path;
  ensure(to_int(std::ssize(path)) == used + 1 && path.front() == frog.start && path.back() == target,
         "the path goes from the start to the target");
  const std::set<Vector> jumps(frog.jumps.begin(), frog.jumps.end());
  for (std::size_t place = 1; place < path.size(); ++place) {
    ensure(frog.allows(path[place]) && jumps.contains(lattice::difference(path[place], path[place - 1])),
           "the path is made of jumps to allowed points");
  }
}

void verify_pen(const Frog& frog, const Vector& target, const Reason& reason) {
  const auto holds = [&](const Vector& point) { return std::ranges::binary_search(*reason.pen, point); };
  ensure(holds(target) == reason.pens_target && holds(frog.start) != reason.pens_target, "the pen holds just one end");
  for (const Vector& point : *reason.pen) {
    for (const Vector& jump : frog.jumps) {
      Vector next = point;
      lattice::add_multiple(next, reason.pens_target ? -1 : 1, jump);
      ensure(holds(next) || !frog.allows(next), "no allowed jump crosses the border of the pen");
    }
  }
}

void verify_form(const Frog& frog, const Vector& target, const Reason& reason) {
  std::vector<Vector> jumps = frog.jumps;
  Vector move = lattice::difference(target, frog.start);
  if (frog.limit) {
    if (!frog.limit->is_exact) {
      jumps.emplace_back(frog.dimension());
    }
    std::ranges::for_each(jumps, [](Vector& jump) { jump.emplace_back(1); });
    move.push_back(frog.limit->jumps.value());
  }
  const Vector& form = reason.coefficients;
  ensure(form.size() == move.size(), "the form has a coefficient for each coordinate");
  if (reason.kind == Kind::congruence) {
    const auto keeps = [&](const Vector& step) { return lattice::Congruence{form, reason.modulus}.holds_for(step); };
    ensure(std::ranges::all_of(jumps, keeps) && !keeps(move),
           "every jump keeps the congruence, and the target does not");
    return;
  }
  ensure(std::ranges::all_of(jumps, [&](const Vector& jump) { return dot(form, jump) >= 0; }),
         "no jump lowers the form");
  ensure((dot(form, move) < 0) == (reason.kind == Kind::inequality),
         "the form is lower at the target, unless it is a hole");
  if (reason.kind == Kind::hole) {
    ensure(lattice::is_zero(displacement(jumps, reason.loop)), "the loop closes");
    for (std::size_t index = 0; index < jumps.size(); ++index) {
      ensure((dot(form, jumps[index]) == 0) == reason.loop.contains(index),
             "the loop has the jumps that keep the form");
    }
  }
}

}  // namespace

Vector displacement(const std::vector<Vector>& jumps, const Combination& trip) {
  Vector sum(jumps.front().size());
  for (const auto& [jump, times] : trip) {
    ensure(jump < jumps.size() && times > 0, "a trip takes real jumps, a positive number of times");
    lattice::add_multiple(sum, times, jumps[jump]);
  }
  return sum;
}

Int volume_of(const std::vector<Vector>& basis) {
  const std::size_t dimension = basis.empty() ? 0 : basis.front().size();
  Int volume = 0;
  for (unsigned columns = 0; columns < 1U << dimension; ++columns) {
    if (std::popcount(columns) == std::ssize(basis)) {
      std::vector<Vector> minor(basis.size());
      for (std::size_t axis = 0; axis < dimension; ++axis) {
        for (std::size_t row = 0; row < basis.size() && (columns >> axis & 1) != 0; ++row) {
          minor[row].push_back(basis[row][axis]);
        }
      }
      volume = gcd(volume, determinant(minor));
    }
  }
  return volume;
}

void verify(const Proof& proof) {
  const std::vector<Vector>& jumps = proof.frog.jumps;
  const auto is_candidate = [&](const Vector& move) {
    return std::ranges::all_of(proof.invariants, [&](const auto& rule) { return rule.holds_for(move); }) &&
           std::ranges::all_of(proof.inequalities, [&](const Vector& facet) { return dot(facet, move) >= 0; });
  };
  ensure(std::ranges::all_of(jumps, is_candidate), "every jump keeps the invariants and the inequalities");
  std::vector<Vector> both_ways;
  for (const RoundTrip& trip : proof.converse) {
    ensure(displacement(jumps, trip.plus) == trip.vector, "a trip ends at its vector");
    ensure(displacement(jumps, trip.minus) == lattice::negated(trip.vector), "a trip ends at the opposite vector");
    both_ways.push_back(trip.vector);
  }
  ensure(proof.regime != Regime::group || both_ways == proof.basis, "a group moves both ways along the whole basis");
  Int moduli = 1;
  std::size_t equations = 0;
  for (const lattice::Congruence& rule : proof.invariants) {
    moduli *= rule.modulus == 0 ? Int(1) : rule.modulus;
    equations += rule.modulus == 0 ? 1 : 0;
  }
  ensure(equations + proof.basis.size() == proof.frog.dimension() && moduli == volume_of(proof.basis),
         "the invariants leave as few points as the basis reaches");
  for (const Holes::Family& hole : proof.holes.first) {
    ensure(is_candidate(hole.point), "a hole keeps the invariants and the inequalities");
  }
}

void verify(const Frog& frog, const Region& region, const CountAnswer& answer, const std::vector<Vector>& points) {
  ensure(answer.points == to_int(std::ssize(points)), "the list is as long as the count");
  ensure(std::ranges::adjacent_find(points, std::greater_equal()) == points.end(), "the list ascends");
  for (const Vector& point : points) {
    ensure(region.contains(point) && frog.allows(point), "a listed point is in the region, and on no wall");
  }
}

void verify(const Frog& frog, const Vector& target, const ReachAnswer& answer) {
  const Reason& reason = answer.reason;
  if (answer.steps) {
    verify_walk(frog, target, answer);
  } else if (reason.kind != Kind::enclosed && reason.kind != Kind::search) {
    verify_form(frog, target, reason);
  } else {
    ensure(frog.has_walls() && (reason.kind == Kind::enclosed || frog.limit), "only walls call for a search");
    if (reason.pen) {
      verify_pen(frog, target, reason);
    }
  }
}

void verify(const Frog& frog, const PathsAnswer& answer) {
  ensure(answer.loop.empty() ||
             (lattice::is_zero(displacement(frog.jumps, answer.loop)) && frog.allows(answer.loop_start)),
         "the loop closes, at an allowed point");
}

}  // namespace jugada::frog
