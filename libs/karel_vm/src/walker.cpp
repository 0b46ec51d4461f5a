#include "walker.hpp"

#include <algorithm>
#include <utility>

#include "plain.hpp"

namespace jugada::karel {
namespace {

template <typename Item>
std::size_t bytes_of(const std::vector<Item>& items) {
  return items.size() * sizeof(Item);
}

World world_at(World world, const Checkpoint& checkpoint) {
  world.piles = checkpoint.piles;
  world.karel = checkpoint.karel;
  return world;
}

bool holds(const std::vector<Cell>& cells, Cell cell) { return std::ranges::find(cells, cell) != cells.end(); }

}  // namespace

Course::Course(const VerifiedProgram& code, const World& start, std::vector<bool> skipped_pauses)
    : program(code), world(start), skipped(std::move(skipped_pauses)), pause_at(code.program().code.size(), -1) {
  const std::vector<Program::Pause>& pauses = code.program().pauses;
  skipped.resize(pauses.size());
  for (std::size_t pause = 0; pause < pauses.size(); ++pause) {
    pause_at[pauses[pause].index] = static_cast<std::int32_t>(pause);
  }
}

std::size_t Checkpoint::bytes() const {
  return sizeof *this + bytes_of(piles) + bytes_of(stack) + bytes_of(log.visits) + bytes_of(log.totals) +
         bytes_of(log.loops);
}

Walker::Walker(const Course& course)
    : course_(course),
      start_(course.world),
      machine_(course.program, start_, memory_),
      log_{.visits = std::vector<std::uint64_t>(course.skipped.size()),
           .totals = std::vector<Log::LoopTotal>(course.skipped.size())} {
  if (course.pause_at.front() < 0) {
    log_.ending = run_to_pause(machine_, course.pause_at);
  }
  arrive();
}

Walker::Walker(const Course& course, const Checkpoint& from)
    : course_(course), start_(world_at(course.world, from)), machine_(course.program, start_, memory_), log_(from.log) {
  machine_.stack.reserve(from.stack.size());
  std::ranges::copy(from.stack, machine_.stack.data());
  machine_.top = from.stack.size();
  machine_.next = from.next;
  machine_.base = from.base;
  machine_.returned = from.returned;
  machine_.depth = from.depth;
  machine_.memory = from.memory;
  machine_.steps = from.steps;
  machine_.actions = from.actions;
}

Checkpoint Walker::checkpoint() const {
  return {.log = log_,
          .piles = machine_.board.piles(),
          .karel = {cell(), machine_.direction, machine_.bag},
          .stack = {machine_.stack.data(), machine_.stack.data() + machine_.top},
          .next = machine_.next,
          .base = machine_.base,
          .returned = machine_.returned,
          .depth = machine_.depth,
          .memory = machine_.memory,
          .steps = machine_.steps,
          .actions = machine_.actions};
}

/// A step holds one command at most, so it moves Karel or changes his pile, and never both.
void Walker::step() {
  const Square* const square = machine_.square;
  const Beepers pile = square->pile;
  ++log_.visits[pause()];
  ++log_.step;
  log_.depth_before = machine_.depth;
  log_.ending = run_to_pause(machine_, course_.pause_at);
  log_.has_moved = machine_.square != square;
  log_.has_changed_pile = square->pile != pile;
  arrive();
}

void Walker::arrive() {
  if (log_.ending) {
    return;
  }
  const std::vector<Program::Pause>& pauses = course_.program.program().pauses;
  const std::size_t here = pause();
  const std::uint64_t depth = machine_.depth;
  if (depth <= log_.skipping_from) {
    log_.skipping_from = course_.skipped[here] ? depth : Timeline::kNever;
  }

  const auto is_running = [&](const Log::OpenLoop& loop) {
    return loop.depth < depth || (loop.depth == depth && machine_.next >= pauses[loop.pause].index &&
                                  machine_.next < pauses[loop.pause].loop_end);
  };
  std::vector<Log::OpenLoop>& loops = log_.loops;
  for (; !loops.empty() && !is_running(loops.back()); loops.pop_back()) {
    Log::LoopTotal& total = log_.totals[loops.back().pause];
    total.steps += --total.open == 0 ? machine_.steps - loops.back().first_step : 0;
  }
  if (pauses[here].loop_end != 0 && (loops.empty() || loops.back().pause != here || loops.back().depth != depth)) {
    loops.push_back({static_cast<std::uint32_t>(here), depth, machine_.steps});
    ++log_.totals[here].open;
  }
}

bool Walker::is_at(const Stops& stops) const {
  if ((log_.has_moved && holds(stops.entered, cell())) || (log_.has_changed_pile && holds(stops.changed, cell())) ||
      (machine_.depth >= stops.depth && log_.depth_before < stops.depth)) {
    return true;
  }
  return !log_.ending &&
         ((pause() < stops.pauses.size() && stops.pauses[pause()]) ||
          (stops.shallow && machine_.depth <= *stops.shallow && log_.skipping_from == Timeline::kNever));
}

std::optional<Moment::Loop> Walker::hungry_loop() const {
  const auto is_most = [&](std::uint64_t steps) { return steps > machine_.steps / 2; };
  std::vector<Log::LoopTotal> totals = log_.totals;
  for (auto loop = log_.loops.rbegin(); loop != log_.loops.rend(); ++loop) {
    const std::uint64_t steps = machine_.steps - loop->first_step;
    if (is_most(steps)) {
      return Moment::Loop{loop->pause, steps};
    }
    totals[loop->pause].steps += --totals[loop->pause].open == 0 ? steps : 0;
  }
  const auto most = std::ranges::max_element(totals, {}, &Log::LoopTotal::steps);
  if (most == totals.end() || !is_most(most->steps)) {
    return std::nullopt;
  }
  return Moment::Loop{static_cast<std::size_t>(most - totals.begin()), most->steps};
}

Moment Walker::moment(std::size_t most_calls) const {
  return {.step = log_.step,
          .pause = log_.ending ? std::nullopt : std::optional(pause()),
          .run = state_of(machine_, start_, log_.ending.value_or(Ending()), most_calls),
          .memory = machine_.memory,
          .returned = machine_.returned,
          .visits = log_.visits,
          .hungry_loop = hungry_loop()};
}

}  // namespace jugada::karel
