#pragma once

/// Solves any game of the rule language by searching its positions.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "jugada/games/count.hpp"
#include "jugada/rules/space.hpp"

namespace jugada::games {

/// Holds all that decides the rest of a game.
struct Situation {
  std::vector<rules::Value> heaps;
  int player = rules::kFirstPlayer;
  bool moves_again = false;        // The player to move is the one who has just moved.
  std::vector<rules::Value> seen;  // With `no repeats`, these values have occurred.

  friend bool operator==(const Situation&, const Situation&) = default;
};

struct RuleMove {
  std::size_t heap = 0;
  std::vector<rules::Value> to;  // They are in ascending order.
  rules::Value gain;
  const rules::Move* written = nullptr;
};

/// It speaks of the player to move, but for the score of a rule with `maximizes`, which is the value to maximize.
struct RuleSolution {
  Outcome outcome = Outcome::loss;
  std::optional<std::vector<std::uint32_t>> heap_values;
  std::optional<rules::Value> score;
  std::optional<std::uint64_t> length;
  std::vector<RuleMove> best_moves;  // They win, or they get the score.
  bool has_every_best_move = true;
};

/// A move that changes nothing, and that is not written as `pass`, in a drawn position.
struct IdleMove {
  rules::Value heap;
  const rules::Move* written = nullptr;
};

bool has_scores(const rules::Rule& rule);

/// It keeps its tables from one question to the next. Its functions throw `RuleError` and `LimitReached`.
class RuleSolver {
 public:
  /// The rule must outlive it. `samples` are some of the heaps that will be asked about, and at least one.
  RuleSolver(const rules::Rule& rule, Play play, std::span<const rules::Value> samples, Resources& resources,
             rules::Tier tier = rules::Tier::compiled);
  ~RuleSolver();

  /// These four follow the definition of the game, and search nothing.
  Situation opening(std::vector<rules::Value> heaps);
  /// Lists the moves by heap and then in ascending order. There is none where an end condition holds.
  std::vector<RuleMove> moves(const Situation& situation);
  Situation after(Situation situation, const RuleMove& move);
  /// Requires a situation with no move.
  Outcome final_outcome(const Situation& situation);

  Outcome outcome(const Situation& situation);
  /// Returns the Grundy value of a sum, if the rule has such values and play from it ends.
  std::optional<std::uint32_t> value(std::span<const rules::Value> heaps);
  /// Returns the moves of both players, when the winner hurries and the loser delays. Requires no draw, and no scores.
  std::uint64_t length(const Situation& situation);
  RuleSolution solve(const Situation& situation, bool wants_length);
  /// Returns a move that wins, the fastest if play may not end; else one that holds a draw; else the first. Requires
  /// some move.
  RuleMove best_move(const Situation& situation);

  std::optional<IdleMove> idle_move() const;

 private:
  struct Tables;

  template <typename Work>
  auto with_tables(Work work);
  std::vector<RuleMove> written_moves(const Situation& situation);
  std::optional<Outcome> decided(const Situation& situation);
  std::optional<std::vector<std::uint32_t>> heap_values(const Situation& situation);

  const rules::Rule& rule_;
  Play play_;
  Resources& resources_;
  rules::Evaluator evaluator_;
  rules::Space space_;
  std::unique_ptr<Tables> tables_;
  std::optional<IdleMove> idle_move_;
};

/// Counts the outcomes of a family, of which each member is given by some of its moves.
struct RuleCountQuestion {
  std::vector<rules::Move> family;
  std::optional<rules::Expression> weight;
  CountQuestion sums;  // Its family and its weight are not used.
};

struct RuleCount {
  Count count;  // Its list and its period are not used.
  std::vector<std::vector<rules::Value>> losing_positions;
  std::optional<IdleMove> idle_move;
};

RuleCount count_rule_positions(const rules::Rule& rule, Play play, const RuleCountQuestion& question,
                               Resources& resources);

/// Tabulates the positions that the numbers from 0 to `last` give. It observes periods, and proves none.
Sequence tabulate_rule(const rules::Rule& rule, Play play, const Int& last, Resources& resources,
                       std::optional<IdleMove>& idle_move);

}  // namespace jugada::games
