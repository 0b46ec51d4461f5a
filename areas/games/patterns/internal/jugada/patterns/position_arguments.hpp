#pragma once

/// These are the facts of arguments about one position, and not about every heap. The searches for them may throw
/// `LimitReached`, after which the solver is of no further use.

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "jugada/games/rule_solver.hpp"
#include "jugada/games/solver.hpp"
#include "jugada/patterns/ranges.hpp"

namespace jugada::patterns {

/// The winner leaves heaps that pair up, apart from those with no move, and then copies each move.
struct ByMirror {
  std::optional<games::Move> first;
  games::Position left;
  bool has_idle_heaps = false;
};

std::optional<ByMirror> by_mirror(const games::Rules& rules, const games::Position& position, games::Solver& solver,
                                  Budget& budget);

/// Each heap has a value that no move keeps, and that a move can lower at will. The values then play Nim.
struct ByValues {
  enum class Source : std::uint8_t { table, remainder, period, steps };
  struct Row {
    games::Heap heap;
    std::vector<games::Position> options;
    std::vector<Int> option_values;
    Int value;
  };

  Source source = Source::table;
  std::vector<Row> rows;  // Each row's options have only heaps of the rows before it.
  Ranges amounts;         // A subtraction game has them.
  /// With a period, these are the values from heap 0 on. The last ones, as many as the greatest amount, also stand
  /// `period` heaps earlier.
  std::vector<int> first_values;
  std::size_t period = 0;
};

std::optional<ByValues> by_values(const games::Rules& rules, const games::Position& position, games::Solver& solver,
                                  Budget& budget);

/// Lists all that can happen against the winner's strategy.
struct ByStrategy {
  struct Answer {
    games::Situation after_move;
    std::optional<games::Situation> after_reply;  // Without one, play is over and the winner has won.
  };
  struct Row {
    games::Situation given;  // The loser is to move. A reply leads only to a later row.
    std::vector<Answer> answers;
  };

  std::vector<Row> rows;
};

/// Tells of a game in which the players take turns.
struct GameTree {
  std::function<std::vector<games::Situation>(const games::Situation&)> options;
  std::function<bool(const games::Situation&)> loses;
};

GameTree tree_of(const games::Rules& rules, games::Solver& solver);
GameTree tree_of(games::RuleSolver& solver);

/// Returns nothing unless the strategy fits a page. If the start is won, the first row is what its first move leaves.
std::optional<ByStrategy> by_strategy(const GameTree& tree, const games::Situation& start, Budget& budget);

}  // namespace jugada::patterns
