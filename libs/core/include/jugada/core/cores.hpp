#pragma once

#include <cstddef>
#include <functional>

#include "jugada/core/budget.hpp"

namespace jugada {

/// Represents the threads that a shell lends to an engine. By default there is only the caller's.
struct Cores {
  using Work = std::function<void(std::size_t lane)>;
  using Job = std::function<void(std::size_t index, std::size_t lane, Budget& share)>;

  std::size_t lanes = 1;
  /// Calls the work for lane 0 on this thread, and for as many other lanes as it can on others, and waits for them.
  std::function<void(std::size_t lanes, const Work& work)> in_parallel = [](std::size_t /*lanes*/, const Work& work) {
    work(0);
  };

  /// Runs jobs in order on all lanes, each lane with a budget of its own. After a failure no more start, and the
  /// earliest job's exception is thrown.
  void run_jobs(std::size_t jobs, Budget& budget, const Job& job) const;
};

}  // namespace jugada
