#pragma once

#include <vector>

#include "jugada/karel_judge/judge.hpp"
#include "jugada/karel_setting/specimen.hpp"

namespace jugada::karel {

/// Reads every case, and runs the reference on it. The smallest comes first. Requires a reference that compiles.
std::vector<Specimen> read_specimens(Judge& judge);

}  // namespace jugada::karel
