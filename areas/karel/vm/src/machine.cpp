#include "machine.hpp"

#include <cstdlib>
#include <new>

namespace jugada::karel::vm {
namespace {

std::vector<OpenCall> innermost_calls(const Machine& machine, std::size_t most) {
  std::vector<OpenCall> calls;
  std::size_t base = machine.base;
  while (calls.size() < std::min<std::uint64_t>(machine.depth, most)) {
    const std::size_t call = machine.stack[base - 1];
    const std::int32_t arity = machine.program.function_at(machine.program.program().code[call].a).arity;
    const std::int32_t* const arguments_end = &machine.stack[base - 1];
    calls.push_back({call, {arguments_end - arity, arguments_end}});
    base -= 1 + arity + values_below_call(machine.program, call);
  }
  return calls;
}

}  // namespace

Run state_of(const Machine& machine, const World& world, Ending ending, std::size_t most_calls) {
  Run finished{.result = {.outcome = ending.outcome, .world = world, .actions = machine.actions},
               .steps = machine.steps,
               .stopped_at = ending.instruction,
               .depth = machine.depth,
               .calls = innermost_calls(machine, most_calls),
               .memory = machine.is_rekarel ? machine.memory : 0};
  // A pick that overflows the bag changes a pile, and is not counted.
  if (machine.actions[Action::pick] + machine.actions[Action::drop] > 0 || ending.outcome == Outcome::bag_overflow) {
    finished.result.world.piles = machine.board.piles();
  }
  finished.result.world.karel = {machine.board.cell_of(machine.square), machine.direction, machine.bag};
  return finished;
}

Stack::~Stack() { std::free(data_); }

void Stack::grow(std::size_t slots) {
  constexpr std::size_t kFirstCapacity = 4096;
  const std::size_t capacity = std::max({slots, kFirstCapacity, capacity_ + capacity_ / 4});
  memory_.grow((capacity - capacity_) * sizeof *data_);
  void* grown = std::realloc(data_, capacity * sizeof *data_);
  if (grown == nullptr) {
    throw std::bad_alloc();
  }
  data_ = static_cast<std::int32_t*>(grown);
  capacity_ = capacity;
}

Machine::Machine(const VerifiedProgram& code, const World& start, Budget& allowance)
    : program(code),
      limits(start.limits),
      budget(allowance),
      is_rekarel(code.program().dialect == Dialect::rekarel),
      board(start, allowance),
      square(board.enter(start.karel.cell)),
      direction(start.karel.direction),
      bag(start.karel.bag),
      stack(allowance) {}

}  // namespace jugada::karel::vm
