#include "plain.hpp"

#include "interpreter.hpp"

namespace jugada::karel::vm {

Ending run_plain(Machine& machine) {
  return *Interpreter(machine).run([](std::size_t /*index*/, std::uint64_t /*steps*/) { return false; });
}

}  // namespace jugada::karel::vm
