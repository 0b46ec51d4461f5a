#pragma once

#include <span>
#include <vector>

#include "jugada/games/rules.hpp"
#include "jugada/rules/word.hpp"

namespace jugada::games {

/// Returns the heaps one after the other, each padded with zeros to `width` numbers. Throws `LimitReached` unless all
/// fit.
std::vector<Word> to_words(std::span<const Heap> heaps, std::size_t width);
Heap to_heap(Words numbers);

}  // namespace jugada::games
