#pragma once

#include <functional>
#include <span>

#include "jugada/games/count.hpp"
#include "word.hpp"

namespace jugada::games {

/// Gives each member as its heaps, one after the other, and the values of the family's names. Returns false, perhaps
/// after some members, if a number does not fit a word or a heap is not of the rule's full width.
bool each_member_in_words(const Rules& rules, const Family& family, Budget& budget,
                          const std::function<void(Words heaps, Words names)>& visit);

/// Gives each member at any size, with the rule's defaults filled in.
void each_member(const Rules& rules, const Family& family, Budget& budget,
                 const std::function<void(const Position& member, std::span<const Int> names)>& visit);

}  // namespace jugada::games
