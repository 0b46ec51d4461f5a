#pragma once

/// The positions of a walk and their moves, in a form small enough to be written out.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "jugada/frog/rule_walk.hpp"

namespace jugada::frog::walk_proof {

/// With no limit on the jumps, what is asked is, at each node, its `worth` plus the weighted sum over its arrows.
struct WalkMap {
  /// An arrow to here goes into a wall or past a ceiling.
  static constexpr std::size_t kLost = SIZE_MAX;

  struct Arrow {
    std::size_t to = kLost;
    Rational weight;  // It is a probability, or else how many times the move counts.
    Rational cost;
  };
  struct Node {
    rules::Value position;
    std::size_t depth = 0;  // It is the fewest jumps from a start.
    bool is_target = false;
    bool is_outset = false;  // It is the start of a closed walk, which is no target before the first jump.
    bool is_open = false;    // Its moves were not looked at.
    Rational worth;
    std::vector<Arrow> arrows;

    bool is_end() const { return !is_open && arrows.empty(); }
  };

  std::vector<Node> nodes;  // They are in order of depth.
  std::vector<std::size_t> starts;
  std::vector<Ceiling> ceilings;  // Each has dropped some walk.
  bool is_cut = false;            // Some node is open for lack of room, and not for its depth.
};

/// Joins positions that have the same worth, and the same weight of arrows into each group.
struct Groups {
  enum class Kind : std::uint8_t { single, listed, symmetric };

  Kind kind = Kind::single;
  WalkMap map;  // It has a node for each group, which is its first member. Ends of one worth are always one group.
  std::vector<std::vector<WalkMap::Node>> members;
  std::vector<std::string> symmetries;  // Each is the image of the coordinates, as in `(y, x)`.
  /// Holds the fewest jumps from each listed group to a target, if those tell the groups apart.
  std::vector<std::size_t> distances;
};

}  // namespace jugada::frog::walk_proof
