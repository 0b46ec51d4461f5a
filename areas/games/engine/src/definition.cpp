#include "definition.hpp"

#include <algorithm>
#include <functional>

#include "built_in/table.hpp"
#include "notation/interpreter.hpp"

namespace jugada::games {

std::optional<bool> is_move(const Rules& rules, const Heap& heap, const Position& to, std::uint64_t steps,
                            Budget& budget) {
  if (has_negative(to) || std::ranges::any_of(to, [&](const Heap& part) { return part.size() != heap.size(); })) {
    return false;
  }
  if (rules.code) {
    return !to.empty() && is_octal_move(*rules.code, heap[0], to);
  }
  if (rules.game != nullptr && rules.game->is_move != nullptr) {
    return to.size() == 1 && to[0] != heap && rules.game->is_move(rules, heap, to[0]);
  }
  bool is_found = false;
  const bool is_whole =
      interpret(*rules.tree, heap, steps, budget, [&](Position result, std::span<const Int> /*variables*/) {
        std::ranges::sort(result);
        is_found = result == to;
        return !is_found;
      });
  return is_found || is_whole ? std::optional(is_found) : std::nullopt;
}

}  // namespace jugada::games
