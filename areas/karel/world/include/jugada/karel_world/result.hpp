#pragma once

/// Describes how a run ended, and the XML in which the judges report it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "jugada/core/karel_dialect.hpp"
#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

/// The numbers are ReKarel's exit codes.
enum class Outcome : std::uint8_t {
  finished = 0,
  wall = 16,
  empty_cell = 17,
  empty_bag = 18,
  call_depth = 19,
  stack_memory = 20,
  too_many_arguments = 21,
  integer_overflow = 22,
  integer_underflow = 23,
  pile_overflow = 24,
  bag_overflow = 25,
  instruction_limit = 48,
  turn_limit = 49,
  move_limit = 50,
  pick_limit = 51,
  drop_limit = 52,
};

/// Returns the enumerator's name, for JSON.
std::string_view name_of(Outcome outcome);
/// Returns the `resultadoEjecucion` of the dialect's judge.
std::string_view result_text(Outcome outcome, Dialect dialect);
/// Returns the first outcome that either dialect words so.
std::optional<Outcome> outcome_worded(std::string_view text);

struct Result {
  Outcome outcome = Outcome::finished;
  World world;  // The world is as the run left it.
  PerAction<std::uint64_t> actions;
  friend bool operator==(const Result&, const Result&) = default;
};

/// Returns byte for byte what the dialect's native machine prints, its final empty line included.
std::string write_result(const Result& result, Dialect dialect);

/// Returns the number that the result shows for a pile.
Beepers shown_pile(Beepers count, const World& world, Dialect dialect);

/// Returns what a stored result says about a run on `start`; its `dumps` are those that the text shows. It takes any
/// spelling of the XML, and gives nothing for other text. The world is needed because the text leaves out columns.
std::optional<Result> read_result(std::string_view text, const World& start);

}  // namespace jugada::karel
