#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "rule_walks/walk_graph.hpp"

namespace jugada::frog {

/// Lists the walks of a rule with `no repeats`, in depth.
class Backtracker {
 public:
  struct Step {
    Id at = 0;
    std::uint32_t label = 0;  // It is that of the edge by which the walk came.
    std::uint32_t next = 0;
    Id key = 0;
  };
  enum class Next : std::uint8_t { go_on, turn_back, stop };

  Backtracker(WalkGraph& graph, const RuleWalk& walk, Budget& budget)
      : graph_(graph),
        walk_(walk),
        is_by_position_(walk.rule->unrepeated->op == rules::Op::variable &&
                        walk.rule->unrepeated->slot == rules::kPosition),
        watches_stuck_(walk.target && walk.target->uses(rules::kStuck)),
        budget_(budget),
        storage_(budget),
        values_(budget) {}

  /// Gives `visit` each walk of at most `most` jumps that ends on a target, the start first. Returns whether some
  /// walk was cut short by `most`.
  template <typename Visit>
  bool each_walk(std::uint64_t most, Visit visit) {
    bool is_cut = false;
    for (const Id start : graph_.starts()) {
      for (bool goes_on = enter({start, 0}, most, is_cut, visit); !path_.empty();) {
        Step& last = path_.back();
        const std::span<const WalkGraph::Edge> edges =
            last.next == kEnded || !goes_on ? std::span<const WalkGraph::Edge>() : graph_.edges(last.at);
        budget_.spend();
        if (last.next >= edges.size()) {
          is_visited_[last.key] -= 1;
          path_.pop_back();
        } else if (const WalkGraph::Edge edge = edges[last.next++]; is_free(edge.to)) {
          goes_on = enter(edge, most, is_cut, visit);
        }
        if (!goes_on && path_.empty()) {
          return false;
        }
      }
    }
    return is_cut;
  }

 private:
  static constexpr std::uint32_t kEnded = std::numeric_limits<std::uint32_t>::max();

  Id key_of(Id id) {
    if (id >= keys_.size() || keys_[id] == kNoId) {
      storage_.resize(keys_, graph_.size(), kNoId);
      const bool is_copy = walk_.is_closed && id == graph_.starts().front();
      keys_[id] = !is_by_position_ ? values_.insert(graph_.value_at(*walk_.rule->unrepeated, id))
                  : is_copy        ? graph_.home()
                                   : id;
      storage_.resize(is_visited_, std::max<std::size_t>(is_visited_.size(), keys_[id] + 1));
    }
    return keys_[id];
  }

  bool is_free(Id id) {
    if (id == kNoId) {
      return false;
    }
    const Id key = key_of(id);
    return is_visited_[key] == 0 || id == graph_.home();
  }

  bool is_stuck(Id id) {
    const std::size_t count = graph_.edges(id).size();
    for (std::size_t index = 0; index < count; ++index) {
      if (const Id to = graph_.edges(id)[index].to; to == kNoId || is_free(to)) {
        return false;
      }
    }
    return true;
  }

  template <typename Visit>
  bool enter(WalkGraph::Edge edge, std::uint64_t most, bool& is_cut, Visit& visit) {
    storage_.push(path_, Step{edge.to, edge.label, 0, key_of(edge.to)});
    is_visited_[path_.back().key] += 1;
    const bool is_target = watches_stuck_ ? graph_.is_target(edge.to, is_stuck(edge.to)) : graph_.is_target(edge.to);
    const Next next = is_target ? visit(std::span<const Step>(path_)) : Next::go_on;
    const bool ends = next != Next::go_on || edge.to == graph_.home();
    is_cut = is_cut || (!ends && path_.size() > most);
    path_.back().next = ends || path_.size() > most ? kEnded : 0;
    return next != Next::stop;
  }

  WalkGraph& graph_;
  const RuleWalk& walk_;
  bool is_by_position_;
  bool watches_stuck_;
  Budget& budget_;
  Storage storage_;
  rules::ValueIndex values_;
  std::vector<Id> keys_;
  std::vector<std::uint8_t> is_visited_;
  std::vector<Step> path_;
};

/// Returns the limit on the jumps as a word, or the largest word.
inline std::uint64_t most_jumps(const RuleWalk& walk) {
  return static_cast<std::uint64_t>(walk.limit ? to_int64(*walk.limit->jumps).value_or(kLargestWord) : kLargestWord);
}

inline bool has_exact_limit(const RuleWalk& walk) { return walk.limit && walk.limit->is_exact; }

}  // namespace jugada::frog
