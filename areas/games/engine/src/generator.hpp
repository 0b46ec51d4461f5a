#pragma once

/// Defines the options of a heap, in machine words: all that a search knows of the rules.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "word.hpp"

namespace jugada::games {

/// Holds options of one shape, one after the other.
struct Batch {
  const Word* numbers = nullptr;
  std::size_t count = 0;
  std::size_t parts = 0;   // Each option has so many heaps.
  std::size_t stride = 0;  // Each option has so many numbers.

  Words operator[](std::size_t index) const { return {numbers + index * stride, stride}; }
};

/// Returns whether it wants more. It must not use the generator that calls it.
using Visitor = std::function<bool(const Batch&)>;

enum class Listing : std::uint8_t {
  whole,
  stopped,     // The visitor stopped it.
  overflowed,  // Some options are missing, because a number passed 63 bits.
};

class Generator {
 public:
  Generator(std::size_t heap_width, bool may_split) : width(heap_width), splits(may_split) {}
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;
  virtual ~Generator() = default;

  /// An option may come more than once. Throws `InputError` where the rule is undefined.
  virtual Listing list(Words heap, const Visitor& visit) = 0;

  const std::size_t width;  // Every heap has so many numbers.
  const bool splits;        // Whether an option may be several heaps, or none.
};

/// Gathers into batches the options that a built-in game lists, each of which is one heap.
class OptionWriter {
 public:
  explicit OptionWriter(Budget& budget) : budget_(budget) {}

  void start(Words heap, const Visitor& visit);
  /// Adds `option` as it stands. This and `flush` return whether the visitor wants more.
  bool yield() {
    constexpr std::size_t kBatchNumbers = 256;
    budget_.spend(option.size());
    batch_.insert(batch_.end(), option.begin(), option.end());
    return batch_.size() < kBatchNumbers || flush();
  }
  bool flush();

  std::vector<Word> option;  // It starts as the heap.
  bool has_overflowed = false;

 private:
  Budget& budget_;
  const Visitor* visit_ = nullptr;
  std::vector<Word> batch_;
};

/// The rules must outlive the generator.
/// `width` matters when a heap may have any length; a shorter one plays the same when padded with zeros.
std::unique_ptr<Generator> make_generator(const Rules& rules, std::size_t width, Budget& budget);

/// Returns an option of a heap of `length` numbers, as the `to` of a move.
Position to_position(Words option, std::size_t width, std::size_t length);

}  // namespace jugada::games
