#pragma once

/// Runs a Karel program exactly as its dialect's judge does, also when a limit cuts the run short.
///
///     Budget budget;
///     const Run finished = run(VerifiedProgram(*compile(source).program), world, budget);
///     std::cout << write_result(finished.result, Dialect::classic);

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/karel_lang/bytecode.hpp"
#include "jugada/karel_world/result.hpp"

namespace jugada::karel {

/// Every tier gives the same `Run`. The plain one defines what that is; the fused one is many times faster, and native
/// code faster still. `fastest` compiles once the run is long enough to pay for it, and `native` at once. Where there
/// can be no native code, both are the fused tier.
enum class Tier : std::uint8_t { plain, fused, native, fastest };

/// Whatever the world allows, a call past this depth is `LimitReached`.
inline constexpr std::uint64_t kMostCallDepth = 100'000'000;
inline constexpr std::size_t kMostCallsReported = 20;

struct OpenCall {
  std::size_t instruction = 0;  // This is the index of the `CALL`.
  std::vector<std::int32_t> arguments;
  friend bool operator==(const OpenCall&, const OpenCall&) = default;
};

struct Run {
  Result result;
  std::uint64_t steps = 0;     // The instruction limit counts these.
  std::size_t stopped_at = 0;  // This instruction ran last.
  std::uint64_t depth = 0;
  std::vector<OpenCall> calls;  // These are the innermost of the `depth` open ones, innermost first.
  std::uint64_t memory = 0;     // The open calls take this much of ReKarel's stack memory; 0 in classic.
  friend bool operator==(const Run&, const Run&) = default;
};

/// Karel's own errors and limits are outcomes. This throws `BadBytecode` for hand-made code that leaves the world or
/// takes from nothing, and `LimitReached`. Memory grows with the call depth and the part of the world that Karel
/// visits.
Run run(const VerifiedProgram& program, const World& world, Budget& budget, Tier tier = Tier::fastest);

namespace vm {
struct Translation;
}

/// Does what `run` does on many worlds, keeping what it has compiled from one to the next. It belongs to one thread at
/// a time.
class Runner {
 public:
  /// The program must outlive it.
  explicit Runner(const VerifiedProgram& program, Tier tier = Tier::fastest);
  ~Runner();

  Run run(const World& world, Budget& budget);

  /// These two count over all its runs. Both are the same on every machine that has native code, so they serve as
  /// measures of work.
  std::uint64_t native_steps() const { return native_steps_; }
  /// Each node takes about 300 bytes.
  std::size_t nodes() const;

 private:
  const VerifiedProgram& program_;
  Tier tier_;
  std::vector<std::unique_ptr<vm::Translation>> translations_;  // The last one used comes first.
  std::uint64_t native_steps_ = 0;
};

using MoveWatcher = std::function<void(Cell from, Direction side)>;
/// Does what `run` does on the plain tier, and tells `watch` of each move.
Run run_watched(const VerifiedProgram& program, const World& world, Budget& budget, const MoveWatcher& watch);

}  // namespace jugada::karel
