#pragma once

/// The tables and theorems of this library work on heaps of integers. These functions say whether what the rule
/// language has read is of that kind. Those that return nothing leave the question to `RuleSolver`.

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/games/count.hpp"
#include "jugada/rules/rule.hpp"

namespace jugada::games {

std::optional<Rules> as_heap_rules(const rules::Rule& rule);
/// Returns the rule of a built-in game, or null if its heap has any length.
const rules::Rule* written_rule(const Rules& rules);

std::optional<Position> as_heaps(const Rules& rules, std::span<const rules::Value> heaps);
std::vector<rules::Value> as_values(const Rules& rules, const Position& position);

/// Returns `1..2024` or `1 <= n <= 2024` written as a move, and any other text as it is. Places an `InputError` in it.
std::string family_as_move(std::string_view text, std::size_t least_numbers);
std::optional<Family> as_heap_family(const Rules& rules, const rules::Rule& rule, std::vector<rules::Move> moves);
/// Returns the names that the loops of a family's first move give.
rules::Names names_in(std::span<const rules::Move> family);
/// Returns null if it is no sum of integers.
std::shared_ptr<const Tree> as_heap_weight(const Family& family, const rules::Rule& rule, const rules::Expression& sum);

/// Throws `LimitReached`: the C++ API does not take a rule that is not of heaps.
[[noreturn]] void throw_not_of_heaps();

}  // namespace jugada::games
