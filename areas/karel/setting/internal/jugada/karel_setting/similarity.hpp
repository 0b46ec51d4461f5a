#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "jugada/karel_lang/bytecode.hpp"

namespace jugada::karel {

/// Holds the digests of a program's runs, ascending and with no repeats. The code that can be reached, without lines,
/// names or the distances of jumps, is cut after each action, call, jump or return. A run is five such pieces in a row
/// within one function. So names, comments, layout, the language and dead code make no difference.
using Fingerprint = std::vector<std::uint64_t>;

Fingerprint fingerprint_of(const Program& program);
Fingerprint without(const Fingerprint& whole, const Fingerprint& given);

struct Likeness {
  std::size_t shared = 0;
  std::size_t smaller = 0;  // This is the size of the smaller fingerprint.
};

/// Returns nothing unless they have at least 20 runs in common, and 60% of the smaller set.
std::optional<Likeness> likeness_of(const Fingerprint& first, const Fingerprint& second);

}  // namespace jugada::karel
