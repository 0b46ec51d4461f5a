#pragma once

#include <cstddef>
#include <cstdint>

#include "jugada/games/sequence.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// The heaps of a sequence that are shown, from `first` to its end, and their totals.
struct Excerpt {
  Excerpt(const games::Sequence& whole, std::size_t from);

  const games::Sequence& sequence;
  std::size_t first;
  std::size_t last;
  std::size_t losing_count = 0;
  std::size_t max_at;  // These two only if there are values.
  std::uint64_t sum = 0;
};

/// The table and its plot.
report::Document show_heaps(const Excerpt& excerpt, bool with_plot);

/// The totals, and each pattern with its proof or as a conjecture.
report::Document show_pattern(const Excerpt& excerpt, games::Play play);

}  // namespace jugada::commands
