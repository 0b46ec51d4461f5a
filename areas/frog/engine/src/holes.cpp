#include "holes.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>

#include "jugada/frog/count.hpp"

namespace jugada::frog {
namespace {

using lattice::dot;
using lattice::Interval;

constexpr std::size_t kMostCorners = 60;
constexpr std::size_t kMostLooseHoles = 8;

bool dominates(const Vector& high, const Vector& low) { return std::ranges::equal(high, low, std::greater_equal()); }

/// With independent edges, a point of the lattice and the cone is a base plus multiples of the edges, in one way. For
/// each base the reachable multiples are those above some corners, and the holes are the boxes under that staircase.
class Staircases {
 public:
  Staircases(Semigroup& semigroup, Holes& holes, Budget& budget)
      : semigroup_(semigroup),
        holes_(holes),
        budget_(budget),
        level_(semigroup.lines(), semigroup.dimension(), budget) {
    for (const std::size_t edge : holes.edges) {
      gauges_.push_back(
          *std::ranges::find_if(semigroup.facets(), [&](const Vector& c) { return dot(c, jump(edge)) > 0; }));
    }
  }

  void run() {
    Reservation memory(budget_);
    std::map<Vector, std::vector<Vector>> corners;
    for (const lattice::Family& family : semigroup_.families()) {
      for (std::size_t row = 0; row < family.offsets.rows(); ++row) {
        budget_.spend(256 * gauges_.size());
        memory.grow(128 * (gauges_.size() + 1));
        Vector base = lattice::to_vector(family.offsets[row]);
        Vector multiples;
        for (std::size_t axis = 0; axis < gauges_.size(); ++axis) {
          const Vector& edge = jump(holes_.edges[axis]);
          multiples.push_back(floor_div(dot(gauges_[axis], base), dot(gauges_[axis], edge)));
          lattice::add_multiple(base, -multiples.back(), edge);
        }
        std::vector<Vector>& least = corners[level_.reduce(std::move(base))];
        if (std::ranges::none_of(least, [&](const Vector& other) { return dominates(multiples, other); })) {
          std::erase_if(least, [&](const Vector& other) { return dominates(other, multiples); });
          least.push_back(std::move(multiples));
        }
      }
    }
    std::size_t corner_count = 0;
    for (const auto& [base, least] : corners) {
      corner_count += least.size();
      Box box{base};
      split(least, 0, box);
    }
    holes_.class_count = to_int(std::ssize(corners));
    for (const auto& [height, point, rays] : lowest_) {
      holes_.first.push_back({point, rays});
    }
    if (corners.size() <= kMostTableRows && corner_count <= kMostCorners) {
      std::ranges::for_each(corners, [&](const auto& entry) { add_class(entry.first, entry.second); });
    }
  }

 private:
  struct Box {
    Vector corner;
    std::vector<std::pair<std::size_t, Int>> sides;  // Each holds an edge, and how many multiples of it.
    std::vector<std::size_t> rays;
  };

  const Vector& jump(std::size_t index) const { return semigroup_.jumps()[index]; }

  /// The multiples before `axis` are chosen, and they are at least those of each of the corners.
  void split(std::vector<Vector> corners, std::size_t axis, const Box& box) {
    if (axis == gauges_.size()) {
      if (corners.empty()) {
        Int volume = 1;
        std::ranges::for_each(box.sides, [&](const auto& side) { volume *= side.second; });
        (box.rays.empty() ? holes_.single_count : holes_.endless_count) += volume;
        keep_lowest(box, 0, box.corner);
      }
      return;
    }
    budget_.spend(256 * (corners.size() + 1));
    std::ranges::sort(corners, [&](const Vector& a, const Vector& b) { return a[axis] < b[axis]; });
    Int low = 0;
    for (auto next = corners.begin();; low = (*next++)[axis]) {
      const bool is_last = next == corners.end();
      if (is_last || (*next)[axis] > low) {
        Box part = box;
        lattice::add_multiple(part.corner, low, jump(holes_.edges[axis]));
        if (is_last) {
          part.rays.push_back(holes_.edges[axis]);
        } else {
          part.sides.emplace_back(holes_.edges[axis], (*next)[axis] - low);
        }
        split({corners.begin(), next}, axis + 1, part);
      }
      if (is_last) {
        return;
      }
    }
  }

