#pragma once

/// These may throw `LimitReached`. Those that take a pattern require it to be proven.

#include <optional>

#include "jugada/patterns/arguments.hpp"
#include "logic/solver.hpp"

namespace jugada::patterns {

std::optional<ByRemainders> by_remainders(const Pattern& pattern, Solver& solver, Budget& budget);
std::optional<ByCases> by_cases(const Model& model, const Term& losing, const Measure& measure, Budget& budget);
std::optional<ByCases> by_exponents(const Pattern& pattern, Budget& budget);

inline constexpr std::uint64_t kWorkForAnArgument = 20'000'000;

/// Whether all natural heaps count, and only being stuck ends play.
bool is_plain(const Model& model);
Term has_no_negative(const Move& move);
bool are_equivalent(const Term& a, const Term& b, Solver& solver, Budget& budget);
/// Returns all the moves with no loops, if they are at most so many.
std::optional<std::vector<Move>> constant_moves(const Model& model, std::size_t most);

}  // namespace jugada::patterns
