#pragma once

/// Runs a Karel program exactly as its dialect's judge does, also when a limit cuts the run short.
///
///     Budget budget;
///     const Run finished = run(VerifiedProgram(*compile(source).program), world, budget);
///     std::cout << write_result(finished.result, Dialect::classic);

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/karel_lang/bytecode.hpp"
#include "jugada/karel_world/result.hpp"

namespace jugada::karel {

/// Every tier gives the same `Run`. The plain one defines what that is; the fused one is many times faster.
enum class Tier : std::uint8_t { plain, fused };

/// Whatever the world allows, a call past this depth is `LimitReached`.
inline constexpr std::uint64_t kMostCallDepth = 100'000'000;
inline constexpr std::size_t kMostCallsReported = 20;

struct OpenCall {
  std::size_t instruction = 0;  // The `CALL`.
  std::vector<std::int32_t> arguments;
  friend bool operator==(const OpenCall&, const OpenCall&) = default;
};

struct Run {
  Result result;
  std::uint64_t steps = 0;     // What the instruction limit counts.
  std::size_t stopped_at = 0;  // The last instruction that ran.
  std::uint64_t depth = 0;
  std::vector<OpenCall> calls;  // The innermost of the `depth` open ones, innermost first.
  friend bool operator==(const Run&, const Run&) = default;
};

/// Karel's own errors and limits are outcomes. This throws `BadBytecode` for hand-made code that leaves the world or
/// takes from nothing, and `LimitReached`. Memory grows with the call depth and the part of the world that Karel
/// visits.
Run run(const VerifiedProgram& program, const World& world, Budget& budget, Tier tier = Tier::fused);

using MoveWatcher = std::function<void(Cell from, Direction side)>;
/// The same on the plain tier, telling `watch` of each move.
Run run_watched(const VerifiedProgram& program, const World& world, Budget& budget, const MoveWatcher& watch);

}  // namespace jugada::karel
