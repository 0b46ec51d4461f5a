#include "jugada/rebelde/solve.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "beam.hpp"
#include "bounds.hpp"
#include "detours.hpp"
#include "prover.hpp"
#include "windows.hpp"

namespace jugada::rebelde {
namespace {

constexpr std::uint64_t kFirstEffort = 20'000;
constexpr std::int32_t kWidestForWholeBeams = 13;
constexpr std::uint64_t kClimbShareBesideBeams = 16;

/// Holds what is known about one exit.
struct ExitQuery {
  Spot exit = 0;
  std::optional<Proof> proof;
  bool has_path = false;
  /// It is the answer if `has_path`; else it is where the local search stopped, or empty before that has begun.
  Trail trail;
  std::optional<std::int64_t> nearest;  // It is the nearest to N among the changes of the paths seen.
  std::size_t reserved = 0;             // It is the longest that `trail` has been.

  std::size_t beam = 0;  // It is the widest beam tried.

  bool is_open() const { return !has_path && !proof; }
};

/// Tries the methods, cheapest first. Bounds settle what they can. Then each round gives the local search twice the
/// effort of the last; only when it has stalled do the complete methods get as much. Effort is counted in the budget's
/// units, not in time, so the answer is the same on every run.
class Portfolio {
 public:
  Portfolio(const MazeGraph& graph, std::int64_t changes, std::vector<ExitQuery>& queries, Goal goal, Budget& budget)
      : graph_(graph),
        changes_(changes),
        goal_(goal),
        budget_(budget),
        memory_(budget),
        bounds_(graph, budget),
        route_(graph) {
    for (ExitQuery& query : queries) {
      query.proof = bounds_.refute(query.exit, changes);
      if (query.is_open()) {
        query.nearest = bounds_.cheapest().least(query.exit);
        open_.push_back(&query);
      }
    }
  }

  void run() {
    for (std::uint64_t effort = kFirstEffort; !open_.empty(); effort *= 2) {
      const std::uint64_t before = budget_.spent();
      const std::uint64_t share = has_beams_ ? effort / kClimbShareBesideBeams : effort;
      const bool has_stalled = goal_ == Goal::one_exit ? climb_nearest(share) : climb_all(share);
      const std::uint64_t spent = budget_.spent() - before;
      drop_settled();
      if ((has_stalled || has_beams_) && !open_.empty()) {
        sweep_near_the_top(effort);
        prove(std::max(effort, spent));
      }
    }
  }

 private:
  std::int64_t gap(const ExitQuery* query) const { return std::abs(*query->nearest - changes_); }
  static bool is_stall(std::int64_t gap_before, std::int64_t gap_after) { return 4 * gap_after > 3 * gap_before; }

  /// One path is enough, so the effort goes to the exit that is nearest to it. If that stalls, the others take turns.
  bool climb_nearest(std::uint64_t effort) {
    ExitQuery* const leader = std::ranges::min(open_, {}, [this](const ExitQuery* query) { return gap(query); });
    const std::int64_t gap_before = gap(leader);
    climb(*leader, effort);
    if (!is_stall(gap_before, gap(leader))) {
      return false;
    }
    ExitQuery* const other = open_[turn_++ % open_.size()];
    if (other != leader) {
      climb(*other, effort);
    }
    return true;
  }

  bool climb_all(std::uint64_t effort) {
    std::int64_t gaps_before = 0;
    std::int64_t gaps_after = 0;
    for (ExitQuery* query : open_) {
      gaps_before += gap(query);
      climb(*query, effort);
      gaps_after += gap(query);
    }
    return is_stall(gaps_before, gaps_after);
  }

  void climb(ExitQuery& query, std::uint64_t effort) {
    const std::uint64_t stop = budget_.spent() + effort;
    route_.assign(query.trail.empty() ? bounds_.cheapest().cheapest_path(query.exit) : query.trail);
    do {
      add_detours(route_, changes_, budget_);
      reroute_windows(route_, changes_, random_, budget_);
      if (std::abs(route_.changes() - changes_) < gap(&query)) {
        query.nearest = route_.changes();
      }
    } while (route_.changes() != changes_ && budget_.spent() < stop);
    keep(query, route_.trail());
    query.has_path = route_.changes() == changes_;
  }

  void keep(ExitQuery& query, Trail trail) {
    if (trail.size() > query.reserved) {
      memory_.grow((trail.size() - std::exchange(query.reserved, trail.size())) * (sizeof(Spot) + sizeof(Cell)));
    }
    query.trail = std::move(trail);
    query.trail.shrink_to_fit();
  }

