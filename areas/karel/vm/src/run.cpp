#include "jugada/karel_vm/run.hpp"

#include <algorithm>

#include "driver.hpp"
#include "plain.hpp"
#include "segment.hpp"

namespace jugada::karel {

using namespace vm;

namespace {

Run finish(Machine& machine, const World& world) {
  const Ending ending = run_plain(machine);
  return state_of(machine, world, ending);
}

}  // namespace

Run run(const VerifiedProgram& program, const World& world, Budget& budget, Tier tier) {
  return Runner(program, tier).run(world, budget);
}

Runner::Runner(const VerifiedProgram& program, Tier tier)
    : program_(program), tier_(is_in_standard_form(program) ? tier : Tier::plain) {}

Runner::~Runner() = default;

Run Runner::run(const World& world, Budget& budget) {
  constexpr std::size_t kMostSettings = 4;
  Machine machine(program_, world, budget);
  if (tier_ != Tier::plain) {
    const Setting setting = setting_of(machine);
    auto found = std::ranges::find(translations_, setting, [](const auto& known) { return known->graph.setting(); });
    if (found == translations_.end()) {
      translations_.resize(std::min(translations_.size(), kMostSettings - 1));
      found = translations_.insert(translations_.end(), std::make_unique<Translation>(setting));
    }
    std::rotate(translations_.begin(), found, found + 1);
    run_fast(machine, *translations_.front(), tier_);
    native_steps_ += machine.native_steps;
  }
  return finish(machine, world);
}

std::size_t Runner::nodes() const {
  std::size_t count = 0;
  for (const auto& translation : translations_) {
    count += translation->graph.size();
  }
  return count;
}

Run run_watched(const VerifiedProgram& program, const World& world, Budget& budget, const MoveWatcher& watch) {
  Machine machine(program, world, budget);
  machine.watch = watch;
  return finish(machine, world);
}

}  // namespace jugada::karel
