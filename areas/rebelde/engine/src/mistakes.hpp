#pragma once

/// Works out where the wrong programs of `Mistake` stop, without running Karel.

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/rebelde/contest.hpp"
#include "maze_graph.hpp"

namespace jugada::rebelde {

/// Holds the moves that a program tries in turn, by the arrow under it and then by its heading.
using Order = std::array<std::array<std::array<Direction, 4>, 4>, 4>;

/// Returns every fixed order by the compass, by the arrow or by the heading, with the arrow first, last or in its turn.
const std::vector<Order>& all_orders();

/// Describes a way to be wrong. One that marks its path takes any exit within its changes. One that does not may still
/// keep out of the start, or refuse to go straight back.
struct Habits {
  bool marks_path = false;
  bool enters_start = false;
  bool turns_back = false;
};
std::vector<Habits> habits_of(Mistake mistake);

/// Returns, for each exit, how many of the orders make the program stop there. Requires a start that is no exit and,
/// unless the path is marked, arrows that form no cycle, in which the program would stay for ever.
std::map<Spot, std::int32_t> count_stops(const MazeGraph& graph, std::int32_t changes, Habits habits, Budget& budget);

}  // namespace jugada::rebelde
