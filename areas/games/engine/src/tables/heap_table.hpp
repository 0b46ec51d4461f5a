#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "jugada/games/resources.hpp"
#include "jugada/games/sequence.hpp"
#include "valuer.hpp"

namespace jugada::games {

/// Holds the results of the heaps from 0 up, computed on demand. It looks for a proof as it grows, and stops growing
/// with one.
class HeapTable : public Valuer {
 public:
  /// Makes `at` work up to this heap.
  void cover(const Int& heap);
  void cover(std::uint64_t heap) {
    if (heap >= size_ && !period_) {
      cover(to_int(static_cast<std::int64_t>(heap)));
    }
  }
  /// Tries for a proof with the heaps computed so far.
  void try_to_prove();
  /// Grows until there is a proof. Requires `can_prove`.
  void prove();

  /// Returns the result of a covered heap, with any other variables at their defaults. It is 0 for a loss.
  std::uint32_t at(std::uint64_t heap) const { return stored(index_of(heap)); }
  /// Returns the period of all the table's heaps, which need not be the least of those that `at` gives.
  const std::optional<Period>& period() const { return period_; }
  virtual bool can_prove() const = 0;

 protected:
  /// `row_size` heaps are stored for each number.
  HeapTable(Resources& resources, std::uint64_t row_size) : resources_(resources), row_size_(row_size) {}

  /// Returns where a covered heap's result is stored.
  std::size_t index_of(std::uint64_t heap) const {
    return static_cast<std::size_t>(heap < size_ ? heap
                                                 : period_->preperiod + (heap - period_->preperiod) % period_->period);
  }
  /// Returns a covered heap, or a smaller one with the same results that is still two periods past twice the preperiod,
  /// and `margin` more. It fits 63 bits.
  std::uint64_t stand_in(const Int& heap, std::uint64_t margin = 0) const;

  Resources& resources_;

 private:
  virtual void grow(std::size_t size) = 0;
  virtual std::uint32_t stored(std::size_t index) const = 0;
  virtual std::optional<Period> find_proof() = 0;

  void advance(std::uint64_t wanted);

  std::uint64_t row_size_;
  std::uint64_t size_ = 0;
  std::uint64_t next_attempt_ = 16;
  std::optional<Period> period_;
};

}  // namespace jugada::games
