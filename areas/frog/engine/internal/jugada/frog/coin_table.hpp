#pragma once

/// Gives the facts that show which amounts some coins pay.

#include <optional>
#include <vector>

#include "jugada/frog/frog.hpp"

namespace jugada::frog::argument {

/// Holds the least amount that the coins pay in each class modulo the first.
struct CoinTable {
  struct Row {
    Int least;
    Combination way;
    /// For each coin after the first, holds the least amount of the class that adding it leads to. None is above that
    /// sum, which shows that no amount is missed.
    std::vector<Int> next;
    Int unpaid;  // It counts the amounts of the class below the least.
    Int unpaid_sum;
  };
  std::vector<Vector> coins;  // They ascend, and leave out 0 and the spare ones.
  std::vector<Int> spare;     // These coins are multiples of the first.
  std::vector<Row> rows;      // They go by residue. A class that is never paid has none.
};

/// Returns nothing if the table would not fit a page, or if one coin does all. Requires jumps on the line, none
/// negative.
std::optional<CoinTable> coin_table(const std::vector<Vector>& jumps);

}  // namespace jugada::frog::argument
