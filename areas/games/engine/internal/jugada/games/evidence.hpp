#pragma once

/// Gathers what a computation can show of a position for which no argument was found.

#include <cstddef>
#include <optional>
#include <vector>

#include "jugada/games/nim.hpp"
#include "jugada/games/solver.hpp"

namespace jugada::games {

/// Holds some numbers, and the sums of their binary columns, which matter modulo `modulus`.
struct BinaryColumns {
  std::vector<Int> numbers;
  std::vector<std::size_t> sums;
  std::size_t modulus = 2;
};

/// States a built-in game's own theorem, applied to a heap. It comes worded, so that a game is one file.
struct Theory {
  std::vector<Message> lines;
  std::optional<BinaryColumns> columns;
  Message conclusion;  // It follows the columns.
};

struct Evidence {
  /// So many different heaps are valued, so many replies listed, and so many moves followed in search of a cycle.
  static constexpr std::size_t kMostShown = 20;

  struct ValuedHeap {
    Heap heap;
    Int value;
    std::optional<Heap> same_as;  // The period gives this smaller heap the same value.
  };
  struct Repetition {
    Period period;
    /// A short proof has a result for each heap that it checks: its value, or without values 0 exactly if it loses.
    std::vector<Int> results;
  };
  struct Reply {
    Position after_move;
    std::optional<Position> after_reply;
  };

  Solution solution;
  bool has_values = false;  // Only a sum, or a game whose heaps split, needs them.

  Message value_rule;  // A game whose values come from a formula states it here.
  std::vector<ValuedHeap> heaps;
  bool has_more_heaps = false;
  std::optional<BinaryColumns> value_columns;  // Several heaps have them.
  std::optional<Repetition> repetition;
  std::optional<Heap> same_as;  // The period gives this smaller heap the outcome of a position that was searched.
  Theory theory;                // It speaks of the position if that loses, and else of what the best move leaves.

  std::optional<Move> best_move;  // It wins, or holds the draw.
  std::vector<Position> cycle;    // Best play from a draw, if it soon repeats a position, ends at that repeat.
  std::vector<Reply> replies;     // A loss that was searched has them.
  bool has_more_replies = false;
};

Evidence gather_evidence(const Rules& rules, Play play, const Position& position, Solver& solver, Budget& budget);

}  // namespace jugada::games
