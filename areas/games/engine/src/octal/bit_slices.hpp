#pragma once

/// Defines the kernels that need only shifts and logic, for a vector of words of any size. Each is inlined into a
/// function compiled for its instructions, so none takes or returns a vector by value.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "octal/kernels.hpp"

namespace jugada::games {

static_assert(std::endian::native == std::endian::little, "a bitmap is read from any byte");

/// So many vectors stay in registers.
template <typename Vector>
inline constexpr std::size_t kHeld = std::min<std::size_t>(8, kBlock * sizeof(PlaneWord) / sizeof(Vector));

/// Moves bit i of each word to bit i XOR `flips`.
template <typename Vector>
[[gnu::always_inline]] inline void flip_bits(std::array<Vector, kHeld<Vector>>& sets, std::uint32_t flips) {
  static constexpr auto kLowHalves =
      std::to_array<std::uint32_t>({0x55555555, 0x33333333, 0x0F0F0F0F, 0x00FF00FF, 0x0000FFFF});
  for (; flips != 0; flips &= flips - 1) {
    const int level = std::countr_zero(flips);
    const Vector low = Vector{} + static_cast<PlaneWord>(kLowHalves[level]);
    const int shift = 1 << level;
#pragma GCC unroll 8
    for (Vector& set : sets) {
      set = (set >> shift & low) | (set << shift & ~low);
    }
  }
}

/// Gathers one plane of the options that the heaps before a block give it. The sets are kept XORed with the index of
/// the current group, so a move costs one load and one OR, and only a change of group moves bits.
template <typename Vector>
[[gnu::always_inline]] inline void gather_plane(const Block& block, std::size_t plane, PlaneWord* options) {
  constexpr std::size_t kLanes = sizeof(Vector) / sizeof(PlaneWord);
  for (std::size_t first = 0; first < kBlock; first += kHeld<Vector> * kLanes) {
    std::array<Vector, kHeld<Vector>> sets{};
    std::uint32_t frame = 0;
    for (const RareGroup& group : block.groups) {
      const std::size_t source = plane ^ group.index / kPlaneBits;
      if (source >= block.planes) {
        continue;
      }
      flip_bits(sets, (frame ^ group.index) % kPlaneBits);
      frame = group.index;
      const PlaneWord* const own = block.own + source * block.stride + first;
      for (const std::uint32_t distance : group.distances) {
        const auto* const parts = reinterpret_cast<const std::byte*>(own - distance);
#pragma GCC unroll 8
        for (std::size_t held = 0; held < kHeld<Vector>; ++held) {
          Vector part;
          std::memcpy(&part, parts + held * sizeof part, sizeof part);
          sets[held] |= part;
        }
      }
    }
    flip_bits(sets, frame % kPlaneBits);
#pragma GCC unroll 8
    for (std::size_t held = 0; held < kHeld<Vector>; ++held) {
      const Vector set = sets[held];
      std::memcpy(options + first + held * kLanes, &set, sizeof set);
    }
  }
}

/// Settles the heaps from `heap` on by their first `planes` planes of options, and passes each on to the later ones.
/// Returns the first heap that needs one more plane. The call for a single plane is apart so that it unrolls.
template <typename Vector>
[[gnu::always_inline]] inline std::size_t settle_heaps(const Block& block, std::size_t heap, std::size_t planes,
                                                       PlaneWord* options) {
  constexpr std::size_t kLanes = sizeof(Vector) / sizeof(PlaneWord);
  PlaneWord* const own = block.own;
  const std::size_t stride = block.stride;
  const PlaneWord* const near = block.near + kNearLead;
  const std::size_t near_stride = block.planes * kNearRow;
  Nimber* const indices = block.indices;
  for (; heap < kBlock; ++heap) {
    std::size_t index = 0;
    for (std::size_t plane = planes; plane-- > 0;) {
      const auto run = static_cast<std::size_t>(std::countr_one(options[plane * kBlock + heap]));
      index = run + (index & (0 - run / kPlaneBits));
    }
    if (index == planes * kPlaneBits) {
      break;
    }
    indices[heap] = static_cast<Nimber>(index);
    own[index / kPlaneBits * stride + heap] = static_cast<PlaneWord>(1U << index % kPlaneBits);
    for (std::size_t plane = 0; plane < planes; ++plane) {
      const PlaneWord* const row = near + index * near_stride + plane * kNearRow;
      for (std::size_t later = (heap + 1) / kLanes * kLanes; later < kBlock; later += kLanes) {
        Vector set;
        Vector more;
        std::memcpy(&set, options + plane * kBlock + later, sizeof set);
        std::memcpy(&more, row + later - heap, sizeof more);
        set |= more;
        std::memcpy(options + plane * kBlock + later, &set, sizeof set);
      }
    }
  }
  return heap;
}

/// A plane is gathered only once a heap needs it. That takes in the heaps of the block that are settled by then.
template <typename Vector>
[[gnu::always_inline]] inline std::size_t settle_block_with(const Block& block) {
  alignas(Vector) std::array<PlaneWord, kMostPlanes * kBlock> options;
  for (std::size_t plane = 0; plane < block.planes; ++plane) {
    std::fill_n(block.own + plane * block.stride, kBlock, 0);
  }
  std::size_t heap = 0;
  for (std::size_t plane = 0; plane < block.planes && heap < kBlock; ++plane) {
    gather_plane<Vector>(block, plane, &options[plane * kBlock]);
    heap = plane == 0 ? settle_heaps<Vector>(block, heap, 1, options.data())
                      : settle_heaps<Vector>(block, heap, plane + 1, options.data());
  }
  return heap;
}

template <typename Vector>
[[gnu::always_inline]] inline std::size_t apply_witnesses_with(std::span<const Witness> witnesses, const Slices& slices,
                                                               std::uint64_t* wanting) {
  constexpr std::size_t kLanes = sizeof(Vector) / sizeof(std::uint64_t);
  constexpr std::size_t kVectors = 4;
  constexpr std::size_t kBetweenTests = 8;
  std::size_t most_used = 0;
  for (std::size_t word = 0; word < kBatchWords; word += kVectors * kLanes) {
    std::array<Vector, kVectors> left;
    std::memcpy(left.data(), wanting + word, sizeof left);
    std::size_t used = 0;
    while (used < witnesses.size()) {
      const Vector any = left[0] | left[1] | left[2] | left[3];
      std::uint64_t bits = 0;
#pragma GCC unroll 8
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        bits |= any[lane];
      }
      if (bits == 0) {
        break;
      }
      for (const std::size_t end = std::min(used + kBetweenTests, witnesses.size()); used < end; ++used) {
        const std::size_t bit = slices.first_bit - witnesses[used].distance;
        const std::uint8_t* const row = slices.rows + witnesses[used].source * slices.row_bytes + bit / 8 + word * 8;
        const auto shift = static_cast<int>(bit % 8);
#pragma GCC unroll 4
        for (std::size_t held = 0; held < kVectors; ++held) {
          Vector low;
          Vector high;
          std::memcpy(&low, row + held * sizeof low, sizeof low);
          std::memcpy(&high, row + held * sizeof high + 1, sizeof high);
          left[held] &= ~(low >> shift | high << (8 - shift));
        }
      }
    }
    std::memcpy(wanting + word, left.data(), sizeof left);
    most_used = std::max(most_used, used);
  }
  return most_used;
}

}  // namespace jugada::games
