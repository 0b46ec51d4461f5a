#pragma once

/// Runs the plain interpreter, one step of the debugger at a time.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/karel_vm/timeline.hpp"
#include "machine.hpp"

namespace jugada::karel::vm {

/// Holds what is fixed for all the walkers of a run.
struct WalkContext {
  WalkContext(const VerifiedProgram& code, const World& start, const std::vector<bool>& skipped_pauses);

  const VerifiedProgram& program;
  const World& world;
  std::vector<std::uint8_t> skipped;
  std::vector<std::int32_t> pause_at;  // It is indexed by instruction, and negative where there is no pause.
};

/// Holds what a debugger knows of a run and the machine does not.
struct Log {
  struct OpenLoop {
    std::uint32_t pause = 0;
    std::uint32_t begin = 0;  // The loop's instructions lie in [begin, end).
    std::uint32_t end = 0;
    std::uint64_t depth = 0;
    std::uint64_t first_step = 0;

    bool holds(std::size_t index, std::uint64_t at_depth) const {
      return depth < at_depth || (depth == at_depth && index >= begin && index < end);
    }
  };
  struct LoopTotal {
    std::uint64_t steps = 0;
    std::uint64_t open = 0;  // Recursion opens a loop inside itself, and only the outermost is added up.
  };

  std::uint64_t step = 0;
  std::optional<Ending> ending;
  // These describe the step just taken.
  bool has_moved = false;
  bool has_changed_pile = false;
  std::uint64_t depth_before = 0;

  /// This is the depth of the outermost open call to a skipped function.
  std::uint64_t skipping_from = Timeline::kNever;
  std::vector<std::uint64_t> visits;  // These two are indexed by pause.
  std::vector<LoopTotal> totals;
  std::vector<OpenLoop> loops;  // The outermost comes first.
};

struct Checkpoint {
  Log log;
  std::vector<Pile> piles;
  Robot karel;
  std::vector<std::int32_t> stack;
  std::size_t next = 0;
  std::size_t base = 0;
  std::int32_t returned = 0;
  std::uint64_t depth = 0;
  std::uint64_t memory = 0;
  std::uint64_t steps = 0;
  PerAction<std::uint64_t> actions;

  std::size_t bytes() const;
};

/// Records the sides that Karel has crossed, each with the first step at which he did.
class Trail {
 public:
  explicit Trail(const World& world)
      : width_(world.width), is_crossed_(2 * static_cast<std::size_t>(world.width) * world.height) {}

  const std::vector<Crossing>& crossings() const { return crossings_; }
  void cross(Cell from, Direction side, std::uint64_t step);

 private:
  std::size_t width_;
  std::vector<bool> is_crossed_;  // It covers the north and the east side of each cell.
  std::vector<Crossing> crossings_;
};

/// After an exception a walker is of no further use.
class Walker {
 public:
  /// Starts at step 0. The context must outlive the walker.
  explicit Walker(const WalkContext& context);
  Walker(const WalkContext& context, const Checkpoint& from);

  const Log& log() const { return log_; }

  /// Takes at least one step, and goes on to step `last`, to the end, or to one of the `stops`, which may be null.
  /// Requires a run that has not ended.
  void walk(std::uint64_t last, const Stops* stops, Trail& trail);
  bool is_at(const Stops& stops) const { return is_at(stops, log_.ending ? -1 : context_.pause_at[machine_.next]); }

  Checkpoint checkpoint() const;
  Moment moment(std::size_t most_calls) const;

 private:
  /// `pause` is negative at the end of the run.
  bool is_at(const Stops& stops, std::int32_t pause) const;
  void leave(std::size_t pause);
  void end_step(Trail& trail);
  void arrive(std::size_t pause, std::size_t index, std::uint64_t steps);
  void update_loops(std::size_t pause, std::size_t index, std::uint64_t steps);
  std::optional<Moment::Loop> hungry_loop() const;

  const WalkContext& context_;
  World start_;    // This is the world at this walker's checkpoint.
  Budget memory_;  // It has no time limit: the caller spends from its own at each step.
  Machine machine_;
  Log log_;
  Cell cell_;
  // These say where the step under way began.
  const Square* square_before_ = nullptr;
  Beepers pile_before_ = 0;
};

}  // namespace jugada::karel::vm
