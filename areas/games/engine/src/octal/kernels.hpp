#pragma once

/// Declares the inner loops of the octal solver, once for each set of vector instructions.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "jugada/games/resources.hpp"

namespace jugada::games {

using Nimber = std::uint16_t;

/// Holds the splits of one heap: number i has the value `low[i] ^ high[-i]`.
template <typename Value>
struct SplitsOf {
  const Value* low = nullptr;
  const Value* high = nullptr;
  std::size_t count = 0;

  Value operator[](std::size_t index) const { return low[index] ^ *(high - index); }
  SplitsOf from(std::size_t first) const { return {low + first, high - first, count - first}; }
};
using Splits = SplitsOf<Nimber>;
using ByteSplits = SplitsOf<std::uint8_t>;

/// A set of common values is a bit for each index. A *plane* is one word of that set, for heap after heap.
using PlaneWord = std::uint32_t;
inline constexpr std::size_t kPlaneBits = 8 * sizeof(PlaneWord);
/// The common options of so many heaps are gathered together.
inline constexpr std::size_t kBlock = 64;
/// A row of the table of near options has `kNearLead` zeros, then a word for each distance within a block.
inline constexpr std::size_t kNearLead = 64 / sizeof(PlaneWord);
inline constexpr std::size_t kNearRow = kNearLead + kBlock;

/// Holds the moves that leave a rare part with one index, by how much smaller than the heap the other part is.
struct RareGroup {
  std::uint32_t index = 0;
  std::vector<std::uint32_t> distances;
};

struct Block {
  std::span<const RareGroup> groups;
  const PlaneWord* near = nullptr;  // Each index and plane has a row: the options that such a heap gives later ones.
  PlaneWord* own = nullptr;         // It is the first plane of the heaps' own indices, at the block's first heap.
  std::size_t stride = 0;           // It leads from one of those planes to the next.
  std::size_t planes = 0;
  Nimber* indices = nullptr;  // The result goes here.
};
inline constexpr std::size_t kMostPlanes = 2048 / kPlaneBits;

/// The rare options of so many heaps are checked together, a bit each.
inline constexpr std::size_t kBatch = 2048;
inline constexpr std::size_t kBatchWords = kBatch / 64;

/// Represents a move that gives the wanted value whenever the heap `distance` below has the value `source`.
struct Witness {
  std::uint32_t distance = 0;
  Nimber source = 0;
};

/// Holds a bitmap of heaps for each value.
struct Slices {
  const std::uint8_t* rows = nullptr;
  std::size_t row_bytes = 0;
  std::size_t first_bit = 0;  // The batch starts here.
};

struct Kernels {
  /// Sets `seen[v]` for the value v of each split, at least where v < limit, a multiple of 64.
  void (*mark_splits)(Splits splits, std::uint8_t* seen, std::size_t limit);
  /// Returns the first split with this value, or `splits.count`.
  std::size_t (*find_split)(Splits splits, Nimber value);
  /// Returns `splits.count` if no split has this value, and otherwise about how many come before one that has.
  std::size_t (*find_byte)(ByteSplits splits, std::uint8_t value);
  /// Gives each heap of a block the least common index that is not an option. Returns how many got one: it stops at
  /// a heap that has all the indices of the planes as options.
  std::size_t (*settle_block)(const Block& block);
  /// Clears from `wanting` the heaps that some witness serves. Returns how many witnesses it went through.
  std::size_t (*apply_witnesses)(std::span<const Witness> witnesses, const Slices& slices, std::uint64_t* wanting);
};

/// Requires a `simd` that the processor has.
const Kernels& kernels_for(Simd simd);

}  // namespace jugada::games
