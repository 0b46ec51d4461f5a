#pragma once

#include "json_reply.hpp"
#include "jugada/games/rules.hpp"

namespace jugada::commands {

/// Returns a list of heaps. Each is a decimal string, or a list of them when the rules have tuples.
inline Json to_json(const games::Rules& rules, const games::Position& position) {
  return json_list(position, [&](const games::Heap& heap) {
    return rules.has_tuples() ? json_list(heap, [](const Int& number) { return number.get_str(); })
                              : Json(heap.front().get_str());
  });
}

inline JsonObject to_json(const games::Rules& rules, const games::Move& move) {
  return {{"heap", move.heap + 1}, {"to", to_json(rules, move.to)}};
}

}  // namespace jugada::commands
