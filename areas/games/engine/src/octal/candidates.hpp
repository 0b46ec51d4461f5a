#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "jugada/core/storage.hpp"
#include "octal/sparse_space.hpp"

namespace jugada::games {

/// Proposes for each heap the least common value that is not an option. That is its value unless the heap is rare.
/// A heap costs one bit of vector work for each rare heap, splitting move and common value.
class Candidates {
 public:
  /// Returns how many planes hold the indices of the values up to `largest`.
  static std::size_t planes_for(const SparseSpace& space, Nimber largest);

  /// Requires more values than `kBlock`, all with an index within `planes`.
  Candidates(const OctalMoves& moves, SparseSpace space, std::size_t planes, std::span<const Nimber> values,
             Resources& resources);

  /// Takes note of a heap that did not come from `propose`, or that it got wrong.
  void record(std::size_t heap, Nimber value);
  /// Writes the candidates from heap `first` up to `last`, and perhaps `kBlock` more. Returns `last`, or the heap whose
  /// candidate is beyond the planes. Requires first > last_rare() + the most taken.
  std::size_t propose(Nimber* values, std::size_t first, std::size_t last);

  std::size_t last_rare() const { return last_rare_; }
  std::size_t planes() const { return planes_; }

 private:
  void add_move(std::size_t distance, std::uint32_t index);
  void add_rare(std::size_t heap, Nimber value);
  void write_own(std::size_t heap, Nimber value);
  void slide(const Nimber* values, std::size_t first, std::size_t last);

  const OctalMoves& moves_;
  SparseSpace space_;
  std::size_t planes_;
  const Kernels& kernels_;
  Budget& budget_;
  Storage storage_;
  std::array<std::vector<Nimber>, 2> common_values_;  // They are indexed by the heap's parity, and then by index.
  std::vector<RareGroup> groups_;
  std::size_t move_count_ = 0;
  std::size_t last_rare_ = 0;
  std::vector<PlaneWord> near_;
  /// Holds the planes of a window of heaps: the bit of its index for a common heap, and none for the others.
  std::vector<PlaneWord> own_;
  std::size_t window_first_ = 0;
  std::size_t window_length_ = 0;
};

}  // namespace jugada::games
