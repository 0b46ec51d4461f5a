#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "notation/tree.hpp"
#include "word.hpp"

namespace jugada::games {

/// Returns the least number of a kind from `low` to `high`. `base` is that of `is_power`.
std::optional<Word> first_of_kind(Op kind, Word base, Word low, Word high, Budget& budget);

/// Holds what a `for` has still to visit: ranges, in the order written, and perhaps only their members of one kind.
class Members {
 public:
  static constexpr std::size_t kLongestRun = 256;

  void clear() {
    ranges_.clear();
    at_ = 0;
    kind_.reset();
  }
  void add_range(Word low, Word high) {
    if (low <= high) {
      ranges_.push_back({low, high});
    }
  }
  void add_divisors(Word number, Budget& budget);
  void add_digits(Word number);
  bool empty() const { return at_ == ranges_.size(); }

  /// Keeps the members of a kind, or with `Op::divides` those that divide `argument`.
  void keep(Op kind, Word argument, Budget& budget);
  void drop_repeats(Budget& budget);

  /// Finds the next member without passing it.
  bool peek(Word& member, Budget& budget) {
    if (kind_) {
      seek(budget);
    }
    member = empty() ? 0 : ranges_[at_].low;
    return !empty();
  }
  /// Passes the current range's members up to this one.
  void pass(Word member) {
    if (member == ranges_[at_].high) {
      ++at_;
    } else {
      ranges_[at_].low = member + 1;
    }
  }
  /// Returns the next members from `low` to `high`, ascending; the others are skipped. It is empty at the end.
  Words take_run(Word low, Word high, Budget& budget);

 private:
  struct Range {
    Word low;
    Word high;
  };

  void seek(Budget& budget);
  Words run_between(Word low, Word high, Budget& budget);

  std::vector<Range> ranges_;
  std::size_t at_ = 0;
  std::optional<Op> kind_;
  Word base_ = 0;
  std::vector<Word> run_;
  std::vector<Word> remembered_;  // Holds the first squares or primes. A loop's kind never changes.
};

}  // namespace jugada::games
