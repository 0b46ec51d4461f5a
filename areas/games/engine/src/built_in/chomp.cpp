/// Chomp: eat a square and all that lie beyond it, but never the corner. A heap lists the lengths of the rows.

#include <algorithm>
#include <functional>

#include "built_in/table.hpp"
#include "jugada/messages/built_in_games.hpp"

namespace jugada::games::chomp {
namespace {

namespace say = messages::built_in_games;

Message fault_of(const Heap& rows) {
  return std::ranges::is_sorted(rows, std::greater<Int>()) ? Message() : say::chomp_rows_grow();
}

bool is_move(const Rules& /*rules*/, const Heap& from, const Heap& to) {
  const std::size_t first = std::ranges::mismatch(from, to).in1 - from.begin();
  for (std::size_t row = first; row < from.size(); ++row) {
    if (to[row] != std::min(from[row], to[first])) {
      return false;
    }
  }
  return to[0] > 0;
}

bool list(const Rules& /*rules*/, Words rows, OptionWriter& out) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (Word column = rows[row] - 1; column >= (row == 0 ? 1 : 0); --column) {
      for (std::size_t below = row; below < rows.size(); ++below) {
        out.option[below] = std::min(rows[below], column);
      }
      if (!out.yield()) {
        return false;
      }
    }
    out.option[row] = rows[row];
  }
  return true;
}

}  // namespace

const Game kGame{
    .english = "chomp",
    .spanish = "chomp",
    .always_ends = true,
    .fault_of = fault_of,
    .has_rectangles = true,
    .is_move = is_move,
    .list = list,
    .any_option = with_last_lowered,
};

}  // namespace jugada::games::chomp
