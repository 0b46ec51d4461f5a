#pragma once

#include <cstddef>
#include <cstdint>

#include "jugada/games/sequence.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// The table has so many heaps in a row. A sequence starts at a multiple of it.
inline constexpr unsigned kHeapsInARow = 10;

/// Holds the heaps of a sequence that are shown, from `first` to its end, and their totals. They are held as indices.
struct Excerpt {
  Excerpt(const games::Sequence& whole, const Int& from);

  Int heap(std::size_t index) const { return sequence.origin + to_int(static_cast<std::int64_t>(index)); }
  Int value(std::size_t index) const { return sequence.offset + sequence.values[index]; }

  const games::Sequence& sequence;
  std::size_t first;
  std::size_t last;
  std::size_t losing_count = 0;
  std::size_t max_at;  // These two are set only if there are values.
  Int sum;
};

/// Returns the table and its plot.
report::Document show_heaps(const Excerpt& excerpt, bool with_plot);

/// Holds what the pattern for every heap adds to a table.
struct PatternNote {
  Message sentence;
  bool refutes_values_period = false;
};

/// Returns the totals, and each pattern with its proof or as a conjecture.
report::Document show_pattern(const Excerpt& excerpt, games::Play play, const Message& convention,
                              const PatternNote& note);

}  // namespace jugada::commands
