#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "jugada/rebelde/solve.hpp"
#include "region.hpp"
#include "walks.hpp"

namespace jugada::rebelde {

/// Finds the refusals that need no search. Takes linear time to set up, and constant time for each exit.
class Bounds {
 public:
  Bounds(const MazeGraph& graph, Budget& budget);

  std::optional<Proof> refute(Spot exit, std::int64_t changes) const;
  /// Returns the fewest changes from the start to each cell.
  const Walks& cheapest() const { return changes_; }

  /// No path in the region has more changes than this. A path that obeys few arrows stays among the cells that so few
  /// can reach, which in a maze of like arrows is a small part. Takes linear time, and requires a region with a path.
  std::int64_t ceiling(const Region& region, Budget& budget) const;

 private:
  const MazeGraph& graph_;
  Walks changes_;
  Walks obeyed_;
  std::array<std::int64_t, 2> arrows_{};  // Counts by colour the arrows that can be reached, apart from the start.
};

}  // namespace jugada::rebelde
