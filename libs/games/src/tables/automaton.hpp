#pragma once

/// A finite-window rule as an automaton: a move takes tokens from n, and changes the other variables, its *state*, in
/// ways that do not depend on n.

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "jugada/games/rules.hpp"

namespace jugada::games {

struct Automaton {
  /// Takes any number of tokens from `least` to `most`.
  struct Run {
    Int least;
    Int most;
    std::size_t to = 0;
  };

  std::vector<Heap> states;  // The first is the one it was built from.
  std::map<Heap, std::size_t> numbers;
  std::vector<std::vector<Run>> runs;  // By state. No two hold the same move.
};

inline Heap state_of(const Heap& heap) { return {heap.begin() + 1, heap.end()}; }

/// Whether n appears only where a finite-window rule allows it.
bool has_window_shape(const Rules& rules);

/// The states that follow from one. Nothing if a move takes no token or is undefined, or if listing them takes more
/// than `steps`. Requires `has_window_shape`.
std::optional<Automaton> build_automaton(const Rules& rules, const Heap& state, std::uint64_t steps, Budget& budget);

}  // namespace jugada::games
