#include "runner_pool.hpp"

namespace jugada::karel {

Run RunnerPool::run(const VerifiedProgram& program, const World& world, Budget& budget) {
  constexpr std::size_t kMostNodes = 150'000;
  std::unique_lock lock(guard_);
  auto kept = idle_.extract(&program);
  std::unique_ptr<Runner> runner = kept ? std::move(kept.mapped()) : std::make_unique<Runner>(program);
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
