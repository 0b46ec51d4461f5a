#include "assignment.hpp"

#include <utility>
#include <vector>

namespace jugada::rebelde {
namespace {

/// Matches arrows to successors at the least *loss*: the number of arrows that make no change. Prices keep every
/// reduced cost, loss - offer + price, at 0 or more, and the matched pairs at 0.
class Assignment {
 public:
  Assignment(const Region& region, Budget& budget)
      : region_(region), graph_(region.graph()), budget_(budget), arrows_(graph_.size()), successors_(graph_.size()) {
    // A path exists, so a full matching does, and this ends.
    for (std::vector<Spot> unmatched = region.arrows(); !unmatched.empty();) {
      grow_forest(unmatched);
      if (std::erase_if(unmatched, [this](Spot spot) { return arrows_[spot].match != kNone; }) == 0) {
        raise_prices();
        least_loss_ += std::ssize(unmatched);
      }
    }
  }

  std::int64_t least_loss() const { return least_loss_; }
  std::int32_t step_cost(Spot from, Direction move) const {
    return 1 - graph_.changes(from, move) - arrows_[from].offer + successors_[successor(from, move)].price;
  }
  std::int32_t idle_cost(Spot spot) const { return 1 - arrows_[spot].offer + successors_[spot].price; }

 private:
  static constexpr Spot kNone = -1;
  struct Arrow {
    std::int32_t offer = 0;
    Spot match = kNone;
    Spot root = kNone;  // It is the root of its tree in the forest.
  };
  struct Successor {
    std::int32_t price = 0;
    Spot match = kNone;
    Spot parent = kNone;     // The forest came from this arrow,
    std::int32_t round = 0;  // and it did so in this round.
  };

  /// The exits are one successor. As no step enters the start, they take its number.
  Spot successor(Spot from, Direction move) const {
    const Spot to = graph_.next(from, move);
    return graph_.is_exit(to) ? graph_.start() : to;
  }

  /// Grows disjoint alternating trees over the pairs of cost 0. Each that meets a free successor matches its root.
  void grow_forest(const std::vector<Spot>& roots) {
    ++round_;
    forest_ = roots;
    for (const Spot root : roots) {
      arrows_[root].root = root;
    }
    for (std::size_t done = 0; done < forest_.size(); ++done) {  // NOLINT(modernize-loop-convert): it grows.
      budget_.spend(6);
      const Spot spot = forest_[done];
      for (const Direction move : kDirections) {
        if (region_.allows(spot, move) && step_cost(spot, move) == 0) {
          reach(spot, successor(spot, move));
        }
      }
      if (spot != graph_.start() && idle_cost(spot) == 0) {
        reach(spot, spot);
      }
    }
  }

  void reach(Spot from, Spot to) {
    const Spot root = arrows_[from].root;
    Successor& reached = successors_[to];
    if (arrows_[root].match != kNone || std::exchange(reached.round, round_) == round_) {
      return;
    }
    reached.parent = from;
    if (reached.match != kNone) {
      arrows_[reached.match].root = root;
      forest_.push_back(reached.match);
      return;
    }
    while (to != kNone) {
      successors_[to].match = successors_[to].parent;
      to = std::exchange(arrows_[successors_[to].parent].match, to);
    }
  }

  /// Requires a forest that matched nothing: then every pair that leaves it costs at least 1.
  void raise_prices() {
    for (const Spot spot : forest_) {
      ++arrows_[spot].offer;
      if (arrows_[spot].match != kNone) {
        ++successors_[arrows_[spot].match].price;
      }
    }
  }

  const Region& region_;
  const MazeGraph& graph_;
  Budget& budget_;
  std::vector<Arrow> arrows_;  // Both are indexed by spot.
  std::vector<Successor> successors_;
  std::vector<Spot> forest_;  // Holds the forest's arrows.
  std::int32_t round_ = 0;
  std::int64_t least_loss_ = 0;  // It equals the offers less the prices.
};

}  // namespace

ReducedCosts costs_under_maximum(const Region& region, std::int64_t changes, Budget& budget) {
  const Assignment assignment(region, budget);
  return {region, std::ssize(region.arrows()) - assignment.least_loss() - changes,
          [&](Spot from, Direction move) { return assignment.step_cost(from, move); },
          [&](Spot spot) { return assignment.idle_cost(spot); }};
}

}  // namespace jugada::rebelde
