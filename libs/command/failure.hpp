#pragma once

#include <functional>
#include <optional>

#include "call.hpp"

namespace jugada::commands {

/// Does the work, and gives the reply for its failure if it throws. It is the one place where exceptions become exit
/// codes.
std::optional<Reply> failure_of(const Call& call, const std::function<void()>& work);

Reply out_of_memory(const Call& call);
Reply bug(const Call& call, const Message& detail);

}  // namespace jugada::commands
