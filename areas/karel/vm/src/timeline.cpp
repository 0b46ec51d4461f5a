#include "jugada/karel_vm/timeline.hpp"

#include <algorithm>
#include <utility>

#include "walker.hpp"

namespace jugada::karel {

using namespace vm;

struct Timeline::State {
  State(const VerifiedProgram& program, const World& world, Options chosen)
      : options(std::move(chosen)),
        context(program, world, options.skipped),
        interval(options.first_interval),
        trail(world) {}

  Options options;
  WalkContext context;
  std::uint64_t interval;
  std::vector<Checkpoint> checkpoints;  // They are at the steps 0, interval, 2 * interval...
  std::size_t bytes = 0;
  std::optional<Walker> walker;  // It stands where the last question left it.
  Trail trail;
};

Timeline::Timeline(const VerifiedProgram& program, const World& world, Options options)
    : state_(std::make_unique<State>(program, world, std::move(options))) {
  state_->walker.emplace(state_->context);
  record();
}

Timeline::~Timeline() = default;

const std::vector<Crossing>& Timeline::trail() const { return state_->trail.crossings(); }

std::size_t Timeline::checkpoint_bytes() const { return state_->bytes; }

/// Notes a step that the run has reached for the first time.
void Timeline::record() {
  State& state = *state_;
  const Walker& walker = *state.walker;
  const std::uint64_t step = walker.log().step;
  std::vector<Checkpoint>& checkpoints = state.checkpoints;
  if (step == checkpoints.size() * state.interval) {
    checkpoints.push_back(walker.checkpoint());
    state.bytes += checkpoints.back().bytes();
    while (checkpoints.size() > 1 &&
           (checkpoints.size() > state.options.most_checkpoints || state.bytes > state.options.most_bytes)) {
      state.bytes = checkpoints.front().bytes();
      for (std::size_t kept = 1; 2 * kept < checkpoints.size(); ++kept) {
        checkpoints[kept] = std::move(checkpoints[2 * kept]);
        state.bytes += checkpoints[kept].bytes();
      }
      checkpoints.resize((checkpoints.size() + 1) / 2);
      state.interval *= 2;
    }
  }
  explored_ = step;
  has_ended_ = walker.log().ending.has_value();
}

/// Goes one slice of the way to `last`. A browser optimises a function only between its calls, so none may be long.
void Timeline::advance(std::uint64_t last, const Stops* stops, Budget& budget) {
  constexpr std::uint64_t kLongestSlice = 1 << 12;
  constexpr std::uint64_t kUnitsOfStep = 4;
  State& state = *state_;
  const std::uint64_t first = state.walker->log().step;
  last = std::min({last, first + kLongestSlice, (first / state.interval + 1) * state.interval});
  try {
    state.walker->walk(last, stops, state.trail);
    if (state.walker->log().step > explored_) {
      record();
    }
  } catch (...) {
    state_->walker.reset();
    throw;
  }
  budget.spend(kUnitsOfStep * (state.walker->log().step - first));
}

void Timeline::go_to(std::uint64_t step, Budget& budget) {
  State& state = *state_;
  step = std::min(step, last_step().value_or(kNever));
  const Checkpoint& nearest =
      state.checkpoints[std::min<std::uint64_t>(step / state.interval, state.checkpoints.size() - 1)];
  if (!state.walker || state.walker->log().step > step || state.walker->log().step < nearest.log.step) {
    state.walker.emplace(state.context, nearest);
  }
  while (state.walker->log().step < step && !state.walker->log().ending) {
    advance(step, nullptr, budget);
  }
}

void Timeline::explore(std::uint64_t step, Budget& budget) {
  if (step > explored_ && !has_ended_) {
    go_to(step, budget);
  }
}

Moment Timeline::at(std::uint64_t step, Budget& budget, std::size_t most_calls) {
  go_to(step, budget);
  return state_->walker->moment(most_calls);
}

std::optional<std::uint64_t> Timeline::find(std::uint64_t from, std::uint64_t to, const Stops& stops, Budget& budget) {
  const std::optional<Walker>& walker = state_->walker;
  if (stops.entered.empty() && stops.changed.empty() && stops.depth == 0 && !stops.shallow &&
      std::ranges::count(stops.pauses, true) == 0) {
    return std::nullopt;
  }
  if (to >= from) {
    for (go_to(from, budget); walker->log().step < to && !walker->log().ending;) {
      advance(to, &stops, budget);
      if (walker->is_at(stops)) {
        return walker->log().step;
      }
    }
    return std::nullopt;
  }
  // The machine cannot run backwards, so each interval is replayed in turn, from the latest.
  explore(from, budget);
  std::optional<std::uint64_t> found;
  for (std::uint64_t end = std::min(from, explored_ + 1); end > to && !found;) {
    const std::uint64_t begin = std::max(to, (end - 1) / state_->interval * state_->interval);
    for (go_to(begin, budget);; advance(end - 1, &stops, budget)) {
      found = walker->is_at(stops) ? walker->log().step : found;
      if (walker->log().step == end - 1) {
        break;
      }
    }
    end = begin;
  }
  return found;
}

}  // namespace jugada::karel
