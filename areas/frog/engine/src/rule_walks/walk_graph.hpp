#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "jugada/frog/rule_walk.hpp"

namespace jugada::frog {

using rules::Id;
using rules::kNoId;

/// The positions that a walk has met, numbered from 0, and the moves of those that it has asked about.
class WalkGraph {
 public:
  struct Edge {
    Id to = kNoId;  // It is `kNoId` for a jump into a wall.
    std::uint32_t label = 0;
  };
  struct Label {
    Rational weight;  // For a probability it is in `Moves::kUnitsInOne`.
    Int multiplicity;
    Rational cost;
  };

  /// A closed walk has one start, which is numbered apart from its own position so that it is no target.
  WalkGraph(rules::Space& space, const RuleWalk& walk, std::span<const rules::Value> starts,
            const std::optional<rules::Expression>& is_hopeful, Budget& budget);

  const std::vector<Id>& starts() const { return starts_; }
  Id size() const { return index_.size(); }
  rules::Value position(Id id) const { return space_.unpack(index_[id]); }
  /// Returns the start's own position for a closed walk, and otherwise `kNoId`.
  Id home() const { return home_; }

  /// The edges stay valid until another position is asked about for the first time.
  std::span<const Edge> edges(Id id) {
    if (nodes_[id].count == kUnexpanded) {
      expand(id);
    }
    return {edges_.data() + nodes_[id].first, nodes_[id].count};
  }
  const Label& label(const Edge& edge) const { return labels_[edge.label]; }
  /// Returns each edge's share as an integer, and the total of those last.
  std::vector<Int> shares(Id id);

  bool is_target(Id id) { return nodes_[id].is_target < 0 ? find_if_target(id) : nodes_[id].is_target != 0; }
  /// Asks the same when the walk so far decides whether it is stuck.
  bool is_target(Id id, bool is_stuck) {
    return walk_.is_closed ? id == home_ : !walk_.target || space_.holds(*walk_.target, index_[id], is_stuck);
  }
  rules::Value value_at(const rules::Expression& expression, Id id);

  std::optional<rules::Value> repeats_from;  // Two moves from this position gave one result.
  bool has_dropped = false;                  // Some walk was dropped for having passed the targets.

 private:
  static constexpr std::uint32_t kUnexpanded = 0xFFFF'FFFF;
  struct Node {
    std::uint32_t first = 0;
    std::uint32_t count = kUnexpanded;
    Id last_parent = kNoId;
    std::int8_t is_target = -1;
    std::int8_t is_wall = -1;
  };

  Id add(const Word* position);
  void expand(Id id);
  bool holds(const rules::Expression& test, Id id);
  bool find_if_target(Id id);
  std::uint32_t label_of(Word weight, Word cost);
  void check_probabilities(Id id);

  rules::Space& space_;
  const RuleWalk& walk_;
  const std::optional<rules::Expression>& is_hopeful_;
  Budget& budget_;
  Storage storage_;
  Reservation memory_;
  rules::PositionIndex index_;
  std::vector<Id> starts_;
  Id home_ = kNoId;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::deque<Label> labels_;
  std::map<std::pair<Word, Word>, std::uint32_t> label_numbers_;
  std::pair<std::pair<Word, Word>, std::uint32_t> last_label_{{-1, -1}, 0};
};

std::optional<rules::Expression> hopeful_test(const RuleWalk& walk, std::span<const rules::Value> starts,
                                              Budget& budget);
[[noreturn]] void throw_with_advice(const LimitReached& reached, const RuleWalk& walk);

/// Calls `search(graph)` on the graph of all the starts, or of each start of a closed walk, and returns the results.
/// It drops the walks that have passed the listed targets if `may_drop`, and adds advice to a limit on positions.
template <typename Search>
auto search_graphs(const RuleWalk& walk, bool may_drop, Budget& budget, Search search) {
  std::vector<decltype(search(std::declval<WalkGraph&>()))> results;
  std::deque<std::optional<rules::Expression>> tests;  // The space keeps the address of each.
  try {
    rules::Space space(*walk.rule, walk.starts, budget, walk.tier);
    for (std::size_t index = 0; index < (walk.is_closed ? walk.starts.size() : 1); ++index) {
      const auto starts = walk.is_closed ? std::span(walk.starts).subspan(index, 1) : std::span(walk.starts);
      tests.push_back(may_drop ? hopeful_test(walk, starts, budget) : std::nullopt);
      results.push_back(rules::with_room([&] {
        WalkGraph graph(space, walk, starts, tests.back(), budget);
        return search(graph);
      }));
    }
  } catch (const LimitReached& reached) {
    throw_with_advice(reached, walk);
  }
  return results;
}

}  // namespace jugada::frog
