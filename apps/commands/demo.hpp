#pragma once

#include "call.hpp"

namespace jugada::commands {

Reply demo(Call& call);

}  // namespace jugada::commands
