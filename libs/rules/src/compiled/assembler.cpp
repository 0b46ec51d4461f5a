#include "compiled/assembler.hpp"

#include <algorithm>
#include <utility>

namespace jugada::rules {

Register Assembler::fresh(std::size_t count) {
  program_.registers.resize(program_.registers.size() + count);
  return static_cast<Register>(program_.registers.size() - count);
}

Register Assembler::constant(Word value) {
  const auto [found, is_new] = constants_.try_emplace(value);
  if (is_new) {
    found->second = fresh();
    program_.registers.back() = values_[found->second] = value;
  }
  return found->second;
}

std::optional<Word> Assembler::constant_in(Register at) const {
  const auto found = values_.find(at);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

Register Assembler::input(const Packing::Field& field) {
  program_.inputs.push_back({field, fresh()});
  return program_.inputs.back().to;
}

void Assembler::emit(Instruction instruction) {
  constexpr std::size_t kMostEmitted = 1'000'000;
  if (++emitted_ > kMostEmitted || program_.tables.size() + program_.registers.size() > 8 * kMostEmitted) {
    throw TooMuchCode();
  }
  program_.code.push_back(instruction);
}

Register Assembler::compute(Code code, Register a, Register b) {
  const std::optional<Word> left = constant_in(a);
  const std::optional<Word> right = constant_in(b);
  const bool keeps_on_zero = code == Code::bit_or || code == Code::bit_xor || code == Code::wrapping_add;
  if ((right == 0 &&
       (keeps_on_zero || code == Code::and_not || code == Code::shift_left || code == Code::shift_right)) ||
      (right == -1 && code == Code::bit_and)) {
    return a;
  }
  if ((left == 0 && keeps_on_zero) || (left == -1 && code == Code::bit_and)) {
    return b;
  }
  if ((left == 0 && (code == Code::bit_and || code == Code::and_not)) || (right == 0 && code == Code::bit_and)) {
    return constant(0);
  }
  if (left && right && code >= Code::bit_and && code <= Code::and_not) {
    return constant(code == Code::bit_or    ? *left | *right
                    : code == Code::bit_xor ? *left ^ *right
                                            : *left & (code == Code::bit_and ? *right : ~*right));
  }
  emit({.code = code, .a = a, .b = b, .c = fresh()});
  return program_.code.back().c;
}

Register Assembler::look_up(Register index, std::span<const Word> table) {
  const auto is_step = [&](Word step) {
    return std::ranges::adjacent_find(table, [&](Word a, Word b) { return a == kLargestWord || a + step != b; }) ==
           table.end();
  };
  if (is_step(0) || is_step(1)) {
    return is_step(0) ? constant(table[0]) : compute(Code::wrapping_add, index, constant(table[0]));
  }
  emit({.code = Code::look_up, .a = index, .b = static_cast<Register>(program_.tables.size()), .c = fresh()});
  program_.tables.insert(program_.tables.end(), table.begin(), table.end());
  return program_.code.back().c;
}

Register Assembler::in_a_row(std::span<const Register> values) {
  if (std::ranges::adjacent_find(values, [](Register a, Register b) { return a + 1 != b; }) == values.end()) {
    return values[0];
  }
  const Register first = fresh(values.size());
  for (std::size_t index = 0; index < values.size(); ++index) {
    copy(values[index], first + static_cast<Register>(index));
  }
  return first;
}

Label Assembler::label() {
  places_.push_back(0);
  return static_cast<Label>(places_.size() - 1);
}

Program Assembler::finish() && {
  place(kGiveUp);
  program_.code.emplace_back();
  std::vector<bool> is_read(program_.registers.size());
  bool reads_any = false;
  for (Instruction& instruction : program_.code) {
    const Code code = instruction.code;
    if (code >= Code::jump && code <= Code::repeat) {
      instruction.c = places_[instruction.c];
    }
    reads_any = reads_any || code == Code::load || code == Code::store;
    is_read[instruction.a] = true;
    is_read[code == Code::insert || code == Code::look_up ? 0 : instruction.b] = true;
  }
  std::erase_if(program_.inputs, [&](const Program::Input& input) { return !reads_any && !is_read[input.to]; });
  return std::move(program_);
}

}  // namespace jugada::rules
