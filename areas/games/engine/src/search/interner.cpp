#include "search/interner.hpp"

#include <algorithm>

namespace jugada::games {

std::uint32_t Interner::hash_of(Words key) {
  std::uint64_t hash = key.size();
  for (const Word word : key) {
    hash = (hash ^ hash >> 29 ^ static_cast<std::uint64_t>(word)) * 0x9E3779B97F4A7C15;
  }
  return static_cast<std::uint32_t>((hash ^ hash >> 32) * 0xBF58476D1CE4E5B9 >> 32);
}

std::size_t Interner::slot_of(Words key, std::uint32_t hash) const {
  std::size_t slot = hash & (slots_.size() - 1);
  while (slots_[slot].id != kAbsent &&
         (slots_[slot].hash != hash || !std::ranges::equal((*this)[slots_[slot].id], key))) {
    slot = (slot + 1) & (slots_.size() - 1);
  }
  return slot;
}

std::uint32_t Interner::intern(Words key) {
  const std::uint32_t hash = hash_of(key);
  Slot& slot = slots_[slot_of(key, hash)];
  if (slot.id != kAbsent) {
    return slot.id;
  }
  const auto id = static_cast<std::uint32_t>(size());
  storage_.append(words_, key);
  storage_.push(ends_, static_cast<std::uint32_t>(words_.size()));
  slot = {hash, id};
  if (2 * size() > slots_.size()) {
    const std::vector<Slot> old = slots_;
    slots_.clear();
    storage_.resize(slots_, 2 * std::uint64_t{old.size()});
    for (const Slot& entry : old) {
      std::size_t place = entry.hash & (slots_.size() - 1);
      while (entry.id != kAbsent && slots_[place].id != kAbsent) {
        place = (place + 1) & (slots_.size() - 1);
      }
      slots_[place] = entry.id == kAbsent ? slots_[place] : entry;
    }
  }
  return id;
}

}  // namespace jugada::games