  /// Returns whether the point itself was low enough, which it has to be if any above it is.
  bool keep_lowest(const Box& box, std::size_t side, Vector point) {
    if (side == box.sides.size()) {
      Int height = dot(semigroup_.height(), point);
      if (lowest_.size() == kMostTableRows && height >= std::get<0>(*lowest_.rbegin())) {
        return false;
      }
      lowest_.emplace(std::move(height), level_.reduce(std::move(point)), box.rays);
      if (lowest_.size() > kMostTableRows) {
        lowest_.erase(std::prev(lowest_.end()));
      }
      return true;
    }
    Int done = 0;
    for (; done < box.sides[side].second && keep_lowest(box, side + 1, point); ++done) {
      lattice::add_multiple(point, 1, jump(box.sides[side].first));
    }
    return done > 0;
  }

  void add_class(const Vector& base, std::vector<Vector> corners) {
    Holes::Class& added = holes_.classes.emplace_back(Holes::Class{base});
    std::ranges::sort(corners);
    for (const Vector& multiples : corners) {
      Vector point = base;
      for (std::size_t axis = 0; axis < multiples.size(); ++axis) {
        lattice::add_multiple(point, multiples[axis], jump(holes_.edges[axis]));
      }
      added.corners.push_back(semigroup_.trip(point, lattice::Goal::any).value());
    }
  }

  Semigroup& semigroup_;
  Holes& holes_;
  Budget& budget_;
  lattice::Lattice level_;
  std::vector<Vector> gauges_;  // Holds, for each edge, the facet that does not hold it.
  std::set<std::tuple<Int, Vector, std::vector<std::size_t>>> lowest_;
};

/// If there is a hole, there is one in the parallelepiped of some jumps, since taking whole jumps away from a hole
/// leaves a hole. The holes of a box are counted as a difference, and listed by halving it.
class HoleFinder {
 public:
  HoleFinder(Semigroup& semigroup, Holes& holes, Budget& budget)
      : semigroup_(semigroup), holes_(holes), budget_(budget) {}

  void run() {
    Int longest = 0;
    for (const Vector& jump : semigroup_.jumps()) {
      std::ranges::for_each(jump, [&](const Int& entry) { longest = std::max<Int>(longest, abs(entry)); });
    }
    const std::size_t dimension = semigroup_.dimension();
    if (!has_holes(std::vector<Interval>(dimension, cube_side(longest * to_int(std::ssize(semigroup_.start())))))) {
      return;
    }
    for (Int radius = 1; holes_.first.empty(); radius *= 2) {
      dig(std::vector<Interval>(dimension, cube_side(radius)));
    }
    std::ranges::stable_sort(holes_.first, [&](const Holes::Family& a, const Holes::Family& b) {
      return dot(semigroup_.height(), a.point) < dot(semigroup_.height(), b.point);
    });
  }

 private:
  static constexpr int kMostListedAtOnce = 2000;

  static Interval cube_side(const Int& radius) { return {-radius, radius}; }

  Cells in_cone(const std::vector<Interval>& box) const {
    Cell cell{semigroup_.cone()};
    for (std::size_t axis = 0; axis < box.size(); ++axis) {
      cell.polyhedron.cut(lattice::unit_vector(box.size(), axis), box[axis]);
    }
    return {cell};
  }

  bool has_holes(const std::vector<Interval>& box) {
    return count_in({semigroup_.coset()}, in_cone(box), budget_) !=
           count_in(semigroup_.families(), in_cone(box), budget_);
  }

  void dig(std::vector<Interval> box) {
    if (holes_.first.size() >= kMostLooseHoles || !has_holes(box)) {
      return;
    }
    const std::vector<Vector> candidates = points_in({semigroup_.coset()}, in_cone(box), kMostListedAtOnce, budget_);
    if (candidates.size() < kMostListedAtOnce) {
      for (auto point = candidates.begin(); point != candidates.end() && holes_.first.size() < kMostLooseHoles;
           ++point) {
        if (!semigroup_.trip(*point, lattice::Goal::any)) {
          holes_.first.push_back({*point});
        }
      }
      return;
    }
    Interval& widest =
        *std::ranges::max_element(box, [](const Interval& a, const Interval& b) { return a.length() < b.length(); });
    const Interval whole = widest;
    widest.high = floor_div(whole.low + whole.high, 2);
    dig(box);
    widest = {widest.high + 1, whole.high};
    dig(box);
  }

  Semigroup& semigroup_;
  Holes& holes_;
  Budget& budget_;
};

}  // namespace

Holes find_holes(Semigroup& semigroup, Budget& budget) {
  Holes holes{.edges = semigroup.edges()};
  holes.has_families = holes.edges.size() + semigroup.lines().size() == semigroup.sums().basis().size();
  if (holes.has_families) {
    Staircases(semigroup, holes, budget).run();
  } else {
    HoleFinder(semigroup, holes, budget).run();
  }
  return holes;
}

}  // namespace jugada::frog
