#pragma once

#include <cstddef>
#include <vector>

#include "jugada/games/rules.hpp"

namespace jugada::games {

/// Holds some options of one heap: how many there are, and the first of them in ascending order.
struct Matches {
  Int count;
  std::vector<Position> first;
};

/// Provides one way to know the Grundy values of a game.
class Valuer {
 public:
  Valuer() = default;
  Valuer(const Valuer&) = delete;
  Valuer& operator=(const Valuer&) = delete;
  virtual ~Valuer() = default;

  virtual Int value(const Heap& heap) = 0;
  /// Returns the options with a value that is not the heap's own. It lists `most` of them, or all if there are fewer.
  virtual Matches options_worth(const Heap& heap, const Int& target, std::size_t most) = 0;
};

}  // namespace jugada::games
