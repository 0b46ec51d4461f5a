#pragma once

/// A run that can be looked at on any step, in any order. A *step* goes from one of the program's pauses to the next:
/// step 0 is before the first statement, and the last is after the run has ended.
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
    std::size_t pause = 0;  // Its test.
    std::uint64_t steps = 0;
    friend bool operator==(const Loop&, const Loop&) = default;
  };

  std::uint64_t step = 0;
  std::optional<std::size_t> pause;  // Into `Program::pauses`: what is about to run. Nothing once the run has ended.
  Run run;                           // So far. Its outcome and `stopped_at` mean something only at the end.
  std::uint64_t memory = 0;          // What `Limits::memory` bounds.
  std::int32_t returned = 0;
  std::vector<std::uint64_t> visits;  // By pause: how often the run has left it.
  /// The innermost running loop that has taken more than half of `Run::steps`, its calls included; or else the loop
  /// that took most over all the times that it ran, if that is more than half.
  std::optional<Loop> hungry_loop;
  friend bool operator==(const Moment&, const Moment&) = default;
};

/// The steps at which a search stops: those that meet any of these.
struct Stops {
  std::vector<bool> pauses;   // By pause; it may be shorter than their list.
  std::vector<Cell> entered;  // Karel has just walked in.
  std::vector<Cell> changed;  // The pile has just changed.
  std::uint64_t depth = 0;    // The open calls have just become so many, or more. 0 is never.
  /// At most so many calls are open, and none of them is to a skipped function.
  std::optional<std::uint64_t> shallow;
};

struct Crossing {
  Wall edge;  // As the north or the east side of a cell.
  std::uint64_t step = 0;
};

class Timeline {
 public:
  static constexpr std::uint64_t kNever = std::numeric_limits<std::uint64_t>::max();

  struct Options {
    std::vector<bool> skipped;  // By pause: it is in a function that stepping does not enter.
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
  /// The furthest step that the run has reached.
  std::uint64_t explored() const { return explored_; }
  std::optional<std::uint64_t> last_step() const { return has_ended_ ? std::optional(explored_) : std::nullopt; }

  /// Past the end, the last step.
  Moment at(std::uint64_t step, Budget& budget, std::size_t most_calls = kMostCallsReported);
  /// The nearest step to `from` that is a stop, from the one beside it to `to`, which may lie either way.
  std::optional<std::uint64_t> find(std::uint64_t from, std::uint64_t to, const Stops& stops, Budget& budget);
  /// Each side that Karel has crossed in the explored run, when he first did; in order.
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
