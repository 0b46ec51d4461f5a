#include "jugada/frog/frog.hpp"

#include <algorithm>

namespace jugada::frog {

bool Places::contains(const Vector& point) const {
  return region ? region->contains(point) : std::ranges::binary_search(points, point);
}

bool Frog::allows(const Vector& point) const { return (!stay || stay->contains(point)) && !avoid.contains(point); }

Frog with_clock(Frog frog, bool may_rest) {
  if (may_rest && std::ranges::none_of(frog.jumps, lattice::is_zero)) {
    frog.jumps.emplace_back(frog.dimension());
  }
  std::ranges::for_each(frog.jumps, [](Vector& jump) { jump.emplace_back(1); });
  frog.start.emplace_back(0);
  frog.limit.reset();
  return frog;
}

Frog unlimited(const Frog& frog) { return frog.limit ? with_clock(frog, !frog.limit->is_exact) : frog; }

Vector move_to(const Frog& frog, const Vector& target) {
  Vector move = lattice::difference(target, frog.start);
  return frog.limit ? lattice::extended(std::move(move), frog.limit->jumps.value()) : move;
}

std::vector<Vector> unit_steps(std::size_t dimension) {
  std::vector<Vector> steps;
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    for (const int sign : {1, -1}) {
      steps.emplace_back(dimension)[axis] = sign;
    }
  }
  return steps;
}

}  // namespace jugada::frog
