#pragma once

#include <optional>

#include "game_input.hpp"
#include "jugada/patterns/pattern.hpp"

namespace jugada::commands {

/// Holds a game with its `--where`, and looks for its pattern when that is first asked for.
class PatternInput {
 public:
  /// Throws `InputError` if a move leaves `--where`.
  PatternInput(Call& call, GameInput& game);

  patterns::Game game() const { return {game_.rule(), play_, where_ ? &*where_ : nullptr, box_}; }
  /// Throws `InputError` unless the heap passes `--where`.
  void require_inside(const rules::Value& heap) const;
  /// Throws `RuleError` if the rule fails at a small heap.
  const patterns::Pattern& pattern(patterns::Effort effort);
  /// There is no pattern if the rule fails at a heap that the question may not need.
  const patterns::Pattern& pattern_if_any(patterns::Effort effort);
  /// Does the same for only the heaps that play from this one may reach.
  const patterns::Pattern& pattern_from(const patterns::Point& heap);
  /// Returns the heap as the pattern takes it, if the position is one heap of integers.
  std::optional<patterns::Point> point_of(const PositionInput& position) const;

 private:
  const GameInput& game_;
  games::Play play_;
  Budget& budget_;
  std::optional<rules::Expression> where_;
  std::vector<patterns::Range> box_;
  std::optional<patterns::Pattern> pattern_;
};

/// Adds the key `pattern`, and `theorem` if one decides the game.
void add_pattern(JsonObject& json, const patterns::Pattern& pattern);

}  // namespace jugada::commands
