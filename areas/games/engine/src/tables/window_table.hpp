#pragma once

#include <cstdint>
#include <vector>

#include "jugada/core/storage.hpp"
#include "search/interner.hpp"
#include "tables/automaton.hpp"
#include "tables/heap_table.hpp"

namespace jugada::games {

/// Tabulates a finite-window rule. In misère play a result is 0 for a loss and 1 for a win, which tells nothing about
/// sums. Each state keeps a count of its options by result, so a heap costs two updates for each run of moves.
class WindowTable final : public HeapTable {
 public:
  WindowTable(Automaton automaton, Play play, Resources& resources);

  bool has_state(const Heap& state) const { return automaton_.numbers.contains(state); }
  bool starts_from(const Heap& state) const { return automaton_.states[0] == state; }

  /// Both require a heap with one of the table's states.
  Int value(const Heap& heap) override;
  Matches options_worth(const Heap& heap, const Int& target, std::size_t most) override;
  bool can_prove() const override { return most_taken_ < resources_.max_states; }

 private:
  struct Run {
    std::uint32_t least;
    std::uint32_t most;
    std::uint32_t to;
  };
  struct Options {
    std::vector<Run> runs;
    std::vector<std::uint32_t> counts;  // They are indexed by result.
    std::uint32_t least_missing = 0;
  };

  void grow(std::size_t size) override;
  std::uint32_t stored(std::size_t index) const override { return result(index, 0); }
  std::optional<Period> find_proof() override;
  std::uint32_t result(std::size_t index, std::size_t state) const { return results_[index * options_.size() + state]; }
  std::uint32_t next_result(std::size_t heap, Options& options);

  Automaton automaton_;
  Play play_;
  Storage storage_;
  std::vector<Options> options_;  // They are indexed by state.
  std::uint64_t most_taken_ = 1;
  std::vector<std::uint32_t> results_;
  Interner distinct_rows_;
  std::vector<std::uint32_t> rows_;  // With several states, each n has a number that stands for all its results.
};

}  // namespace jugada::games
