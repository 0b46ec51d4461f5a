#pragma once

/// Declares what the `game` commands read in common.

#include <functional>
#include <optional>
#include <vector>

#include "constants.hpp"
#include "jugada/games/heap_rules.hpp"
#include "jugada/games/rule_solver.hpp"
#include "rule_input.hpp"

namespace jugada::commands {

/// A game of heaps goes to their tables and theorems, and any other to a search by its rule. Most games are both.
struct GameInput {
  std::optional<games::Rules> of_heaps;
  RuleInput written;  // Its rule has no moves if the game's heap may have any length.
  bool is_built_in = false;

  const rules::Rule& rule() const { return written.rule; }
  /// Throws `LimitReached` unless the game has a rule.
  void require_rule() const;
  /// Returns the line that opens an answer. `asked` follows the rules and the convention as they were read.
  report::Paragraph question(const Call& call, const Message& asked) const;
};

/// Reads the first operand, which `@FILE` takes from a file, and answers for each value of `--let`. The handler's call
/// has the values of the constants in its numeric options.
Reply for_each_game(Call& call, const std::function<Reply(Call&, GameInput&)>& handler, Rows rows = Rows::several);

struct PositionInput {
  std::optional<games::Position> of_heaps;
  std::vector<rules::Value> values;  // It is empty if the heaps were typed for a game of heaps.

  std::vector<rules::Value> as_values(const GameInput& game) const {
    return values.empty() ? games::as_values(*game.of_heaps, *of_heaps) : values;
  }
};

/// Reads the other operands, where `-` stands for standard input, or takes the rule's start.
PositionInput read_position(Call& call, GameInput& game);
/// Reads heaps as the rule's values, with its defaults filled in.
std::vector<rules::Value> read_heaps(const Source& source, RuleInput& written, Budget& budget);

/// Reads `--max-states` and the variable `JUGADA_SIMD`.
games::Resources read_resources(Call& call);

[[noreturn]] void throw_with_progress(const LimitReached& reached, const GameInput& game,
                                      const games::Resources& resources);

/// Returns `work()`. To a limit's message it adds how far the work got, and to an error in the rule its place.
template <typename Work>
auto within_limits(const GameInput& game, const games::Resources& resources, Work work) {
  try {
    return game.written.guarded(work);
  } catch (const LimitReached& reached) {
    throw_with_progress(reached, game, resources);
  }
}

/// Looks for an idle move in a drawn game of heaps, whose own search does not say which move made the draw. `search`
/// runs on a million states at most.
std::optional<games::IdleMove> idle_move_of(
    const GameInput& game, const games::Resources& resources,
    const std::function<std::optional<games::IdleMove>(games::Resources&)>& search);
void warn_of(const std::optional<games::IdleMove>& idle, const GameInput& game, const Call& call, Reply& reply);
/// Warns if a short search from these heaps finds an end condition that holds where a negative number forbids the move.
void warn_of_endings(const std::vector<rules::Value>& starts, const GameInput& game, Call& call, Reply& reply);

}  // namespace jugada::commands
