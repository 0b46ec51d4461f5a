#include "jugada/karel_vm/run.hpp"

#include "fused.hpp"
#include "plain.hpp"

namespace jugada::karel {
namespace {

std::vector<OpenCall> innermost_calls(const Machine& machine) {
  std::vector<OpenCall> calls;
  std::size_t base = machine.base;
  while (calls.size() < std::min<std::uint64_t>(machine.depth, kMostCallsReported)) {
    const std::size_t call = machine.stack[base - 1];
    const std::int32_t arity = machine.program.function_at(machine.program.program().code[call].a).arity;
    const std::int32_t* const arguments_end = &machine.stack[base - 1];
    calls.push_back({call, {arguments_end - arity, arguments_end}});
    base -= 1 + arity + values_below_call(machine.program, call);
  }
  return calls;
}

Run finish(Machine& machine, const World& world) {
  const Ending ending = run_plain(machine);
  Run finished{.result = {.outcome = ending.outcome, .world = world, .actions = machine.actions},
               .steps = machine.steps,
               .stopped_at = ending.instruction,
               .depth = machine.depth,
               .calls = innermost_calls(machine)};
  finished.result.world.piles = machine.board.piles();
  finished.result.world.karel = {machine.board.cell_of(machine.square), machine.direction, machine.bag};
  return finished;
}

}  // namespace

Run run(const VerifiedProgram& program, const World& world, Budget& budget, Tier tier) {
  Machine machine(program, world, budget);
  if (tier == Tier::fused) {
    run_fused(machine);
  }
  return finish(machine, world);
}

Run run_watched(const VerifiedProgram& program, const World& world, Budget& budget, const MoveWatcher& watch) {
  Machine machine(program, world, budget);
  machine.watch = watch;
  return finish(machine, world);
}

}  // namespace jugada::karel
