#pragma once

/// The table of a game's single heaps, and its pattern.

#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/games/resources.hpp"
#include "jugada/games/rules.hpp"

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

struct Sequence {
  /// They start at heap `origin`, and `offset` is taken from each. Empty in misère play, and if play may not end.
  std::vector<std::uint32_t> values;
  std::vector<Outcome> outcomes;
  std::optional<Period> values_period;
  std::optional<Period> losing_period;  // Of the set of losing heaps.
  std::vector<std::uint64_t> residues;  // Of the losing heaps from that preperiod on, in ascending order.
  Int origin;                           // The first heap. It is 0 unless a proof made the earlier ones needless.
  Int offset;                           // It is 0 except in Nim, whose values have no bound.
};

/// The heaps up to `last`. A period is proven if a theorem applies to them; otherwise it may be observed, when it
/// starts in their first half and shows three times. With `must_prove` the work goes on until there is a proof, or
/// throws `LimitReached`. Throws `InputError` unless the rule needs one number.
Sequence tabulate(const Rules& rules, Play play, const Int& last, bool must_prove, Resources& resources);

/// The same when only the heaps from `first` are wanted. With a proven period they may lie at any distance, and the
/// sequence starts there. Requires 0 <= first <= last.
Sequence tabulate(const Rules& rules, Play play, const Int& first, const Int& last, bool must_prove,
                  Resources& resources);

}  // namespace jugada::games
