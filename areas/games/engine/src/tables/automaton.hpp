#pragma once

/// Turns a finite-window rule into an automaton: a move takes tokens from n, and changes the other variables, its
/// *state*, in ways that do not depend on n.

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "jugada/games/resources.hpp"
#include "jugada/games/rules.hpp"

namespace jugada::games {

struct Automaton {
  /// The table has a row of states for each n, so more could not be tabled far enough. It also stops a growing state.
  static constexpr std::size_t kMostStates = 20'000;
  static constexpr int kMostSteps = 1 << 22;

  /// A run takes any number of tokens from `least` to `most`.
  struct Run {
    Int least;
    Int most;
    std::size_t to = 0;
  };

  std::vector<Heap> states;  // The first is the one it was built from.
  std::map<Heap, std::size_t> numbers;
  std::vector<std::vector<Run>> runs;  // They are indexed by state. No two hold the same move.
};

inline Heap state_of(const Heap& heap) { return {heap.begin() + 1, heap.end()}; }

/// Whether n appears only where a finite-window rule allows it.
bool has_window_shape(const Rules& rules);

/// Returns the states that follow from one, or nothing if a move takes no token or is undefined, or if listing them
/// takes more than `steps` or passes a limit, which `resources` then records. Requires `has_window_shape`.
std::optional<Automaton> build_automaton(const Rules& rules, const Heap& state, std::uint64_t steps,
                                         Resources& resources);

}  // namespace jugada::games
