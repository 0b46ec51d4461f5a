#include "jugada/karel_judge/runner_pool.hpp"

#include <algorithm>

namespace jugada::karel {

Run RunnerPool::run(const VerifiedProgram& program, const World& world, Budget& budget) {
  constexpr std::size_t kMostNodes = 80'000;
  std::unique_lock lock(guard_);
  const auto [first, end] = idle_.equal_range(&program);
  const auto largest = std::ranges::max_element(first, end, {}, [](const auto& kept) { return kept.second->nodes(); });
  std::unique_ptr<Runner> runner =
      first == end ? std::make_unique<Runner>(program) : std::move(idle_.extract(largest).mapped());
  nodes_ -= runner->nodes();
  lock.unlock();

  Run done = runner->run(world, budget);
  lock.lock();
  if (nodes_ + runner->nodes() <= kMostNodes) {
    nodes_ += runner->nodes();
    idle_.emplace(&program, std::move(runner));
  }
  return done;
}

}  // namespace jugada::karel
