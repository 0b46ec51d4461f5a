#include "vertices.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace jugada::lattice {
namespace {

/// Holds the point where some sides meet, and how every side stands to it.
class Basis {
 public:
  /// Takes the first sides that are independent.
  explicit Basis(const Sides& sides) : sides_(&sides), frame_(sides.normals.columns()), held_(dimension(), count()) {
    for (std::size_t side = 0; side < count(); ++side) {
      const Row heights = frame_.edges.times(sides.normals[side]);
      for (std::size_t slot = 0; slot < dimension(); ++slot) {
        if (held_[slot] == count() && heights[slot] != 0) {
          frame_.replace(slot, sides.normals[side], heights);
          held_[slot] = side;
          break;
        }
      }
    }
    measure();
  }

  std::size_t dimension() const { return frame_.edges.rows(); }
  std::size_t count() const { return sides_->constants.size(); }
  SimpleVertex vertex() const { return {frame_, apex_}; }

  /// Returns the sides that it would hold with `side` in that place, in order.
  std::vector<std::size_t> held_with(std::size_t slot, std::size_t side) const {
    std::vector<std::size_t> held = held_;
    held[slot] = side;
    std::ranges::sort(held);
    return held;
  }
  std::vector<std::size_t> held() const { return held_with(0, held_[0]); }

  void pivot(std::size_t slot, std::size_t side) {
    frame_.replace(slot, sides_->normals[side], heights_[side]);
    held_[slot] = side;
    measure();
  }

  /// Pivots until it breaks no side, by Bland's rule, which cannot cycle. Returns false if no point meets them all.
  bool make_feasible(Budget& budget) {
    for (std::size_t side = 0; side < count(); ++side) {
      if (!is_broken(side)) {
        continue;
      }
      const auto rising =
          std::ranges::find_if(slots_in_order_, [&](std::size_t slot) { return heights_[side][slot] > 0; });
      if (rising == slots_in_order_.end()) {
        return false;
      }
      budget.spend(work());
      pivot(*rising, side);
      side = static_cast<std::size_t>(-1);
    }
    return true;
  }

  /// Returns the first side that the edge in that place meets.
  std::size_t blocker(std::size_t slot) const {
    std::optional<std::size_t> first;
    for (std::size_t side = 0; side < count(); ++side) {
      if (heights_[side][slot] < 0 && (!first || is_nearer(side, *first, slot))) {
        first = side;
      }
    }
    return first.value();
  }

  std::uint64_t work() const {
    return count() * dimension() * (dimension() + 4) * (1 + slacks_.back().heap_bytes() / 4);
  }

 private:
  void measure() {
    apex_.assign(dimension(), 0);
    slots_in_order_.clear();
    for (std::size_t slot = 0; slot < dimension(); ++slot) {
      add_multiple(apex_, -sides_->constants[held_[slot]], frame_.edges[slot]);
      slots_in_order_.push_back(slot);
    }
    std::ranges::sort(slots_in_order_, {}, [&](std::size_t slot) { return held_[slot]; });
    heights_ = Matrix(count(), dimension());
    slacks_ = sides_->normals.times(apex_);
    for (std::size_t side = 0; side < count(); ++side) {
      slacks_[side].add_product(frame_.index, sides_->constants[side]);
      for (std::size_t slot = 0; slot < dimension(); ++slot) {
        heights_[side][slot] = dot(frame_.edges[slot], sides_->normals[side]);
      }
    }
  }

  /// A side's slack has +ε^side, and -height·ε^i for each side i that is held. With no slack, the lowest power decides.
  bool is_broken(std::size_t side) const {
    if (slacks_[side] != 0) {
      return slacks_[side] < 0;
    }
    const auto slot =
        std::ranges::find_if(slots_in_order_, [&](std::size_t each) { return heights_[side][each] != 0; });
    return slot != slots_in_order_.end() && held_[*slot] < side && heights_[side][*slot] > 0;
  }

  /// Compares slack over descent, and then their powers of ε. Requires `later` > `earlier`.
  bool is_nearer(std::size_t later, std::size_t earlier, std::size_t edge) const {
    const FastInt& own = heights_[later][edge];
    const FastInt& other = heights_[earlier][edge];
    FastInt excess = cross(slacks_[earlier], own, slacks_[later], other, 1);
    for (auto slot = slots_in_order_.begin(); excess == 0 && slot != slots_in_order_.end() && held_[*slot] < earlier;
         ++slot) {
      excess = cross(heights_[later][*slot], other, heights_[earlier][*slot], own, 1);
    }
    return excess <= 0;
  }

  const Sides* sides_;
  Frame frame_;
  std::vector<std::size_t> held_;  // It has the side in each place of the frame.
  std::vector<std::size_t> slots_in_order_;
  Row apex_;
  Matrix heights_;  // Entry (side, slot) is the side's normal times that edge.
  Row slacks_;      // They are times the index.
};

}  // namespace

Sides::Sides(const Polyhedron& polyhedron) : normals(0, polyhedron.dimension) {
  for (const Inequality& side : polyhedron.sides) {
    normals.append(to_row(side.coefficients));
    constants.emplace_back(side.constant);
  }
}

std::vector<SimpleVertex> simple_vertices(const Sides& sides, Budget& budget, Reservation& memory) {
  std::vector<Basis> pending{Basis(sides)};
  if (!pending.back().make_feasible(budget)) {
    return {};
  }
  std::set<std::vector<std::size_t>> seen{pending.back().held()};
  std::vector<SimpleVertex> vertices;
  while (!pending.empty()) {
    const Basis basis = std::move(pending.back());
    pending.pop_back();
    vertices.push_back(basis.vertex());
    for (std::size_t slot = 0; slot < basis.dimension(); ++slot) {
      if (const std::size_t side = basis.blocker(slot); seen.insert(basis.held_with(slot, side)).second) {
        budget.spend(basis.work());
        memory.grow(256 + sizeof(FastInt) * basis.dimension() * (4 * basis.dimension() + basis.count()));
        pending.emplace_back(basis).pivot(slot, side);
      }
    }
  }
  return vertices;
}

}  // namespace jugada::lattice
