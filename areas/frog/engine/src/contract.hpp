#pragma once

/// What the public functions require of their arguments. Each of these throws `InputError`.

#include "jugada/core/contract.hpp"
#include "jugada/frog/frog.hpp"

namespace jugada::frog {

/// All that `Frog` says of its members. With `allows_n`, its limit may be the letter n.
void expect_valid(const Frog& frog, bool allows_n = false);

/// With no letter n.
void expect_valid(const Places& places, std::size_t dimension);

}  // namespace jugada::frog
