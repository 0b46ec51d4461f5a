#pragma once

#include <vector>

#include "jugada/karel_vm/run.hpp"

namespace jugada::karel {

/// Says what a run did at one instruction.
struct Footprint {
  bool ran = false;
  bool was_true = false;  // These two are of a `JZ`.
  bool was_false = false;
};

/// Runs the program on the plain tier, and returns an item for each instruction. Throws as `run` does.
std::vector<Footprint> footprints_of(const VerifiedProgram& program, const World& world, Budget& budget);

}  // namespace jugada::karel
