#pragma once

/// The facts by which some built-in games are decided at any size, in normal play. All use integers only.

#include <cstddef>
#include <vector>

#include "jugada/games/rules.hpp"

namespace jugada::games {

/// The losing pair of Wythoff's game whose piles differ by k: floor(k * phi), and k more.
Heap wythoff_pair(const Int& k);

/// The smallest term of n as a sum of Fibonacci numbers, no two of them neighbours. Requires n >= 1.
Int least_fibonacci_term(const Int& n, Budget& budget);

}  // namespace jugada::games
