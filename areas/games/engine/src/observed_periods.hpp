#pragma once

#include <algorithm>
#include <cstdint>

#include "jugada/games/sequence.hpp"

namespace jugada::games {

/// Sets the periods that the table shows, with no proof. Requires a sequence that starts at heap 0.
void observe_periods(Sequence& sequence, Budget& budget);

template <typename Loses>
void set_losing_period(Sequence& sequence, const Period& period, Loses loses) {
  sequence.losing_period = period;
  for (std::uint64_t heap = period.preperiod; heap < period.length(); ++heap) {
    if (loses(heap)) {
      sequence.residues.push_back(heap % period.period);
    }
  }
  std::ranges::sort(sequence.residues);
}

}  // namespace jugada::games
