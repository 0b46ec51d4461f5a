#include "jugada/karel_vm/javascript.hpp"

#include <algorithm>

#include "jugada/core/text.hpp"
#include "machine.hpp"

namespace jugada::karel {
namespace {

/// That machine's stack has 1,048,600 slots, and a call takes at least four.
constexpr std::uint64_t kCallsThatFillTheStack = 1'048'600 / 4;

}  // namespace

bool is_rk_file(std::string_view name) {
  const std::string lower = to_lower(name);
  return lower.ends_with(".rk") || lower.ends_with(".rk.txt");
}

Limits javascript_limits(const Limits& stated) {
  Limits limits = stated;
  for (const auto member : {&Limits::steps, &Limits::depth, &Limits::memory, &Limits::arguments}) {
    limits.*member = stated.*member == 0 ? Limits().*member : stated.*member;
  }
  for (const Action action : kActions) {
    limits.caps[action] = stated.caps[action] == 0 ? kNoLimit : stated.caps[action];
  }
  limits.depth = std::min(limits.depth, kCallsThatFillTheStack);
  limits.memory = stated.memory == kNoLimit || stated.arguments == kNoLimit ? 0 : limits.memory - 1;
  if (stated.steps == kNoLimit) {
    limits.steps = 0;
  } else if (stated.depth == kNoLimit) {
    limits.steps = limits.depth = 0;
  }
  return limits;
}

void reword_as_javascript(const VerifiedProgram& program, const Limits& limits, Run& run) {
  Outcome& outcome = run.result.outcome;
  const bool is_at_call = outcome == Outcome::too_many_arguments || outcome == Outcome::stack_memory;
  if (limits.depth == 0 || (is_at_call && run.depth + 1 >= limits.depth)) {
    outcome = Outcome::call_depth;
  } else if (is_at_call) {
    const std::int32_t arity = program.function_at(program.program().code[run.stopped_at].a).arity;
    outcome = run.memory + vm::memory_of_call(arity) > limits.memory ? Outcome::stack_memory : outcome;
  }
}

}  // namespace jugada::karel
