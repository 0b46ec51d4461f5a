#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>

#include "jugada/core/budget.hpp"
#include "jugada/core/error.hpp"

namespace jugada {

/// Returns what `work` makes of a budget of so many units, or nothing if it reaches a limit. The units do not depend on
/// the machine, so neither does the result. The user's timeout and a cancellation still end everything.
template <typename Work>
std::optional<std::invoke_result_t<Work, Budget&>> attempt(Budget& budget, std::uint64_t most_work, Work work) {
  Budget share = budget.branch(most_work);
  std::optional<std::invoke_result_t<Work, Budget&>> result;
  try {
    result.emplace(work(share));
  } catch (const LimitReached& reached) {
    if (reached.limit == Limit::time || reached.limit == Limit::cancelled) {
      throw;
    }
  }
  budget.spend(share.spent());
  return result;
}

}  // namespace jugada
