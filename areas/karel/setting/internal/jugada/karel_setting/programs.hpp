#pragma once

/// Picks out the programs that a package brings.

#include <vector>

#include "jugada/karel_judge/judge.hpp"

namespace jugada::karel {

/// Returns the package's reference. Throws `PackageError` if there is none or it does not compile, and `LimitReached`.
const Contestant& required_reference(const Judge& judge);

/// Returns the programs that `tests.json` expects to score in full, whether or not they compile.
std::vector<Contestant> full_solutions(const Judge& judge);

/// Throws a `PackageError` at the program's first error, or the limit that its compiling reached.
void require_compiled(const Contestant& contestant);

/// Whether both run the same instructions under the same rules.
bool is_same_program(const Contestant& first, const Contestant& second);

}  // namespace jugada::karel
