#pragma once

/// These check what the public functions require of their arguments. Each throws `InputError`.

#include "jugada/core/contract.hpp"
#include "jugada/frog/frog.hpp"

namespace jugada::frog {

/// Checks all that `Frog` says of its members. With `allows_n`, its limit may be the letter n.
void expect_valid(const Frog& frog, bool allows_n = false);

/// Refuses the letter n too.
void expect_valid(const Places& places, std::size_t dimension);

}  // namespace jugada::frog
