#include "semigroup.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "jugada/lattice/cone.hpp"

namespace jugada::frog {
namespace {

using lattice::dot;

/// In a group, longer jumps than this are combined by linear algebra, with no search for few of them.
constexpr std::size_t kShortJumpBits = 10;

bool is_long(const Vector& jump) {
  return std::ranges::any_of(jump, [](const Int& entry) { return bit_length(entry) > kShortJumpBits; });
}

}  // namespace

Semigroup::Semigroup(const Frog& frog, Budget& budget)
    : jumps_(frog.jumps),
      start_(frog.start),
      budget_(budget),
      sums_(jumps_, dimension(), budget),
      height_(dimension()) {
  lattice::Cone dual = lattice::dual_cone(lattice::Matrix(jumps_, dimension()), budget);
  facets_ = std::move(dual.rays);
  equations_ = std::move(dual.lines);
  std::ranges::sort(facets_, std::greater());
  std::ranges::for_each(facets_, [&](const Vector& facet) { lattice::add_multiple(height_, 1, facet); });
  lattice::Row primitive = lattice::to_row(height_);
  lattice::make_primitive(primitive);
  height_ = lattice::to_vector(primitive);
  for (std::size_t index = 0; index < jumps_.size(); ++index) {
    if (dot(height_, jumps_[index]) == 0) {
      reversible_.push_back(index);
    }
  }
}

Regime Semigroup::regime() const {
  if (facets_.empty()) {
    return Regime::group;
  }
  const auto is_zero = [&](std::size_t index) { return lattice::is_zero(jumps_[index]); };
  return std::ranges::all_of(reversible_, is_zero) ? Regime::pointed : Regime::mixed;
}

Polyhedron Semigroup::cone() const {
  Polyhedron cone{dimension()};
  for (const Vector& facet : facets_) {
    cone.cut({facet, -dot(facet, start_)});
  }
  for (const Vector& equation : equations_) {
    cone.cut(equation, {dot(equation, start_), dot(equation, start_)});
  }
  return cone;
}

Cells Semigroup::within_cone(Cells cells) const {
  if (const Polyhedron whole = cone(); !whole.sides.empty()) {
    std::erase_if(cells, [&](const Cell& cell) { return intersection(cell, whole).polyhedron.is_empty(budget_); });
  }
  return cells;
}

std::vector<Vector> Semigroup::reversible_jumps() const {
  std::vector<Vector> jumps(reversible_.size());
  std::ranges::transform(reversible_, jumps.begin(), [&](std::size_t index) { return jumps_[index]; });
  return jumps;
}

std::vector<Vector> Semigroup::lines() const {
  return facets_.empty() ? sums_.short_basis(budget_)
                         : lattice::Lattice(reversible_jumps(), dimension(), budget_).short_basis(budget_);
}

/// Returns the jumps that are not reversible, lowest first.
std::vector<std::size_t> Semigroup::rising_jumps() const {
  std::vector<std::pair<Int, std::size_t>> by_height;
  for (std::size_t index = 0; index < jumps_.size(); ++index) {
    if (Int height = dot(height_, jumps_[index]); height > 0) {
      by_height.emplace_back(std::move(height), index);
    }
  }
  std::ranges::sort(by_height);
  std::vector<std::size_t> indices(by_height.size());
  std::ranges::transform(by_height, indices.begin(), [](const auto& entry) { return entry.second; });
  return indices;
}

std::vector<std::size_t> Semigroup::edges() const {
  // A jump is on an edge when no other lies on all of its facets and on more.
  using Face = std::pair<std::vector<std::size_t>, std::size_t>;
  std::vector<Face> faces;
  for (const std::size_t index : rising_jumps()) {
    budget_.spend(32 * facets_.size() + 8 * faces.size());
    std::vector<std::size_t> on;
    for (std::size_t facet = 0; facet < facets_.size(); ++facet) {
      if (dot(facets_[facet], jumps_[index]) == 0) {
        on.push_back(facet);
      }
    }
    if (std::ranges::none_of(faces, [&](const Face& face) { return std::ranges::includes(face.first, on); })) {
      std::erase_if(faces, [&](const Face& face) { return std::ranges::includes(on, face.first); });
      faces.emplace_back(std::move(on), index);
    }
  }
  std::vector<std::size_t> indices(faces.size());
  std::ranges::transform(faces, indices.begin(), &Face::second);
  return indices;
}

Combination Semigroup::loop() const {
  const std::vector<Vector> jumps = reversible_jumps();
  Vector back(dimension());
  std::ranges::for_each(jumps, [&](const Vector& jump) { lattice::add_multiple(back, -1, jump); });
  Combination loop;
  if (!jumps.empty()) {
    const lattice::ConicCombination way = lattice::conic_combination(jumps, back, budget_).value();
    for (std::size_t place = 0; place < jumps.size(); ++place) {
      loop[reversible_[place]] = way.multiple + way.weights[place];
    }
  }
  return loop;
}

std::optional<Combination> Semigroup::trip(const Vector& move, lattice::Goal goal) const {
  std::optional<Combination> way = sums_.express(move);
  if (!way) {
    return std::nullopt;
  }
  if (goal == lattice::Goal::fewest || !facets_.empty() || std::ranges::none_of(jumps_, is_long)) {
    return lattice::natural_combination(jumps_, move, goal, budget_);
  }
  // Enough laps of the loop leave no jump taken a negative number of times.
  const Combination lap = loop();
  Int laps = 0;
  for (const auto& [index, times] : *way) {
    laps = std::max(laps, ceil_div(-times, lap.at(index)));
  }
  for (const auto& [index, times] : lap) {
    (*way)[index] += laps * times;
  }
  std::erase_if(*way, [](const auto& term) { return term.second == 0; });
  return way;
}

/// Returns the edges and then the other rising jumps, less those that are plainly a sum of two, up to the lines.
std::vector<Vector> Semigroup::generators(const std::vector<Vector>& lines) const {
  const lattice::Lattice level(lines, dimension(), budget_);
  const std::vector<std::size_t> first = edges();
  std::vector<Vector> kept(first.size());
  std::ranges::transform(first, kept.begin(), [&](std::size_t index) { return jumps_[index]; });
  std::set<Vector> seen{Vector(dimension())};
  for (const std::size_t index : rising_jumps()) {
    budget_.spend(256 * kept.size());
    const auto completes = [&](const Vector& part) {
      return seen.contains(level.reduce(lattice::difference(jumps_[index], part)));
    };
    if (kept.size() <= lattice::kMostGenerators && std::ranges::none_of(kept, completes)) {
      kept.push_back(jumps_[index]);
    }
    seen.insert(level.reduce(jumps_[index]));
  }
  return kept;
}

const std::vector<lattice::Family>& Semigroup::families() {
  if (families_.empty()) {
    const std::vector<Vector> level = lines();
    families_ = lattice::decompose(generators(level), level, dimension(), budget_);
    const lattice::Row start = lattice::to_row(start_);
    for (lattice::Family& family : families_) {
      for (std::size_t row = 0; row < family.offsets.rows(); ++row) {
        lattice::add_multiple(family.offsets[row], 1, start);
      }
    }
  }
  return families_;
}

lattice::Family Semigroup::coset() const {
  return {.offsets = lattice::Matrix({start_}, dimension()), .lines = sums_.short_basis(budget_)};
}

Polyhedron arrivals(const Frog& frog, const Semigroup& semigroup) {
  Polyhedron polyhedron{semigroup.dimension()};
  if (frog.limit) {
    const Vector clock = lattice::unit_vector(semigroup.dimension(), frog.dimension());
    const Int jumps = frog.limit->jumps.value_or(0);
    const int slope = frog.limit->jumps ? 0 : 1;
    polyhedron.cut({clock, -jumps, -slope});
    polyhedron.cut({lattice::negated(clock), jumps, slope});
  }
  return polyhedron;
}

}  // namespace jugada::frog
