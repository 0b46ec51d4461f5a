#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/core/storage.hpp"
#include "octal/sparse_space.hpp"

namespace jugada::games {

/// Confirms candidates: each rare value below one must be an option. A move that gave a value once is tried again on a
/// whole batch of heaps, with one shift of a bitmap; only a heap that no such move serves has its splits scanned.
class Witnesses {
 public:
  /// Every value and candidate must be below `bound`.
  Witnesses(const OctalMoves& moves, SparseSpace space, std::size_t bound, Resources& resources);

  /// Returns the first heap from `first` up to `last` whose candidate is wrong, or `last`.
  /// Requires last - first <= kBatch, and that the values below `first` are final.
  std::size_t confirm(const Nimber* values, std::size_t first, std::size_t last);

  /// No witness so far had a larger small part.
  std::size_t largest_part() const { return largest_part_; }

 private:
  using Heaps = std::array<std::uint64_t, kBatchWords>;

  /// Holds the witnesses of one value. They are dropped once using them has cost far more than finding them did, so
  /// that they keep up with the sequence.
  struct WitnessList {
    std::vector<Witness> witnesses;
    std::uint64_t finding = 0;
    std::uint64_t using_them = 0;
  };

  void fill(const Nimber* values, std::size_t first, std::size_t last);
  Slices slices_at(std::size_t first) const { return {rows_.data(), row_bytes_, first - window_first_}; }
  std::size_t confirm_value(const Nimber* values, std::size_t first, std::size_t last, Nimber value, Heaps& wanting);
  /// Its distance is 0 if there is none.
  Witness find(const Nimber* values, std::size_t heap, Nimber value, bool will_keep);
  /// Returns whether the witness can serve this batch and those to come.
  bool keep(Witness witness, std::size_t first, WitnessList& list);
  /// Picks, from the split `found` and the next few with its value, the one whose large part has the most frequent
  /// value.
  std::size_t best_split(Splits splits, std::size_t found) const;

  const OctalMoves& moves_;
  SparseSpace space_;
  const Kernels& kernels_;
  Budget& budget_;
  Storage storage_;
  std::vector<WitnessList> witness_lists_;
  std::size_t largest_part_ = 0;
  std::size_t reach_ = 0;  // The window should hold witnesses up to this distance.
  Nimber largest_ = 0;
  std::vector<std::uint32_t> frequency_;  // It counts each value in a sample of the heaps.

  std::vector<std::uint8_t> rows_;  // Holds a bitmap of a window of heaps for each value.
  std::size_t row_bytes_ = 0;
  std::size_t window_first_ = 0;
  std::size_t right_to_ = 0;   // The bits of the heaps below this are final.
  std::size_t filled_to_ = 0;  // Those from here on are clear.
};

}  // namespace jugada::games
