#pragma once

/// Tabulates a game's single heaps, and finds their pattern.

#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/games/resources.hpp"
#include "jugada/games/rules.hpp"

namespace jugada::games {

enum class Theorem : std::uint8_t { guy_smith, finite_window, formula, sparse_window };

struct Proof {
  Theorem theorem = Theorem::formula;
  std::uint64_t checked_to = 0;  // The theorem needs the heaps up to this one.
};

/// G(n + period) = G(n) + saltus for all n >= preperiod.
struct Period {
  std::uint64_t preperiod = 0;
  std::uint64_t period = 1;
  std::uint64_t saltus = 0;
  std::optional<Proof> proof;  // Without one it is only observed, and says nothing about later heaps.

  /// Returns how many heaps hold the preperiod and one period.
  std::uint64_t length() const { return preperiod + period; }
};

struct Sequence {
  /// They start at heap `origin`, and `offset` is taken from each. There are none in misère play, and if play may not
  /// end.
  std::vector<std::uint32_t> values;
  std::vector<Outcome> outcomes;
  std::optional<Period> values_period;
  std::optional<Period> losing_period;  // The set of losing heaps has this period.
  std::vector<std::uint64_t> residues;  // The losing heaps from that preperiod on have these, in ascending order.
  Int origin;                           // The first heap is 0 unless a proof made the earlier ones needless.
  Int offset;                           // It is 0 except in Nim, whose values have no bound.
};

/// Tabulates the heaps up to `last`. A period is proven if a theorem applies to them; otherwise it may be observed,
/// when it starts in their first half and shows three times. With `must_prove` the work goes on until there is a proof,
/// or throws `LimitReached`. Throws `InputError` unless the rule needs one number.
Sequence tabulate(const Rules& rules, Play play, const Int& last, bool must_prove, Resources& resources);

/// Tabulates only the heaps from `first` to `last`. With a proven period they may lie at any distance, and the sequence
/// starts there. Requires 0 <= first <= last.
Sequence tabulate(const Rules& rules, Play play, const Int& first, const Int& last, bool must_prove,
                  Resources& resources);

}  // namespace jugada::games
