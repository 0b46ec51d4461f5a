#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugada/games/rules.hpp"
#include "octal/kernels.hpp"

namespace jugada::games {

/// Holds an octal code, as lists of how many tokens a move takes.
struct OctalMoves {
  explicit OctalMoves(OctalCode octal) : code(std::move(octal)) {
    for (std::uint32_t taken = 0; taken < code.digits.size(); ++taken) {
      if ((code.digits[taken] & OctalCode::kLeave) != 0) {
        leaves.push_back(taken);
      }
      if ((code.digits[taken] & OctalCode::kSplit) != 0) {
        splits.push_back(taken);
      }
    }
  }

  std::size_t most_taken() const { return code.digits.size() - 1; }
  bool takes_whole(std::size_t heap) const {
    return heap <= most_taken() && (code.digits[heap] & OctalCode::kWhole) != 0;
  }

  /// Split i has the smaller part i + 1. Requires the values of the heaps below this one.
  template <typename Value>
  SplitsOf<Value> splits_of(const Value* values, std::size_t heap, std::size_t taken) const {
    if (heap < taken + 2) {
      return {};
    }
    const std::size_t rest = heap - taken;
    return {values + 1, values + rest - 1, (code.allows_halves ? rest : rest - 1) / 2};
  }

  OctalCode code;
  std::vector<std::uint32_t> leaves;  // These moves leave one heap.
  std::vector<std::uint32_t> splits;  // These leave two.
};

}  // namespace jugada::games
