#pragma once

/// Recognises kinds of game by what their moves do, however the rule is written. A "yes" is proven for every heap.

#include <cstdint>
#include <optional>

#include "jugada/patterns/model.hpp"

namespace jugada::patterns {

/// In Nim each variable is a row.
enum class Classic : std::uint8_t { none, nim, wythoff };
Classic classic_of(const Game& game, Budget& budget);

/// Whether each move cuts a heap in two along one of its numbers, and a heap of positive numbers has a move unless they
/// are all 1. The length of play is then fixed.
bool only_cuts_in_two(const rules::Rule& rule, Budget& budget);
/// Whether each heap that a move leaves has a smaller total than the heap that it came from.
bool only_shrinks(const rules::Rule& rule, Budget& budget);
/// Returns the amounts of a game in which a move takes any of them that the heap has.
std::optional<Ranges> amounts_of(const rules::Rule& rule, Budget& budget);

}  // namespace jugada::patterns
