#include "frame.hpp"

#include <algorithm>
#include <utility>

namespace jugada::lattice {
namespace {

/// Returns the heights of a new normal, each at most half the index, and not all negative or 0. They are the indices of
/// the cones that it splits this one into, so the smaller the better.
Row short_heights(const Frame& cone, Budget& budget) {
  Matrix candidates = cone.edges.transposed();
  shorten(candidates, budget);
  const FastInt half = cone.index / 2;
  FastInt best_size;
  std::size_t best = 0;
  for (std::size_t row = 0; row < candidates.rows(); ++row) {
    FastInt size;
    for (FastInt& height : candidates[row]) {
      if (abs(height) > half) {
        height = (height + half) % cone.index - half;
      }
      size += abs(height);
    }
    if (size != 0 && (best_size == 0 || size < best_size)) {
      best_size = std::move(size);
      best = row;
    }
  }
  Row heights(candidates[best].begin(), candidates[best].end());
  if (std::ranges::all_of(heights, [](const FastInt& height) { return height <= 0; })) {
    std::ranges::for_each(heights, [](FastInt& height) { height *= -1; });
  }
  return heights;
}

std::uint64_t bytes_of(const Frame& cone) {
  const std::size_t dimension = cone.normals.rows();
  return 256 + dimension * (dimension + 2) * (2 * sizeof(FastInt) + 2 * cone.index.heap_bytes());
}

}  // namespace

void Frame::replace(std::size_t slot, RowView normal, RowView heights) {
  const FastInt& height = heights[slot];
  const FastInt divisor = index * height.sign();
  for (std::size_t edge = 0; edge < edges.rows(); ++edge) {
    for (std::size_t axis = 0; edge != slot && axis < edges.rows(); ++axis) {
      edges[edge][axis] = cross(edges[edge][axis], height, edges[slot][axis], heights[edge], divisor);
    }
  }
  std::ranges::for_each(edges[slot], [&](FastInt& entry) { entry *= height.sign(); });
  std::ranges::copy(normal, normals[slot].begin());
  index = abs(height);
}

void each_unimodular_cone(Frame cone, Budget& budget, const std::function<void(SignedFrame&)>& visit) {
  const std::size_t dimension = cone.normals.rows();
  for (std::size_t slot = 0; slot < dimension; ++slot) {
    if (Row normal(cone.normals[slot].begin(), cone.normals[slot].end()); make_primitive(normal) > 1) {
      cone.replace(slot, normal, cone.edges.times(normal));
    }
  }
  const std::uint64_t bytes = bytes_of(cone);
  for (std::vector<SignedFrame> pending{{std::move(cone)}}; !pending.empty();) {
    SignedFrame part = std::move(pending.back());
    pending.pop_back();
    budget.spend(bytes / 4);
    if (part.frame.index == 1) {
      visit(part);
      continue;
    }
    const Row heights = short_heights(part.frame, budget);
    Row normal(dimension);
    for (std::size_t slot = 0; slot < dimension; ++slot) {
      add_multiple(normal, heights[slot], part.frame.normals[slot]);
    }
    std::ranges::for_each(normal, [&](FastInt& entry) { entry /= part.frame.index; });
    for (std::size_t slot = 0; slot < dimension; ++slot) {
      if (heights[slot] != 0) {
        SignedFrame& child = pending.emplace_back(part);
        child.frame.replace(slot, normal, heights);
        child.sign *= heights[slot].sign();
      }
    }
  }
}

std::vector<SignedFrame> unimodular_cones(Frame cone, Budget& budget, Reservation& memory) {
  const std::uint64_t bytes = bytes_of(cone);
  std::vector<SignedFrame> cones;
  each_unimodular_cone(std::move(cone), budget, [&](SignedFrame& part) {
    memory.grow(bytes);
    cones.push_back(std::move(part));
  });
  return cones;
}

}  // namespace jugada::lattice
