#pragma once

/// Runs the notation by its definition, as a walk of the tree over exact numbers. It serves where a number does not fit
/// the bytecode, and to check the bytecode.

#include <cstdint>
#include <functional>
#include <span>

#include "jugada/games/rules.hpp"
#include "notation/tree.hpp"

namespace jugada::games {

/// Gets a result as written, even with a negative number, and the clause's variables. Returns whether it wants more.
using ResultVisitor = std::function<bool(Position result, std::span<const Int> variables)>;

/// Returns false if the visitor had enough or `steps` ran out; each member of a set takes one. Throws `InputError`
/// where the rule is undefined.
bool interpret(const Tree& tree, const Heap& heap, std::uint64_t& steps, Budget& budget, const ResultVisitor& visit);

bool has_negative(const Position& result);

}  // namespace jugada::games
