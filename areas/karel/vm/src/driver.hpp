#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "graph.hpp"
#include "machine.hpp"
#include "native.hpp"

namespace jugada::karel::vm {

/// Holds what runs of a program in one setting have learnt: its graph, and its native code once that pays.
struct Translation {
  explicit Translation(const Setting& setting) : graph(setting) {}

  Graph graph;
  std::unique_ptr<NativeCode> native;
  std::size_t version_compiled = 0;     // The graph had this version when it was compiled.
  std::uint64_t interpreted_steps = 0;  // It counts the steps interpreted since then.
};

Setting setting_of(const Machine& machine);

/// Takes a new machine as far as the fast tiers can, which is usually to a few steps before the end of the run, and
/// leaves it for the plain interpreter to finish. Requires a program in standard form, and the machine's own setting.
void run_fast(Machine& machine, Translation& translation, Tier tier);

}  // namespace jugada::karel::vm
