#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/core/storage.hpp"
#include "word.hpp"

namespace jugada::games {

/// Numbers lists of words from 0, in the order in which they first come.
class Interner {
 public:
  static constexpr std::uint32_t kAbsent = 0xFFFFFFFF;

  explicit Interner(Budget& budget) : storage_(budget), slots_(16) {}

  std::uint32_t find(Words key) const { return slots_[slot_of(key, hash_of(key))].id; }
  /// `key` must not be one that the interner returned.
  std::uint32_t intern(Words key);
  /// The result is valid until the next `intern`.
  Words operator[](std::size_t id) const { return Words(words_).subspan(ends_[id], ends_[id + 1] - ends_[id]); }
  std::size_t size() const { return ends_.size() - 1; }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t id = kAbsent;
  };

  static std::uint32_t hash_of(Words key);
  std::size_t slot_of(Words key, std::uint32_t hash) const;

  Storage storage_;
  std::vector<Slot> slots_;  // They use open addressing, and are at most half full.
  std::vector<Word> words_;
  std::vector<std::uint32_t> ends_{0};  // The memory limit keeps them small.
};

}  // namespace jugada::games
