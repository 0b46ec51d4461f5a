#pragma once

/// Defines what a move is, stated apart from every solver and at any size.

#include <cstdint>
#include <optional>

#include "jugada/games/rules.hpp"

namespace jugada::games {

/// Whether a heap may become `to`, whose heaps are in ascending order. A rule in the notation is interpreted, and gives
/// no answer if that takes more than `steps`.
std::optional<bool> is_move(const Rules& rules, const Heap& heap, const Position& to, std::uint64_t steps,
                            Budget& budget);

}  // namespace jugada::games
