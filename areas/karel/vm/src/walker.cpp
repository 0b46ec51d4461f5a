#include "walker.hpp"

#include <algorithm>
#include <ranges>

#include "interpreter.hpp"

namespace jugada::karel::vm {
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

WalkContext::WalkContext(const VerifiedProgram& code, const World& start, const std::vector<bool>& skipped_pauses)
    : program(code),
      world(start),
      skipped(skipped_pauses.begin(), skipped_pauses.end()),
      pause_at(code.program().code.size(), -1) {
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

void Trail::cross(Cell from, Direction side, std::uint64_t step) {
  const bool is_forward = side == Direction::north || side == Direction::east;
  const Wall edge = is_forward ? Wall{from, side} : Wall{neighbour(from, side), opposite(side)};
  const std::size_t index =
      2 * ((edge.cell.y - 1) * width_ + (edge.cell.x - 1)) + (edge.side == Direction::east ? 1 : 0);
  if (!is_crossed_[index]) {
    crossings_.push_back({edge, step});
    is_crossed_[index] = true;
  }
}

[[gnu::always_inline]] inline void Walker::leave(std::size_t pause) {
  ++log_.visits[pause];
  log_.depth_before = machine_.depth;
  square_before_ = machine_.square;
  pile_before_ = square_before_->pile;
}

/// A step holds one command at most, so it moves Karel or changes his pile, and never both.
[[gnu::always_inline]] inline void Walker::end_step(Trail& trail) {
  ++log_.step;
  log_.has_changed_pile = square_before_->pile != pile_before_;
  log_.has_moved = machine_.square != square_before_;
  if (log_.has_moved) {
    trail.cross(cell_, machine_.direction, log_.step);
    cell_ = neighbour(cell_, machine_.direction);
  }
}

[[gnu::always_inline]] inline void Walker::arrive(std::size_t pause, std::size_t index, std::uint64_t steps) {
  const std::uint64_t depth = machine_.depth;
  if (depth <= log_.skipping_from) {
    log_.skipping_from = context_.skipped[pause] != 0 ? depth : Timeline::kNever;
  }
  const Log::OpenLoop* const inner = log_.loops.empty() ? nullptr : &log_.loops.back();
  const bool is_same_round = inner != nullptr && inner->pause == pause && inner->depth == depth;
  if (!is_same_round &&
      (context_.program.program().pauses[pause].loop_end != 0 || (inner != nullptr && !inner->holds(index, depth)))) {
    update_loops(pause, index, steps);
  }
}

void Walker::update_loops(std::size_t pause, std::size_t index, std::uint64_t steps) {
  const std::uint64_t depth = machine_.depth;
  std::vector<Log::OpenLoop>& loops = log_.loops;
  for (; !loops.empty() && !loops.back().holds(index, depth); loops.pop_back()) {
    Log::LoopTotal& total = log_.totals[loops.back().pause];
    total.steps += --total.open == 0 ? steps - loops.back().first_step : 0;
  }
  const Program::Pause& here = context_.program.program().pauses[pause];
  if (here.loop_end != 0 && (loops.empty() || loops.back().pause != pause || loops.back().depth != depth)) {
    loops.push_back({static_cast<std::uint32_t>(pause), here.index, here.loop_end, depth, steps});
    ++log_.totals[pause].open;
  }
}

Walker::Walker(const WalkContext& context)
    : context_(context),
      start_(context.world),
      machine_(context.program, start_, memory_),
      log_{.visits = std::vector<std::uint64_t>(context.skipped.size()),
           .totals = std::vector<Log::LoopTotal>(context.skipped.size())},
      cell_(start_.karel.cell) {
  log_.ending = Interpreter(machine_).run(
      [&](std::size_t index, std::uint64_t /*steps*/) { return context.pause_at[index] >= 0; });
  if (!log_.ending) {
    arrive(context.pause_at[machine_.next], machine_.next, machine_.steps);
  }
}

Walker::Walker(const WalkContext& context, const Checkpoint& from)
    : context_(context),
      start_(world_at(context.world, from)),
      machine_(context.program, start_, memory_),
      log_(from.log),
      cell_(from.karel.cell) {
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
          .karel = {cell_, machine_.direction, machine_.bag},
          .stack = {machine_.stack.data(), machine_.stack.data() + machine_.top},
          .next = machine_.next,
          .base = machine_.base,
          .returned = machine_.returned,
          .depth = machine_.depth,
          .memory = machine_.memory,
          .steps = machine_.steps,
          .actions = machine_.actions};
}

void Walker::walk(std::uint64_t last, const Stops* stops, Trail& trail) {
  const std::int32_t* const pause_at = context_.pause_at.data();
  bool has_left = false;
  log_.ending = Interpreter(machine_).run([&](std::size_t index, std::uint64_t steps) __attribute__((always_inline)) {
    const std::int32_t pause = pause_at[index];
    if (pause < 0) {
      return false;
    }
    if (has_left) {
      end_step(trail);
      arrive(pause, index, steps);
      if (log_.step >= last || (stops != nullptr && is_at(*stops, pause))) {
        return true;
      }
    }
    has_left = true;
    leave(pause);
    return false;
  });
  if (log_.ending) {
    end_step(trail);
  }
}

bool Walker::is_at(const Stops& stops, std::int32_t pause) const {
  if ((log_.has_moved && holds(stops.entered, cell_)) || (log_.has_changed_pile && holds(stops.changed, cell_)) ||
      (machine_.depth >= stops.depth && log_.depth_before < stops.depth)) {
    return true;
  }
  return pause >= 0 && ((pause < std::ssize(stops.pauses) && stops.pauses[pause]) ||
                        (stops.shallow && machine_.depth <= *stops.shallow && log_.skipping_from == Timeline::kNever));
}

std::optional<Moment::Loop> Walker::hungry_loop() const {
  const auto is_most = [&](std::uint64_t steps) { return steps > machine_.steps / 2; };
  std::vector<Log::LoopTotal> totals = log_.totals;
  for (const Log::OpenLoop& loop : std::views::reverse(log_.loops)) {
    const std::uint64_t steps = machine_.steps - loop.first_step;
    if (is_most(steps)) {
      return Moment::Loop{loop.pause, steps};
    }
    totals[loop.pause].steps += --totals[loop.pause].open == 0 ? steps : 0;
  }
  const auto most = std::ranges::max_element(totals, {}, &Log::LoopTotal::steps);
  if (most == totals.end() || !is_most(most->steps)) {
    return std::nullopt;
  }
  return Moment::Loop{static_cast<std::size_t>(most - totals.begin()), most->steps};
}

Moment Walker::moment(std::size_t most_calls) const {
  return {.step = log_.step,
          .pause = log_.ending ? std::nullopt : std::optional<std::size_t>(context_.pause_at[machine_.next]),
          .run = state_of(machine_, start_, log_.ending.value_or(Ending()), most_calls),
          .memory = machine_.memory,
          .returned = machine_.returned,
          .visits = log_.visits,
          .hungry_loop = hungry_loop()};
}

}  // namespace jugada::karel::vm
