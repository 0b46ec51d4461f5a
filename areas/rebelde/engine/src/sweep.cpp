#include "sweep.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <span>
#include <vector>

#include "frontier.hpp"

namespace jugada::rebelde {
namespace {

using Node = Frontier::Node;
using Word = std::uint64_t;
constexpr std::int64_t kWordBits = 64;

/// The sweep is given up when the layers left, if as large as the last, would take more than this.
constexpr std::uint64_t kMostBytesAhead = std::uint64_t{1} << 30;

class Sweep final : public Method {
 public:
  Sweep(const ReducedCosts& costs, Budget& budget)
      : costs_(costs),
        budget_(budget),
        memory_(budget),
        words_(static_cast<std::size_t>(costs.total() / kWordBits + 1)) {}

  Finding resume(std::uint64_t effort) override {
    if (Layers::width_for(costs_) > kWidestFrontier) {
      return {Finding::Kind::too_large};
    }
    if (!frontier_) {
      frontier_.emplace(costs_, budget_);
      stages_.push_back({{Frontier::kRoot}, std::vector<Word>(words_)});
      stages_.back().sums.front() = 1;
    }
    for (const std::uint64_t stop = budget_.spent() + effort; stages_.size() <= frontier_->layer_count();) {
      if (stages_.back().bytes() * (frontier_->layer_count() - stages_.size()) > kMostBytesAhead) {
        return {Finding::Kind::too_large};
      }
      if (budget_.spent() >= stop) {
        return {Finding::Kind::unfinished};
      }
      advance();
    }
    const Stage& last = stages_.back();
    const auto goal = static_cast<std::size_t>(std::ranges::find(last.nodes, frontier_->goal()) - last.nodes.begin());
    if (goal == last.nodes.size() || !has_sum(last, goal, costs_.total())) {
      return {Finding::Kind::no_path};
    }
    return {Finding::Kind::path, trace_back()};
  }

 private:
  /// Holds the nodes reached before a layer.
  struct Stage {
    std::vector<Node> nodes;
    std::vector<Word> sums;  // Each node has a bit set of `words_` words. Bits past the total mean nothing.

    std::uint64_t bytes() const { return nodes.size() * sizeof(Node) + sums.size() * sizeof(Word); }
  };

  std::span<const Word> sums_of(const Stage& stage, std::size_t index) const {
    return std::span(stage.sums).subspan(index * words_, words_);
  }
  bool has_sum(const Stage& stage, std::size_t index, std::int64_t sum) const {
    return sum >= 0 && (sums_of(stage, index)[static_cast<std::size_t>(sum / kWordBits)] >> sum % kWordBits & 1) != 0;
  }

  template <typename Visit>
  void for_each_way(const Layer& layer, Node node, Visit visit) {
    frontier_->for_each_move(layer, node, visit);
    if (layer.is_exit) {
      frontier_->for_each_ending(layer, node, visit);
    }
  }

  static std::int64_t least_of(std::span<const Word> sums) {
    const auto first = std::ranges::find_if(sums, [](Word word) { return word != 0; });
    return (first - sums.begin()) * kWordBits + std::countr_zero(*first);
  }

  static void add_shifted(std::span<Word> to, std::span<const Word> from, std::int32_t shift) {
    const auto whole = static_cast<std::size_t>(shift / kWordBits);
    Word carry = 0;
    for (std::size_t word = whole; word < to.size(); ++word) {
      to[word] |= from[word - whole] << shift % kWordBits | carry;
      carry = from[word - whole] >> 1 >> (kWordBits - 1 - shift % kWordBits);
    }
  }

  void advance() {
    const Stage& stage = stages_.back();
    const Layer layer = frontier_->layer(stages_.size() - 1);
    next_.nodes.clear();
    next_.sums.clear();
    for (std::size_t index = 0; index < stage.nodes.size(); ++index) {
      budget_.spend(4 + words_);
      const std::span<const Word> sums = sums_of(stage, index);
      const std::int64_t spare = costs_.total() - least_of(sums);
      for_each_way(layer, stage.nodes[index], [&](Node node, std::int32_t cost, Move /*move*/) {
        if (cost <= spare) {
          add_shifted(next_sums_of(node), sums, cost);
        }
      });
    }
    memory_.grow(sizeof(Stage) + next_.bytes());
    stages_.push_back(next_);
  }

  std::span<Word> next_sums_of(Node node) {
    if (node >= places_.size()) {
      places_.resize(2 * (std::size_t{node} + 1));
    }
    // A place left from another layer does not point back at the node, so none needs clearing.
    std::uint32_t& place = places_[node];
    if (place >= next_.nodes.size() || next_.nodes[place] != node) {
      place = static_cast<std::uint32_t>(next_.nodes.size());
      next_.nodes.push_back(node);
      next_.sums.insert(next_.sums.end(), words_, 0);
    }
    return std::span(next_.sums).subspan(place * words_, words_);
  }

  Trail trace_back() {
    const MazeGraph& graph = costs_.graph();
    std::vector<Spot> successors(graph.size());
    Node wanted = frontier_->goal();
    std::int64_t sum = costs_.total();
    for (std::size_t depth = frontier_->layer_count(); depth-- > 0;) {
      const Stage& stage = stages_[depth];
      const Layer layer = frontier_->layer(depth);
      bool is_found = false;
      for (std::size_t index = 0; !is_found; ++index) {
        budget_.spend(4);
        for_each_way(layer, stage.nodes.at(index), [&](Node node, std::int32_t cost, Move move) {
          if (!is_found && node == wanted && has_sum(stage, index, sum - cost)) {
            is_found = true;
            wanted = stage.nodes[index];
            sum -= cost;
            frontier_->draw(layer, move, successors);
          }
        });
      }
    }
    return trail_through(graph, successors);
  }

  const ReducedCosts& costs_;
  Budget& budget_;
  Reservation memory_;
  std::size_t words_;
  std::optional<Frontier> frontier_;
  std::vector<Stage> stages_;
  Stage next_;
  std::vector<std::uint32_t> places_;  // Holds each node's place in `next_`.
};

}  // namespace

std::unique_ptr<Method> sweep_method(const ReducedCosts& costs, Budget& budget) {
  return std::make_unique<Sweep>(costs, budget);
}

}  // namespace jugada::rebelde
