#pragma once

/// A timeline is a run that can be looked at on any step, in any order. A *step* goes from one of the program's pauses
/// to the next: step 0 is before the first statement, and the last is after the run has ended.
///
///     Timeline timeline(program, world);
///     timeline.explore(Timeline::kNever, budget);
///     const Moment before_the_crash = timeline.at(*timeline.last_step() - 1, budget);
///
/// Any step is replayed from the checkpoint before it. The checkpoints are thinned as the run grows, so they fit in a
/// fixed memory, and a replay is a small fraction of the run unless the stack or the world is huge.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "jugada/karel_vm/run.hpp"

namespace jugada::karel {

struct Moment {
  struct Loop {
    std::size_t pause = 0;  // This pause is the loop's test.
    std::uint64_t steps = 0;
    friend bool operator==(const Loop&, const Loop&) = default;
  };

  std::uint64_t step = 0;
  /// This index into `Program::pauses` is what runs next. It is absent once the run has ended.
  std::optional<std::size_t> pause;
  Run run;                   // This is the run so far. Its outcome and `stopped_at` mean something only at the end.
  std::uint64_t memory = 0;  // `Limits::memory` bounds this.
  std::int32_t returned = 0;
  std::vector<std::uint64_t> visits;  // They count how often the run has left each pause.
  /// This is the innermost running loop that has taken more than half of `Run::steps`, its calls included; or else the
  /// loop that took most over all the times that it ran, if that is more than half.
  std::optional<Loop> hungry_loop;
  friend bool operator==(const Moment&, const Moment&) = default;
};

/// A search stops at a step that meets any of these conditions.
struct Stops {
  std::vector<bool> pauses;   // It is indexed by pause, and may be shorter than their list.
  std::vector<Cell> entered;  // Karel has just walked in.
  std::vector<Cell> changed;  // The pile has just changed.
  std::uint64_t depth = 0;    // The open calls have just become so many, or more. 0 is never.
  /// At most so many calls are open, and none of them is to a skipped function.
  std::optional<std::uint64_t> shallow;
};

struct Crossing {
  Wall edge;  // It is given as the north or the east side of a cell.
  std::uint64_t step = 0;
};

class Timeline {
 public:
  static constexpr std::uint64_t kNever = std::numeric_limits<std::uint64_t>::max();

  struct Options {
    std::vector<bool> skipped;  // Whether each pause is in a function that stepping does not enter.
    std::uint64_t first_interval = 1 << 12;
    std::size_t most_checkpoints = 256;
    std::size_t most_bytes = std::size_t{128} << 20;
  };

  /// The program must have been compiled from source. It and the world must outlive the timeline. The functions throw
  /// `LimitReached`, after which the timeline still works.
  Timeline(const VerifiedProgram& program, const World& world, Options options);
  ~Timeline();

  /// Runs until `step` or the end, unless the run has been that far.
  void explore(std::uint64_t step, Budget& budget);
  /// Returns the furthest step that the run has reached.
  std::uint64_t explored() const { return explored_; }
  std::optional<std::uint64_t> last_step() const { return has_ended_ ? std::optional(explored_) : std::nullopt; }

  /// Returns the moment at `step`, or at the last step if `step` is past the end.
  Moment at(std::uint64_t step, Budget& budget, std::size_t most_calls = kMostCallsReported);
  /// Returns the nearest step to `from` that is a stop, from the one beside it to `to`, which may lie either way.
  std::optional<std::uint64_t> find(std::uint64_t from, std::uint64_t to, const Stops& stops, Budget& budget);
  /// Returns each side that Karel has crossed in the explored run, with the step at which he first did, in order.
  const std::vector<Crossing>& trail() const;

  std::size_t checkpoint_bytes() const;

 private:
  struct State;

  void go_to(std::uint64_t step, Budget& budget);
  void advance(std::uint64_t last, const Stops* stops, Budget& budget);
  void record();

  std::unique_ptr<State> state_;
  std::uint64_t explored_ = 0;
  bool has_ended_ = false;
};

}  // namespace jugada::karel
