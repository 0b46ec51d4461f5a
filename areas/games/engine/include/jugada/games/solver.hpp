#pragma once

/// Finds who wins a position of any take-away game, and how.
///
///     Resources resources{budget};
///     Solver solver(parse_rules("kayles"), Play::normal, resources);
///     const Solution answer = solver.solve({{5}, {2}}, 100);  // The first player, by leaving 1 and 3 of the 5.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "jugada/games/resources.hpp"
#include "jugada/games/rules.hpp"
#include "jugada/games/sequence.hpp"

namespace jugada::games {

enum class Method : std::uint8_t {
  values,   // It uses the Grundy value of each heap.
  formula,  // It uses a rule of the game's own, which gives only the winner.
  search,   // It searches whole positions, or reads a table of the outcomes of one heap.
  endless,  // It searches when play may go on for ever.
};

struct Solution {
  Outcome outcome = Outcome::loss;
  Method method = Method::values;
  std::vector<Int> heap_values;  // Only `Method::values` sets these two.
  Int grundy;
  std::optional<Int> move_count;    // It is empty if winning moves may be missing.
  std::vector<Move> winning_moves;  // These are the first ones, by heap and then by what replaces it.
};

/// Holds some options of a heap, in ascending order.
struct Options {
  std::vector<Position> list;
  bool is_whole = true;
};

class Engine;

/// It keeps its tables from one question to the next. Every question may throw `LimitReached`, or `InputError` where
/// the rule is undefined; after either it is of no further use. Heaps must be as `complete_heap` returns them.
class Solver {
 public:
  Solver(const Rules& rules, Play play, Resources& resources);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  Solution solve(const Position& position, std::size_t most_moves);
  Outcome outcome(const Position& position);
  /// Returns the value of a position, in normal play of a game that ends.
  std::optional<Int> value(const Position& position);
  /// Returns the least proven period of the heaps that differ from this one in their first number, if the work has
  /// found one.
  std::optional<Period> period(const Heap& heap);

  /// Returns all the options if they are at most `most`. It lists at least one if there is one.
  Options options(const Heap& heap, std::size_t most);
  bool is_option(const Heap& heap, Position to);

  /// Returns the first winning move, or the fastest when play may not end; else one that holds a draw, or that makes
  /// the game last; or nothing if there is no move.
  std::optional<Move> best_move(const Position& position);

  /// Checks that each listed move is one by the game's definition, and leaves a losing position. Throws
  /// `std::logic_error`.
  void verify(const Position& position, const Solution& solution);

 private:
  std::unique_ptr<Engine> engine_;
};

}  // namespace jugada::games
