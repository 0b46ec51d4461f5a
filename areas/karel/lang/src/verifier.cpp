#include <algorithm>
#include <iterator>
#include <utility>

#include "jugada/karel_lang/bytecode.hpp"
#include "jugada/messages/karel_lang.hpp"

namespace jugada::karel {

namespace say = messages::karel_lang;

std::optional<std::uint32_t> Program::line_of(std::size_t index) const {
  const auto after = std::ranges::upper_bound(lines, index, {}, &LineStart::index);
  return after == lines.begin() ? std::nullopt : std::optional(std::prev(after)->line);
}

BadBytecode::BadBytecode(std::size_t instruction, const Message& cause)
    : InputError(say::bad_instruction(instruction, cause)), index(instruction) {}

VerifiedProgram::VerifiedProgram(Program program)
    : program_(std::move(program)), functions_(1), places_(program_.code.size()), is_target_(places_.size() + 1) {
  mark_targets();
  std::vector<std::size_t> pending;
  reach(0, {.function = 0, .depth = 0}, pending);
  while (!pending.empty()) {
    const std::size_t index = pending.back();
    pending.pop_back();
    follow(index, pending);
  }
}

void VerifiedProgram::mark_targets() {
  const std::vector<Instruction>& code = program_.code;
  for (std::size_t index = 0; index < code.size(); ++index) {
    const auto [op, target, unused] = code[index];
    if (op == Op::jump || op == Op::jump_if_zero || op == Op::call) {
      // A jump may land just past the last instruction, which ends the run.
      if (target < 0 || target > std::ssize(code) - (op == Op::call ? 1 : 0)) {
        throw BadBytecode(index, say::target_outside());
      }
      is_target_[target] = true;
    }
  }
}

void VerifiedProgram::follow(std::size_t index, std::vector<std::size_t>& pending) {
  const Instruction instruction = program_.code[index];
  Place place = places_[index];
  std::int64_t pops = info(instruction.op).pops;
  if (instruction.op == Op::call) {
    const bool counted = program_.dialect == Dialect::rekarel;
    const std::int32_t arity = counted ? argument_count(index) : 1;
    pops += counted ? arity : 0;
    follow_call(index, arity, pending);
  }
  if (pops > place.depth) {
    throw BadBytecode(index, say::pops_empty_stack(info(instruction.op).mnemonic));
  }
  place.depth += static_cast<std::int32_t>(info(instruction.op).pushes - pops);

  Function& function = functions_[place.function];
  function.max_depth = std::max(function.max_depth, place.depth);
  if (instruction.op == Op::parameter) {
    if (instruction.a < 0 || instruction.a >= function.arity) {
      throw BadBytecode(index, say::missing_argument(instruction.a));
    }
    function.reads_arguments = true;
  }
  if (instruction.op == Op::jump || instruction.op == Op::jump_if_zero) {
    reach(instruction.a, place, pending);
  }
  if (instruction.op != Op::jump && instruction.op != Op::halt && instruction.op != Op::leave) {
    reach(index + 1, place, pending);
  }
}

void VerifiedProgram::follow_call(std::size_t index, std::int32_t arity, std::vector<std::size_t>& pending) {
  const std::int32_t entry = program_.code[index].a;
  if (places_[entry].function < 0) {
    functions_.push_back({.entry = entry, .arity = arity});
    reach(entry, {.function = static_cast<std::int32_t>(functions_.size() - 1), .depth = 0}, pending);
  } else if (is_in_main(entry) || function_at(entry).entry != entry) {
    throw BadBytecode(index, say::calls_into_other_code());
  } else if (function_at(entry).arity != arity) {
    throw BadBytecode(index, say::arity_varies());
  }
}

void VerifiedProgram::reach(std::size_t index, Place place, std::vector<std::size_t>& pending) {
  if (index == places_.size()) {
    return;
  }
  if (places_[index].function < 0) {
    places_[index] = place;
    pending.push_back(index);
  } else if (places_[index].function != place.function) {
    throw BadBytecode(index, say::shared_by_functions());
  } else if (places_[index].depth != place.depth) {
    throw BadBytecode(index, say::depth_varies());
  }
}

/// Returns the count that a ReKarel call pops, which has to be loaded just before it on every path.
std::int32_t VerifiedProgram::argument_count(std::size_t call) const {
  for (std::size_t index = call; index > 0 && !is_target_[index]; --index) {
    const Instruction& before = program_.code[index - 1];
    if (before.op == Op::load && before.a >= 0) {
      return before.a;
    }
    if (before.op != Op::line) {
      break;
    }
  }
  throw BadBytecode(call, say::unknown_argument_count());
}

}  // namespace jugada::karel
