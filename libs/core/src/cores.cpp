#include "jugada/core/cores.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>

namespace jugada {

void Cores::run_jobs(std::size_t jobs, Budget& budget, const Job& job) const {
  std::atomic<std::size_t> next = 0;
  std::mutex guard;
  std::size_t first_failed = jobs;
  std::exception_ptr failure;  // Keeping it allocates nothing, since memory may be what ran out.
  const Work work = [&](std::size_t lane) {
    Budget branch = budget.branch();
    for (std::size_t index = next++; index < jobs; index = next++) {
      try {
        job(index, lane, lane == 0 ? budget : branch);
      } catch (...) {
        next = jobs;
        const std::scoped_lock lock(guard);
        if (index < first_failed) {
          first_failed = index;
          failure = std::current_exception();
        }
      }
    }
  };
  // Work that is over in a moment costs less on one lane.
  constexpr std::chrono::milliseconds kAlone{20};
  for (const auto start = std::chrono::steady_clock::now();
       next < jobs && std::chrono::steady_clock::now() - start < kAlone;) {
    job(next++, 0, budget);
  }
  if (next < jobs) {
    in_parallel(std::min(lanes, jobs - next), work);
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

}  // namespace jugada
