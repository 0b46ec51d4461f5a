#include "jugada/rebelde/count.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/messages/rebelde.hpp"
#include "node_set.hpp"
#include "passes.hpp"
#include "polynomials.hpp"
#include "search.hpp"

namespace jugada::rebelde {
namespace {

using Node = Frontier::Node;

/// Past so many bytes of polynomials the passes are quicker too, unless there are many exits to interpolate for.
constexpr double kMostForPolynomials = 1 << 29;
constexpr std::size_t kFewExits = 8;

/// Marks the nodes that the root reaches, and then works back from the goal: a node's polynomial counts, by changes,
/// the ways to finish from it. So only nodes that are both reached and of use cost any arithmetic. Past its exit a
/// route no longer depends on which exit that was, and all share that part.
class Counter {
 public:
  Counter(const ReducedCosts& costs, Budget& budget)
      : graph_(costs.graph()),
        most_changes_(static_cast<std::int32_t>(costs.total())),
        budget_(budget),
        memory_(budget),
        frontier_(costs, budget),
        before_exit_(frontier_.layer_count() + 1),
        after_exit_(before_exit_.size()) {}

  std::map<Cell, ByChanges> run() {
    const Node goal = frontier_.goal();
    mark_reached();
    // Three sets are enough: the shared one, and two that take turns.
    std::array<Polynomials, 3> sets{{{most_changes_, budget_}, {most_changes_, budget_}, {most_changes_, budget_}}};
    Polynomials* shared = &sets.at(0);
    Polynomials* one = &sets.at(1);
    Polynomials* other = &sets.at(2);
    shared->assign_one(frontier_.node_count(frontier_.layer_count()), goal);
    std::map<Cell, ByChanges> counts;
    for (std::size_t depth = frontier_.layer_count(); depth-- > 0;) {
      if (const Layer layer = frontier_.layer(depth); layer.is_exit) {
        step_back(depth, before_exit_, true, *shared, *one);
        for (std::size_t rest = depth; rest-- > 0; std::swap(one, other)) {
          step_back(rest, before_exit_, false, *one, *other);
        }
        counts[graph_.cell(layer.spot)] = one->coefficients(Frontier::kRoot);
      }
      step_back(depth, after_exit_, false, *shared, *one);
      std::swap(shared, one);
    }
    return counts;
  }

 private:
  void mark_reached() {
    before_exit_.front().insert(Frontier::kRoot);
    for (std::size_t depth = 0; depth < frontier_.layer_count(); ++depth) {
      const Layer layer = frontier_.layer(depth);
      const auto mark_in = [&](std::vector<NodeSet>& sets) {
        return [this, &set = sets[depth + 1]](Node next, std::int32_t /*cost*/, Move /*move*/) {
          budget_.spend();
          set.insert(next);
        };
      };
      before_exit_[depth].for_each([&](Node node) {
        frontier_.for_each_move(layer, node, mark_in(before_exit_));
        if (layer.is_exit) {
          frontier_.for_each_ending(layer, node, mark_in(after_exit_));
        }
      });
      after_exit_[depth].for_each([&](Node node) { frontier_.for_each_move(layer, node, mark_in(after_exit_)); });
      memory_.grow(before_exit_[depth + 1].bytes() + after_exit_[depth + 1].bytes());
    }
  }

  void step_back(std::size_t depth, const std::vector<NodeSet>& reached, bool is_ending, Polynomials& later,
                 Polynomials& result) {
    const Layer layer = frontier_.layer(depth);
    sums_.clear();
    reached[depth].for_each([&](Node node) {
      budget_.spend(2);
      Polynomials::Sum sum{.target = node};
      const auto add_term = [&](Node next, std::int32_t changes, Move /*move*/) {
        if (!later.is_zero(next)) {
          sum.terms[sum.size++] = {next, changes};
        }
      };
      is_ending ? frontier_.for_each_ending(layer, node, add_term) : frontier_.for_each_move(layer, node, add_term);
      if (sum.size > 0) {
        sums_.push_back(sum);
      }
    });
    result.assign(frontier_.node_count(depth), sums_, later);
  }

