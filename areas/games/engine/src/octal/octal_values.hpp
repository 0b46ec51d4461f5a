#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "octal/candidates.hpp"
#include "octal/witnesses.hpp"

namespace jugada::games {

/// Computes the Grundy values of an octal game, or of Grundy's, from heap 0 up. While rare heaps are many, each heap
/// has all its splits scanned. Once they are few, batches of heaps are proposed and confirmed, in constant time a heap.
class OctalValues {
 public:
  /// From heap `since` on, every heap is common, and follows from its moves that leave a part of at most `part`.
  struct Locality {
    std::size_t since = 0;
    std::size_t part = 0;
    bool by_parity = false;
  };

  OctalValues(const OctalCode& code, Resources& resources);

  void grow(std::size_t size);
  std::span<const Nimber> values() const { return {values_.data(), size_}; }
  const OctalMoves& moves() const { return moves_; }
  std::optional<Locality> locality() const;

 private:
  struct Sparse {
    Sparse(const OctalMoves& moves, SparseSpace chosen, std::size_t planes, std::span<const Nimber> values,
           Resources& resources);

    SparseSpace space;
    Candidates candidates;
    Witnesses witnesses;
    std::size_t since;
  };

  void plan();
  void mark_unsplit_options(std::size_t bound);
  std::optional<Nimber> try_value_by_value();
  Nimber scan();
  void add_scanned();
  void add_batch(std::size_t last);

  OctalMoves moves_;
  Resources& resources_;
  const Kernels& kernels_;
  Storage storage_;
  std::vector<Nimber> values_;  // It has room for a block past the last.
  std::size_t size_ = 0;
  Nimber largest_ = 0;
  std::vector<std::uint8_t> bytes_;  // It copies the first values, while they are all small.
  std::size_t next_try_ = 0;
  bool has_just_failed_ = false;
  std::vector<std::uint8_t> seen_;
  SparseSpaceFinder space_finder_;
  std::size_t last_plan_ = 0;
  std::size_t next_plan_;
  std::optional<Sparse> sparse_;
};

}  // namespace jugada::games