  /// A beam finds paths with N changes or more, from which the local search comes down, or shows that there is none.
  void sweep_near_the_top(std::uint64_t effort) {
    // In a narrow maze a beam is soon whole. In a wide one the clauses go first, and a thin beam finds nothing.
    const bool is_narrow = std::min(graph_.width(), graph_.height()) <= kWidestForWholeBeams;
    const std::size_t narrowest = is_narrow ? 300 : 8'000;
    constexpr std::size_t kWidest = 500'000;
    const std::size_t most =
        std::min<std::uint64_t>((is_narrow ? 8 : 3) * effort / graph_.size() / open_.size(), kWidest);
    for (ExitQuery* query : open_) {
      if (most < std::max(narrowest, 3 * query->beam) || *query->nearest > changes_) {
        continue;
      }
      query->beam = most;
      const Region region(graph_, {query->exit}, budget_);
      const ReducedCosts losses = costs_for_losses(region, changes_);
      if (!suits_a_beam(losses)) {
        continue;
      }
      const Finding finding = sweep_likeliest(losses, query->exit, most, budget_);
      has_beams_ = has_beams_ || finding.kind == Finding::Kind::unfinished;
      if (finding.kind == Finding::Kind::no_path) {
        query->proof = Proof{graph_.cell(query->exit), Proof::Kind::frontier};
      } else if (finding.kind == Finding::Kind::path) {
        query->beam = kWidest;
        has_beams_ = false;
        keep(*query, finding.trail);
        climb(*query, kFirstEffort);
      }
      if (query->has_path && goal_ == Goal::one_exit) {
        break;
      }
    }
    drop_settled();
  }

  void prove(std::uint64_t effort) {
    for (const std::uint64_t stop = budget_.spent() + effort; !open_.empty() && budget_.spent() < stop;) {
      if (!prover_) {
        std::vector<Spot> exits(open_.size());
        std::ranges::transform(open_, exits.begin(), &ExitQuery::exit);
        prover_.emplace(graph_, bounds_, std::move(exits), changes_, budget_);
      }
      Prover::Verdict verdict = prover_->resume(effort);
      if (verdict.trail) {
        ExitQuery& query = **std::ranges::find(open_, verdict.trail->back(), &ExitQuery::exit);
        keep(query, std::move(*verdict.trail));
        query.has_path = true;
      } else if (verdict.proof) {
        for (ExitQuery* query : open_) {
          query->proof = Proof{graph_.cell(query->exit), verdict.proof->kind, verdict.proof->number};
        }
      } else {
        return;
      }
      drop_settled();
    }
  }

  void drop_settled() {
    if (goal_ == Goal::one_exit && std::ranges::any_of(open_, &ExitQuery::has_path)) {
      open_.clear();
    }
    if (std::erase_if(open_, [](const ExitQuery* query) { return !query->is_open(); }) > 0) {
      prover_.reset();
    }
  }

  const MazeGraph& graph_;
  std::int64_t changes_;
  Goal goal_;
  Budget& budget_;
  Reservation memory_;
  Bounds bounds_;
  Route route_;
  Random random_{0};
  std::vector<ExitQuery*> open_;
  std::size_t turn_ = 0;
  bool has_beams_ = false;
  std::optional<Prover> prover_;  // It works on the exits of `open_`.
};

}  // namespace

std::vector<Cell> Answer::valid_exits() const {
  std::vector<Cell> exits(paths.size());
  std::ranges::transform(paths, exits.begin(), [](const Path& path) { return path.back(); });
  return exits;
}

Answer solve(const Maze& maze, std::int64_t changes, const std::vector<Cell>& exits, Goal goal, Budget& budget) {
  const MazeGraph graph(maze);
  std::vector<ExitQuery> queries(exits.size());
  std::ranges::transform(exits, queries.begin(), [&](Cell exit) { return ExitQuery{graph.spot(exit)}; });
  Answer answer;
  try {
    Portfolio(graph, changes, queries, goal, budget).run();
  } catch (const LimitReached& limit) {
    answer.limit = limit;
  }
  for (const ExitQuery& query : queries) {
    if (query.has_path && goal == Goal::one_exit) {
      return {.paths = {graph.path(query.trail)}};
    }
    if (query.has_path) {
      answer.paths.push_back(graph.path(query.trail));
    } else if (query.proof) {
      answer.proofs.push_back(*query.proof);
    } else {
      answer.undecided.push_back(graph.cell(query.exit));
      if (!answer.nearest ||
          (query.nearest && std::abs(*query.nearest - changes) < std::abs(*answer.nearest - changes))) {
        answer.nearest = query.nearest;
      }
    }
  }
  if (answer.undecided.empty()) {
    answer.limit.reset();
  }
  return answer;
}

}  // namespace jugada::rebelde
