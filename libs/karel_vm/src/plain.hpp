#pragma once

#include <cstddef>

#include "machine.hpp"

namespace jugada::karel {

struct Ending {
  Outcome outcome = Outcome::finished;
  std::size_t instruction = 0;
};

/// The interpreter that defines Karel's behaviour: one instruction at a time, from wherever the machine stands.
Ending run_plain(Machine& machine);

}  // namespace jugada::karel
