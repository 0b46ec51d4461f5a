#include "definition.hpp"

#include <algorithm>
#include <functional>

#include "notation/interpreter.hpp"
#include "word.hpp"

namespace jugada::games {
namespace {

bool is_octal_move(const OctalCode& code, const Int& heap, const Position& to) {
  const Int taken = heap - to.front()[0] - (to.size() == 2 ? to.back()[0] : 0);
  if (to.size() > 2 || taken < 0 || taken >= exactly(code.digits.size())) {
    return false;
  }
  const std::uint8_t digit = code.digits[taken.get_ui()];
  if (to.size() == 2) {
    return (digit & OctalCode::kSplit) != 0 && to[0][0] > 0 && (code.allows_halves || to[0] != to[1]);
  }
  return (digit & (to[0][0] == 0 ? OctalCode::kWhole : OctalCode::kLeave)) != 0;
}

bool is_tuple_move(const Rules& rules, const Heap& from, const Heap& to) {
  Heap taken(from.size());
  std::ranges::transform(from, to, taken.begin(), [](const Int& a, const Int& b) -> Int { return a - b; });
  const auto changed = std::ranges::count_if(taken, [](const Int& tokens) { return tokens != 0; });
  const std::size_t first = std::ranges::mismatch(from, to).in1 - from.begin();
  if (changed == 0) {
    return false;
  }
  const bool only_lowers = *std::ranges::min_element(taken) >= 0;
  switch (rules.game) {
    case Game::nim: return only_lowers;
    case Game::subtraction:
      return std::ranges::any_of(
          rules.takes, [&](const Rules::Takes& takes) { return takes.least <= taken[0] && taken[0] <= takes.most; });
    case Game::wythoff: return only_lowers && (changed == 1 || taken[0] == taken[1]);
    case Game::euclid: return only_lowers && changed == 1 && from[1 - first] > 0 && taken[first] % from[1 - first] == 0;
    case Game::fibonacci: return taken[0] >= 1 && taken[0] <= from[1] && to[1] == 2 * taken[0];
    case Game::staircase: return changed == 2 && taken[first] < 0 && taken[first + 1] == -taken[first];
    case Game::moore: return only_lowers && static_cast<std::size_t>(changed) <= rules.most_piles;
    default:
      for (std::size_t row = first; row < from.size(); ++row) {
        if (to[row] != std::min(from[row], to[first])) {
          return false;
        }
      }
      return to[0] > 0;
  }
}

}  // namespace

std::optional<bool> is_move(const Rules& rules, const Heap& heap, const Position& to, std::uint64_t steps,
                            Budget& budget) {
  if (has_negative(to) || std::ranges::any_of(to, [&](const Heap& part) { return part.size() != heap.size(); })) {
    return false;
  }
  if (rules.game == Game::octal || rules.game == Game::grundy) {
    return !to.empty() && is_octal_move(rules.code, heap[0], to);
  }
  if (rules.game != Game::custom) {
    return to.size() == 1 && is_tuple_move(rules, heap, to[0]);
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
