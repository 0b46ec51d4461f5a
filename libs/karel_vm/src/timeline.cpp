#include "jugada/karel_vm/timeline.hpp"

#include <algorithm>
#include <utility>

#include "walker.hpp"

namespace jugada::karel {

struct Timeline::State {
  State(const VerifiedProgram& program, const World& world, Options chosen)
      : options(std::move(chosen)),
        course(program, world, options.skipped),
        interval(options.first_interval),
        is_crossed(2 * static_cast<std::size_t>(world.width) * world.height) {}

  Options options;
  Course course;
  std::uint64_t interval;
  std::vector<Checkpoint> checkpoints;  // Of the steps 0, interval, 2 * interval...
  std::size_t bytes = 0;
  std::optional<Walker> walker;  // Where the last question left it.
  std::vector<bool> is_crossed;  // The north and the east side of each cell.
};

Timeline::Timeline(const VerifiedProgram& program, const World& world, Options options)
    : state_(std::make_unique<State>(program, world, std::move(options))) {
  state_->walker.emplace(state_->course);
  record();
}

Timeline::~Timeline() = default;

std::size_t Timeline::checkpoint_bytes() const { return state_->bytes; }

/// Notes a step that the run has reached for the first time.
void Timeline::record() {
  State& state = *state_;
  const Walker& walker = *state.walker;
  const std::uint64_t step = walker.log().step;
  if (walker.log().has_moved) {
    const Direction side = walker.machine().direction;
    const Wall edge = side == Direction::north || side == Direction::east
                          ? Wall{neighbour(walker.cell(), opposite(side)), side}
                          : Wall{walker.cell(), opposite(side)};
    const std::size_t cell = static_cast<std::size_t>(edge.cell.y - 1) * state.course.world.width + (edge.cell.x - 1);
    if (const std::size_t index = 2 * cell + (edge.side == Direction::east ? 1 : 0); !state.is_crossed[index]) {
      trail_.push_back({edge, step});
      state.is_crossed[index] = true;
    }
  }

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

void Timeline::advance(Budget& budget) {
  constexpr std::uint64_t kUnitsOfStep = 4;
  budget.spend(kUnitsOfStep);
  try {
    state_->walker->step();
    if (state_->walker->log().step > explored_) {
      record();
    }
  } catch (...) {
    state_->walker.reset();
    throw;
  }
}

void Timeline::go_to(std::uint64_t step, Budget& budget) {
  State& state = *state_;
  step = std::min(step, last_step().value_or(kNever));
  const Checkpoint& nearest =
      state.checkpoints[std::min<std::uint64_t>(step / state.interval, state.checkpoints.size() - 1)];
  if (!state.walker || state.walker->log().step > step || state.walker->log().step < nearest.log.step) {
    state.walker.emplace(state.course, nearest);
  }
  while (state.walker->log().step < step && !state.walker->log().ending) {
    advance(budget);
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
  if (to >= from) {
    for (go_to(from, budget); walker->log().step < to && !walker->log().ending;) {
      advance(budget);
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
    for (go_to(begin, budget);; advance(budget)) {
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
