#pragma once

/// Makes random Karel programs and worlds, for property tests. Every choice is read from a tape of bytes, and a zero is
/// the simplest choice, so shrinking the tape shrinks the program and the world with it.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "jugada/karel_lang/words.hpp"
#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

class Tape {
 public:
  explicit Tape(std::vector<std::uint8_t> bytes) : bytes_(std::move(bytes)) {}

  /// Returns a number from 0 to count - 1, and 0 past the end of the tape. Requires count <= 256.
  int below(int count) { return at_ < bytes_.size() ? bytes_[at_++] % count : 0; }
  bool one_in(int chances) { return below(chances) == chances - 1; }
  template <typename Value>
  Value among(std::initializer_list<Value> values) {
    return values.begin()[below(static_cast<int>(values.size()))];
  }

 private:
  std::vector<std::uint8_t> bytes_;
  std::size_t at_ = 0;
};

struct SourceStyle {
  Syntax syntax = Syntax::pascal;
  Dialect dialect = Dialect::classic;
  /// Adds comments (numbered `note1`, `note2`...) and line breaks anywhere, and names that the other language refuses.
  bool is_messy = false;
};

/// Returns a source that compiles in the style's dialect.
std::string random_source(Tape& tape, SourceStyle style);
/// Returns a normalized world, in which any of the limits may be low enough to be reached.
World random_world(Tape& tape, Dialect dialect);

/// Returns what is wrong, or nothing.
using Claim = std::function<std::optional<std::string>(Tape&)>;
/// Tries `property` on seeded tapes, and fails the current test with the smallest tape that it finds wrong.
void check_on_tapes(int tapes, const Claim& property);

}  // namespace jugada::karel
