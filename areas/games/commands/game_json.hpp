#pragma once

#include "json_reply.hpp"
#include "jugada/games/rule_solver.hpp"
#include "rule_input.hpp"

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

inline Json to_json(const std::vector<rules::Value>& heaps) {
  return json_list(heaps, [](const rules::Value& heap) { return to_json(heap); });
}

inline JsonObject to_json(const games::RuleMove& move) { return {{"heap", move.heap + 1}, {"to", to_json(move.to)}}; }

}  // namespace jugada::commands
