#pragma once

#include <cstdint>
#include <optional>

namespace jugada::games {

enum class Theorem : std::uint8_t { guy_smith, finite_window, formula, sparse_window };

struct Proof {
  Theorem theorem = Theorem::formula;
  std::uint64_t checked_to = 0;  // The last heap that the theorem needs.
};

/// G(n + period) = G(n) + saltus for all n >= preperiod.
struct Period {
  std::uint64_t preperiod = 0;
  std::uint64_t period = 1;
  std::uint64_t saltus = 0;
  std::optional<Proof> proof;  // Without one it is only observed, and says nothing about later heaps.

  /// The heaps that hold the preperiod and one period.
  std::uint64_t length() const { return preperiod + period; }
};

}  // namespace jugada::games
