#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "machine.hpp"

namespace jugada::karel {

/// The interpreter that defines Karel's behaviour: one instruction at a time, from wherever the machine stands.
Ending run_plain(Machine& machine);

/// The same, but it returns nothing on coming to an instruction whose entry in `pauses` is not negative. The one at
/// which the machine stands runs, whatever its entry.
std::optional<Ending> run_to_pause(Machine& machine, std::span<const std::int32_t> pauses);

}  // namespace jugada::karel
