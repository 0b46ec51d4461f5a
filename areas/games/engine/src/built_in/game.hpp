#pragma once

/// A built-in game is one file of this folder, which defines a `Game`, and one row of table.hpp.

#include <cstddef>
#include <string>
#include <string_view>

#include "generator.hpp"
#include "jugada/core/error.hpp"
#include "jugada/games/evidence.hpp"
#include "valuer.hpp"

namespace jugada::games {

/// A game needs its names and its moves. Every other member may be left out, and the search then does that work.
struct Game {
  std::string_view english;
  std::string_view spanish;
  /// The moves, in the notation of rules. A game whose heap has any length gives `is_move` and `list` instead.
  std::string_view rule;
  /// It spares the search its watch for cycles, so it must be true.
  bool always_ends = false;

  /// A game that needs something after a colon gives an example of it, such as the 2 of `moore:2`.
  std::string_view example_argument;
  /// Completes the rules from that part of the text, which is empty if the game has no example. Throws `InputError`.
  void (*read)(Rules& rules, std::string_view text, SourceRange argument) = nullptr;
  /// Writes the argument again.
  std::string (*argument)(const Rules& rules) = nullptr;

  /// Returns why a heap is none of this game's, or an empty message.
  Message (*fault_of)(const Heap& heap) = nullptr;
  /// Whether `4x7` stands for four numbers 7.
  bool has_rectangles = false;

  /// States what a move is, apart from every solver. Both heaps have one length, and differ. It checks the answers.
  bool (*is_move)(const Rules& rules, const Heap& from, const Heap& to) = nullptr;
  /// Gives `out` each option of the heap, and returns false as soon as `out` does.
  bool (*list)(const Rules& rules, Words heap, OptionWriter& out) = nullptr;
  /// Returns one option of a heap that is too large to list, if it has any.
  std::optional<Heap> (*any_option)(Heap heap) = nullptr;

  /// These two give Grundy values by a formula, as `Valuer` describes them, and the third states that formula.
  Int (*value)(const Heap& heap) = nullptr;
  Matches (*options_worth)(const Heap& heap, const Int& target, std::size_t most) = nullptr;
  Message (*value_rule)() = nullptr;

  /// These two decide one heap in normal play, at any size. The second lists at least `most` options that lose, if
  /// there are so many, and requires a heap that wins.
  bool (*loses)(const Rules& rules, const Heap& heap, Budget& budget) = nullptr;
  Matches (*winning_options)(const Rules& rules, const Heap& heap, std::size_t most, Budget& budget) = nullptr;
  bool finds_every_win = true;
  /// Whether a search would give the heap's Grundy value in about a second. By default no number may pass 300.
  bool (*is_small)(const Rules& rules, const Heap& heap) = nullptr;

  /// Gives the game's own theorem for `--explain`, applied to a heap that loses.
  Theory (*theory)(const Rules& rules, const Heap& heap, Budget& budget) = nullptr;

  std::string_view name_in(Language language) const { return language == Language::es ? spanish : english; }
};

inline Message fault_of(const Rules& rules, const Heap& heap) {
  return rules.game != nullptr && rules.game->fault_of != nullptr ? rules.game->fault_of(heap) : Message();
}

/// Gives the rules these moves, which are in the notation.
void set_rule(Rules& rules, std::string_view text);

/// Whether `to` lowers some numbers of `from`, at most `most` of them, and raises none.
bool only_lowers(const Heap& from, const Heap& to, std::size_t most);
/// Takes one from the last number that is not 0. Requires one.
std::optional<Heap> with_last_lowered(Heap heap);
/// Returns these options, each of one heap, in ascending order.
Matches as_matches(std::vector<Heap> options);

}  // namespace jugada::games
