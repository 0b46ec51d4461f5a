#pragma once

/// Defines the rules of a take-away game, and its positions. docs/games.md gives the notation of both.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"
#include "jugada/core/message.hpp"

namespace jugada::games {

/// Whoever cannot move loses in normal play, and wins in misère play.
enum class Play : std::uint8_t { normal, misere };

/// An outcome is that of the player to move.
enum class Outcome : std::uint8_t { loss, win, draw };

/// A heap is the state of one game: one number or several, none negative.
using Heap = std::vector<Int>;
/// A position is a sum of games. A move changes one of them.
using Position = std::vector<Heap>;

struct Move {
  std::size_t heap = 0;  // It counts from 0.
  Position to;           // These heaps replace it, in ascending order.
  friend bool operator==(const Move&, const Move&) = default;
};

Position after(Position position, const Move& move);

/// Digit k says how k tokens may be taken.
struct OctalCode {
  static constexpr std::size_t kMostDigits = 255;
  static constexpr std::uint8_t kWhole = 1;  // They are the whole heap.
  static constexpr std::uint8_t kLeave = 2;  // One non-empty heap remains.
  static constexpr std::uint8_t kSplit = 4;  // Two non-empty heaps remain.

  std::vector<std::uint8_t> digits{0};  // They run from the one before the point to the last that is not 0.
  bool allows_halves = true;            // Only Grundy's game forbids two equal parts.
};

struct Game;
struct Tree;

struct Rules {
  static constexpr std::size_t kAnyLength = std::numeric_limits<std::size_t>::max();

  /// Represents the numbers of tokens from `least` to `most`.
  struct Takes {
    Int least;
    Int most;
  };

  const Game* game = nullptr;     // It is null for a rule in the notation.
  std::string_view name;          // A built-in game has its English name here.
  std::size_t least_numbers = 1;  // A typed heap needs so many numbers, and defaults give the others.
  std::size_t most_numbers = 1;
  std::vector<Takes> takes;          // Only a subtraction game has any.
  std::optional<OctalCode> code;     // An octal game has one, and so has Grundy's.
  std::size_t parameter = 0;         // It is the number after a game's name, as in `moore:2`.
  std::shared_ptr<const Tree> tree;  // The rule in the notation is null when a heap may have any length.

  bool is_nim() const { return name == "nim"; }
  bool has_tuples() const { return most_numbers > 1; }
  bool needs_one_number() const { return least_numbers == 1 && most_numbers != kAnyLength; }
};

/// Reads a built-in name, an octal code or a rule in the notation. An `InputError` is placed in `text`. A rule
/// whose positions are not heaps of integers, or that has players, scores or end conditions, is `LimitReached`.
Rules parse_rules(std::string_view text);

/// Returns the rules written again from their reading, so that a slip shows.
std::string rules_text(const Rules& rules, Language language);

/// Checks a heap's shape, and fills in the rule's defaults. Throws `InputError`.
Heap complete_heap(const Rules& rules, Heap typed);

/// Reads a position, which may be empty. An `InputError` is placed in `text`.
Position parse_position(const Rules& rules, std::string_view text, Budget& budget);

/// Returns "5", or "(3, 4)" when the rules have tuples.
std::string heap_text(const Rules& rules, const Heap& heap);

}  // namespace jugada::games
