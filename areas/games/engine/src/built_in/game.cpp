#include "built_in/game.hpp"

#include <algorithm>
#include <utility>

#include "jugada/games/heap_rules.hpp"

namespace jugada::games {

void set_rule(Rules& rules, std::string_view text) {
  Budget budget;
  const std::optional<Rules> read = as_heap_rules(rules::read_rule(text, rules::Use::game, {}, budget));
  if (!read) {
    throw_not_of_heaps();
  }
  rules.tree = read->tree;
  rules.least_numbers = read->least_numbers;
  rules.most_numbers = read->most_numbers;
}

bool only_lowers(const Heap& from, const Heap& to, std::size_t most) {
  std::size_t lowered = 0;
  for (std::size_t at = 0; at < from.size(); ++at) {
    if (to[at] > from[at]) {
      return false;
    }
    lowered += to[at] < from[at] ? 1 : 0;
  }
  return lowered <= most;
}

std::optional<Heap> with_last_lowered(Heap heap) {
  --*std::find_if(heap.rbegin(), heap.rend(), [](const Int& number) { return number > 0; });
  return heap;
}

Matches as_matches(std::vector<Heap> options) {
  std::ranges::sort(options);
  Matches matches{.count = exactly(options.size())};
  for (Heap& option : options) {
    matches.first.push_back({std::move(option)});
  }
  return matches;
}

}  // namespace jugada::games
