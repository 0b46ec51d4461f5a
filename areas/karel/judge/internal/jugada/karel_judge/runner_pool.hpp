#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>

#include "jugada/karel_vm/run.hpp"

namespace jugada::karel {

/// Keeps what each program's runs have compiled for its next case, while that takes little memory. Any thread may use
/// it. The programs must stay where they are for as long as it lives.
class RunnerPool {
 public:
  Run run(const VerifiedProgram& program, const World& world, Budget& budget);

 private:
  std::mutex guard_;
  std::multimap<const VerifiedProgram*, std::unique_ptr<Runner>> idle_;
  std::size_t nodes_ = 0;  // It counts the nodes of the idle runners.
};

}  // namespace jugada::karel