  const MazeGraph& graph_;
  std::int32_t most_changes_;
  Budget& budget_;
  Reservation memory_;
  Frontier frontier_;
  std::vector<NodeSet> before_exit_;  // Both are indexed by layer.
  std::vector<NodeSet> after_exit_;
  std::vector<Polynomials::Sum> sums_;
};

/// Holds estimates of the bytes that each way of counting takes, fitted to runs on widths from 6 to 13.
struct LikelyMemory {
  double by_polynomials;  // It is the nodes, times the coefficients of each, times their size.
  double by_passes;
};

LikelyMemory likely_memory(const Region& region, const ReducedCosts& costs) {
  // Counts the arrows of each row of the sweep: only they can hold a loose end.
  const bool is_by_rows = Layers::width_for(costs) == costs.far_corner().x;
  std::map<std::int32_t, int> rows;
  int widest = 0;
  for (const Spot spot : region.arrows()) {
    const Cell cell = region.graph().cell(spot);
    widest = std::max(widest, ++rows[is_by_rows ? cell.y : cell.x]);
  }
  const auto arrows = static_cast<double>(region.arrows().size());
  const double coefficients = std::min(arrows / 2, static_cast<double>(costs.total()) + 1);
  const double factor = region.exits().size() == 1 ? 1.6 : 2.5;
  const double nodes = std::pow(3.0, widest);
  return {factor * nodes * coefficients * std::max(8.0, coefficients / 8),
          nodes * (8 * std::min(arrows, 40.0 * widest) + 200)};
}

/// Returns the limit that the diagram would meet, if any.
std::optional<LimitReached> obstacle(const ReducedCosts& costs, double bytes, Budget& budget) {
  if (Layers::width_for(costs) > kWidestFrontier) {
    return LimitReached(Limit::size, messages::rebelde::too_large_to_count());
  }
  try {
    Reservation(budget).grow(static_cast<std::uint64_t>(bytes));
  } catch (const LimitReached& limit) {
    return LimitReached(limit.limit, messages::rebelde::too_large_to_count() + limit.message);
  }
  return std::nullopt;
}

/// Near the fewest changes there are few paths, however wide the maze. Returns nothing if they are not soon over.
std::optional<std::map<Cell, ByChanges>> count_one_by_one(const Region& region, std::int64_t changes, Budget& budget) {
  constexpr std::uint64_t kEffort = 200'000'000;
  const Walks to_exits = Walks::to_exits(region.graph(), region.exits(), Walks::Cost::changes, budget);
  const std::unique_ptr<Method> search = search_method(region, to_exits, changes, budget);
  std::map<Cell, ByChanges> counts;
  for (const std::uint64_t stop = budget.spent() + kEffort; budget.spent() < stop;) {
    const Finding finding = search->resume(stop - budget.spent());
    if (finding.kind == Finding::Kind::no_path) {
      return counts;
    }
    if (finding.kind == Finding::Kind::path) {
      budget.spend(finding.trail.size());
      ++counts[region.graph().cell(finding.trail.back())][changes];
    }
  }
  return std::nullopt;
}

std::map<Cell, ByChanges> count_by_exit(const Maze& maze, std::optional<std::int64_t> changes, Budget& budget,
                                        const Cores& cores) {
  if (maze.is_exit(kStart)) {
    return {{kStart, {{0, 1}}}};
  }
  const MazeGraph graph(maze);
  const Region region(graph, graph.spots(maze.exits()), budget);
  const std::int64_t arrows = std::ssize(region.arrows());
  if (arrows == 0 || changes > arrows) {
    return {};
  }
  const ReducedCosts costs = plain_costs(region, changes.value_or(arrows));
  const auto [by_polynomials, by_passes] = likely_memory(region, costs);
  const double most = region.exits().size() <= kFewExits ? kMostForPolynomials : Budget::kDefaultMemory;
  const bool takes_passes = by_polynomials > std::max(most, by_passes) && arrows <= kMostArrowsByPasses;
  if (const std::optional<LimitReached> limit = obstacle(costs, takes_passes ? by_passes : by_polynomials, budget)) {
    if (auto counts = changes ? count_one_by_one(region, *changes, budget) : std::nullopt) {
      return *counts;
    }
    throw LimitReached(*limit);
  }
  return takes_passes ? count_by_passes(region, budget, cores) : Counter(costs, budget).run();
}

void add(Tally& tally, std::int64_t changes, const Int& paths) {
  tally.total += paths;
  tally.by_changes[changes] += paths;
}

}  // namespace

Count count_paths(const Maze& maze, std::optional<std::int64_t> changes, Budget& budget, const Cores& cores) {
  std::map<Cell, ByChanges> counts = count_by_exit(maze, changes, budget, cores);
  Count count;
  for (const Cell exit : maze.exits()) {
    Tally& tally = count.by_exit.emplace_back(ExitTally{exit}).paths;
    for (const auto& [made, paths] : std::exchange(counts[exit], {})) {
      if (made == changes.value_or(made)) {
        add(tally, made, paths);
        add(count.paths, made, paths);
      }
    }
  }
  return count;
}

}  // namespace jugada::rebelde
