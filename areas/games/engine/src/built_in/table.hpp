#pragma once

#include <array>

#include "built_in/game.hpp"

/// Each row names the file of a game, and the namespace in which that defines `kGame`. Messages list them in this
/// order.
// clang-format off
#define JUGADA_EACH_GAME(ROW) \
  ROW(nim) \
  ROW(subtraction) \
  ROW(kayles) \
  ROW(grundy) \
  ROW(wythoff) \
  ROW(euclid) \
  ROW(fibonacci) \
  ROW(staircase) \
  ROW(moore) \
  ROW(chomp)
// clang-format on

namespace jugada::games {

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a namespace.
#define JUGADA_DECLARE(name) \
  namespace name {           \
  extern const Game kGame;   \
  }
#define JUGADA_ADDRESS(name) &name::kGame,
// NOLINTEND(bugprone-macro-parentheses)

JUGADA_EACH_GAME(JUGADA_DECLARE)
inline constexpr std::array kGames = {JUGADA_EACH_GAME(JUGADA_ADDRESS)};

/// Reads the octal code at `range`, which is a game with no name. An `InputError` is placed in `text`.
Rules read_octal(std::string_view text, SourceRange range);
/// Whether a heap may become `to`, whose heaps are in ascending order.
bool is_octal_move(const OctalCode& code, const Int& heap, const Position& to);

}  // namespace jugada::games
