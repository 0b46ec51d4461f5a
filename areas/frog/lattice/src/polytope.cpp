#include "polytope.hpp"

#include <algorithm>
#include <limits>

#include "cone_sum.hpp"
#include "counter.hpp"
#include "equations.hpp"
#include "jugada/core/attempt.hpp"
#include "point_walk.hpp"
#include "totals.hpp"

namespace jugada::lattice {
namespace {

/// So much work takes a millisecond or two, and is not worth a search for a better way.
constexpr double kTrifle = 800'000;
/// A count of more bits takes so many primes that exact arithmetic is quicker.
constexpr std::size_t kMostBitsByPrimes = 400;

/// Returns the number of integer points in a box around the vertices.
Int box_volume(const std::vector<SimpleVertex>& vertices) {
  Int volume = 1;
  for (std::size_t axis = 0; axis < vertices.front().apex.size(); ++axis) {
    Row values;
    std::ranges::for_each(
        vertices, [&](const SimpleVertex& vertex) { values.push_back(vertex.apex[axis] / vertex.frame.index); });
    volume *= (std::ranges::max(values) - std::ranges::min(values) + 1).exact();
  }
  return volume;
}

bool is_huge(const Polyhedron& polyhedron) {
  return polyhedron.dimension <= Counter::kMostDimensions &&
         std::ranges::any_of(polyhedron.sides, [&](const Inequality& side) {
           return bit_length(side.constant) * polyhedron.dimension > kMostBitsByPrimes;
         });
}

}  // namespace

Int count_polytope(Polyhedron polyhedron, Budget& budget) {
  constexpr double kNever = std::numeric_limits<double>::infinity();
  const std::optional<Totals> totals = Totals::of(polyhedron);
  const double table_cost = totals ? totals->cost() : kNever;
  if (table_cost < kTrifle) {
    return totals->count(budget);
  }
  Row origin(polyhedron.dimension);
  Matrix directions = Matrix::identity(polyhedron.dimension);
  solve_equations(polyhedron, origin, directions, budget);
  if (polyhedron.dimension == 0 || polyhedron.is_empty(budget)) {
    return polyhedron.sides.empty() ? 1 : 0;
  }
  if (is_huge(polyhedron)) {
    const Family all{.offsets = Matrix(1, polyhedron.dimension),
                     .lines = Matrix::identity(polyhedron.dimension).to_vectors()};
    return Counter::count(System(all, polyhedron), all.offsets, budget);
  }

  Reservation memory(budget);
  const Sides sides(polyhedron);
  const std::vector<SimpleVertex> vertices = simple_vertices(sides, budget, memory);
  const auto by_cones = [&, bound = box_volume(vertices)](Budget& share) {
    return count_by_cones(vertices, bound, share);
  };
  const auto is_easy = [](const SimpleVertex& vertex) { return vertex.frame.index <= 4; };
  if (polyhedron.dimension <= 2 || std::ranges::all_of(vertices, is_easy)) {
    return by_cones(budget);
  }
  std::optional<PointWalk> walk = PointWalk::plan(sides, vertices, budget);
  const double walk_cost = walk ? walk->cost() : kNever;
  const double least = std::min(table_cost, walk_cost);
  if (least > 1e15) {
    return by_cones(budget);
  }
  if (const auto count =
          least < kTrifle ? std::nullopt : attempt(budget, static_cast<std::uint64_t>(least / 3), by_cones)) {
    return *count;
  }
  return walk_cost < table_cost ? walk->count(budget) : totals->count(budget);
}

}  // namespace jugada::lattice
