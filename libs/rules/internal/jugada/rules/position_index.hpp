#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/core/storage.hpp"
#include "jugada/rules/value.hpp"

namespace jugada::rules {

using Id = std::uint32_t;
inline constexpr Id kNoId = 0xFFFF'FFFF;
inline constexpr std::uint64_t kDefaultPositions = 100'000'000;

/// Numbers positions of one width from 0, in the order in which they first come. Each takes its words and 5 to 11
/// bytes.
class PositionIndex {
 public:
  /// One position past `most` is `LimitReached`.
  PositionIndex(std::size_t width, std::uint64_t most, Budget& budget)
      : width_(width), most_(most), budget_(budget), storage_(budget), slots_(16, kNoId) {}

  Id size() const { return size_; }
  /// The words are valid until the next `insert`.
  const Word* operator[](Id id) const { return &words_[id * width_]; }

  std::uint64_t hash_of(const Word* position) const {
    std::uint64_t hash = scrambled(static_cast<std::uint64_t>(position[0]));
    for (std::size_t at = 1; at < width_; ++at) {
      hash = scrambled(hash + static_cast<std::uint64_t>(position[at]));
    }
    return hash;
  }
  /// Starts the fetch from memory that a later `find` or `insert` will wait for.
  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[home_of(hash)]); }

  Id find(const Word* position) const {
    const std::uint32_t slot = slots_[slot_of(position, hash_of(position))];
    return slot == kNoId ? kNoId : slot & mask_;
  }
  /// Returns the position's number, which is the former `size()` if it is new. It must not be one of the index's own.
  Id insert(const Word* position) { return insert(position, hash_of(position)); }
  Id insert(const Word* position, std::uint64_t hash) {
    const std::size_t at = slot_of(position, hash);
    return slots_[at] == kNoId ? add(position, hash, at) : slots_[at] & mask_;
  }

 private:
  std::size_t home_of(std::uint64_t hash) const { return static_cast<std::size_t>(hash >> shift_); }
  /// The bits of a slot that the number leaves free hold some of the hash, which spares most comparisons.
  std::uint32_t tag_of(std::uint64_t hash) const { return static_cast<std::uint32_t>(hash) & ~mask_; }

  std::size_t slot_of(const Word* position, std::uint64_t hash) const {
    const std::uint32_t tag = tag_of(hash);
    std::size_t at = home_of(hash);
    for (; slots_[at] != kNoId; at = (at + 1) & mask_) {
      if ((slots_[at] & ~mask_) == tag) {
        const Word* const known = (*this)[slots_[at] & mask_];
        if (known[0] == position[0] && (width_ == 1 || std::equal(known + 1, known + width_, position + 1))) {
          break;
        }
      }
    }
    return at;
  }
  Id add(const Word* position, std::uint64_t hash, std::size_t at);
  void grow();

  std::size_t width_;
  std::uint64_t most_;
  Budget& budget_;
  Storage storage_;
  std::vector<std::uint32_t> slots_;  // They use open addressing, and are at most three quarters full.
  std::uint32_t mask_ = 15;
  unsigned shift_ = 60;
  Id size_ = 0;
  std::vector<Word> words_;
};

/// Numbers values from 0, in the order in which they first come.
class ValueIndex {
 public:
  explicit ValueIndex(Budget& budget) : budget_(budget), memory_(budget), storage_(budget), slots_(16, kNoId) {}

  const Value& operator[](Id id) const { return values_[id]; }
  Id size() const { return static_cast<Id>(values_.size()); }
  Id insert(const Value& value);

 private:
  std::size_t slot_of(const Value& value, std::uint32_t hash) const;

  Budget& budget_;
  Reservation memory_;
  Storage storage_;
  std::vector<Id> slots_;
  std::vector<Value> values_;
  std::vector<std::uint32_t> hashes_;
};

}  // namespace jugada::rules
