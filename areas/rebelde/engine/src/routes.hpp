#pragma once

/// Lists the edges of the frontier diagram that lie on some whole route. Rows far from an exit and from the two ends
/// have the same nodes, and share their lists, so the memory does not grow with the length of the maze.

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "node_set.hpp"

namespace jugada::rebelde {

class Routes {
 public:
  /// It joins a node on one side of a layer to one on the other, each by its place among those of use.
  struct Edge {
    std::uint32_t from;
    std::uint32_t to;
  };
  struct Edges {
    std::size_t sources = 0;
    std::size_t targets = 0;
    /// The index is three times the slot, plus the choice. An ending that takes no step is as a full cell.
    std::array<std::vector<Edge>, 10> by_move;
    /// So many edges at the front of each list are the first to get to their target.
    std::array<std::size_t, 10> firsts{};
  };
  struct Stage {
    Spot spot = 0;
    std::array<std::int32_t, 10> costs{};  // They are laid out as `by_move`.
    const Edges* before_exit = nullptr;
    const Edges* ending = nullptr;      // Only an exit has these.
    const Edges* after_exit = nullptr;  // These lead backwards.
  };

  Routes(const ReducedCosts& costs, Budget& budget);

  /// There is one for each layer. The root and the goal each have place 0.
  const std::vector<Stage>& stages() const { return stages_; }
  std::size_t most_nodes() const { return most_nodes_; }

 private:
  enum class Kind : std::uint8_t { before_exit, ending, after_exit };
  using Sets = std::vector<const NodeSet*>;
  /// Equal keys have equal edges: the sets on both sides, the column, a bit for each closed move, and the kind.
  using Key = std::tuple<const NodeSet*, const NodeSet*, std::int32_t, unsigned, Kind>;

  const NodeSet* shared(NodeSet set);
  void mark_reached(Frontier& frontier, Sets& before, Sets& after);
  void keep_useful(Frontier& frontier, Sets& before, Sets& after);
  const Edges* edges_of(Frontier& frontier, const Layer& layer, const NodeSet* from, const NodeSet* to, Kind kind);

  Budget& budget_;
  Reservation memory_;
  std::set<NodeSet> sets_;
  std::map<Key, Edges> edges_;
  std::vector<Stage> stages_;
  std::size_t most_nodes_ = 1;
};

}  // namespace jugada::rebelde
