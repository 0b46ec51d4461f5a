#include "jugada/karel_vm/footprint.hpp"

#include "interpreter.hpp"

namespace jugada::karel {

std::vector<Footprint> footprints_of(const VerifiedProgram& program, const World& world, Budget& budget) {
  const std::vector<Instruction>& code = program.program().code;
  std::vector<Footprint> footprints(code.size());
  vm::Machine machine(program, world, budget);
  vm::Interpreter interpreter(machine);
  interpreter.run([&](std::size_t index, std::uint64_t /*steps*/) {
    Footprint& footprint = footprints[index];
    footprint.ran = true;
    if (code[index].op == Op::jump_if_zero) {
      (interpreter.next_operand() != 0 ? footprint.was_true : footprint.was_false) = true;
    }
    return false;
  });
  return footprints;
}

}  // namespace jugada::karel
