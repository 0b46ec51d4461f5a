#include "jugada/rebelde/solve.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "bounds.hpp"
#include "detours.hpp"
#include "prover.hpp"
#include "windows.hpp"

namespace jugada::rebelde {
namespace {

constexpr std::uint64_t kFirstEffort = 20'000;

/// What is known about one exit.
struct Inquiry {
  Spot exit = 0;
  std::optional<Proof> proof;
  bool has_path = false;
  Trail trail;  // The answer if `has_path`; else where the local search stopped, or nothing before it has begun.
  std::optional<std::int64_t> nearest;  // Of the changes of the paths seen.
  std::size_t reserved = 0;             // The longest that `trail` has been.

  bool is_open() const { return !has_path && !proof; }
};

/// The methods, cheapest first. Bounds settle what they can. Then each round gives the local search twice the effort of
/// the last; only when it has stalled do the complete methods get as much. Effort is counted in the budget's units, not
/// in time, so the answer is the same on every run.
class Portfolio {
 public:
  Portfolio(const MazeGraph& board, std::int64_t changes, std::vector<Inquiry>& inquiries, Goal goal, Budget& budget)
      : board_(board),
        changes_(changes),
        goal_(goal),
        budget_(budget),
        memory_(budget),
        bounds_(board, budget),
        route_(board) {
    for (Inquiry& inquiry : inquiries) {
      inquiry.proof = bounds_.refute(inquiry.exit, changes);
      if (inquiry.is_open()) {
        inquiry.nearest = bounds_.cheapest().least(inquiry.exit);
        open_.push_back(&inquiry);
      }
    }
  }

  void run() {
    for (std::uint64_t effort = kFirstEffort; !open_.empty(); effort *= 2) {
      const std::uint64_t before = budget_.spent();
      const bool has_stalled = goal_ == Goal::one_exit ? climb_nearest(effort) : climb_all(effort);
      const std::uint64_t spent = budget_.spent() - before;
      drop_settled();
      if (has_stalled) {
        prove(std::max(effort, spent));
      }
    }
  }

 private:
  std::int64_t gap(const Inquiry* inquiry) const { return std::abs(*inquiry->nearest - changes_); }
  static bool is_stall(std::int64_t gap_before, std::int64_t gap_after) { return 4 * gap_after > 3 * gap_before; }

  /// One path is enough, so the effort goes to the exit that is nearest to it. If that stalls, the others take turns.
  bool climb_nearest(std::uint64_t effort) {
    Inquiry* const leader = std::ranges::min(open_, {}, [this](const Inquiry* inquiry) { return gap(inquiry); });
    const std::int64_t gap_before = gap(leader);
    climb(*leader, effort);
    if (!is_stall(gap_before, gap(leader))) {
      return false;
    }
    Inquiry* const other = open_[turn_++ % open_.size()];
    if (other != leader) {
      climb(*other, effort);
    }
    return true;
  }

  bool climb_all(std::uint64_t effort) {
    std::int64_t gaps_before = 0;
    std::int64_t gaps_after = 0;
    for (Inquiry* inquiry : open_) {
      gaps_before += gap(inquiry);
      climb(*inquiry, effort);
      gaps_after += gap(inquiry);
    }
    return is_stall(gaps_before, gaps_after);
  }

  void climb(Inquiry& inquiry, std::uint64_t effort) {
    const std::uint64_t stop = budget_.spent() + effort;
    route_.assign(inquiry.trail.empty() ? bounds_.cheapest().cheapest_path(inquiry.exit) : inquiry.trail);
    do {
      add_detours(route_, changes_, budget_);
      reroute_windows(route_, changes_, random_, budget_);
      if (std::abs(route_.changes() - changes_) < gap(&inquiry)) {
        inquiry.nearest = route_.changes();
      }
    } while (route_.changes() != changes_ && budget_.spent() < stop);
    keep(inquiry, route_.trail());
    inquiry.has_path = route_.changes() == changes_;
  }

  void keep(Inquiry& inquiry, Trail trail) {
    if (trail.size() > inquiry.reserved) {
      memory_.grow((trail.size() - std::exchange(inquiry.reserved, trail.size())) * (sizeof(Spot) + sizeof(Cell)));
    }
    inquiry.trail = std::move(trail);
    inquiry.trail.shrink_to_fit();
  }

  void prove(std::uint64_t effort) {
    for (const std::uint64_t stop = budget_.spent() + effort; !open_.empty() && budget_.spent() < stop;) {
      if (!prover_) {
        std::vector<Spot> exits(open_.size());
        std::ranges::transform(open_, exits.begin(), &Inquiry::exit);
        prover_.emplace(board_, bounds_, std::move(exits), changes_, budget_);
      }
      Prover::Verdict verdict = prover_->resume(effort);
      if (verdict.trail) {
        Inquiry& inquiry = **std::ranges::find(open_, verdict.trail->back(), &Inquiry::exit);
        keep(inquiry, std::move(*verdict.trail));
        inquiry.has_path = true;
      } else if (verdict.proof) {
        for (Inquiry* inquiry : open_) {
          inquiry->proof = Proof{board_.cell(inquiry->exit), verdict.proof->kind, verdict.proof->number};
        }
      } else {
        return;
      }
      drop_settled();
    }
  }

  void drop_settled() {
    if (goal_ == Goal::one_exit && std::ranges::any_of(open_, &Inquiry::has_path)) {
      open_.clear();
    }
    if (std::erase_if(open_, [](const Inquiry* inquiry) { return !inquiry->is_open(); }) > 0) {
      prover_.reset();
    }
  }

  const MazeGraph& board_;
  std::int64_t changes_;
  Goal goal_;
  Budget& budget_;
  Reservation memory_;
  Bounds bounds_;
  Route route_;
  Random random_{0};
  std::vector<Inquiry*> open_;
  std::size_t turn_ = 0;
  std::optional<Prover> prover_;  // For the exits of `open_`.
};

}  // namespace

std::vector<Cell> Answer::valid_exits() const {
  std::vector<Cell> exits(paths.size());
  std::ranges::transform(paths, exits.begin(), [](const Path& path) { return path.back(); });
  return exits;
}

Answer solve(const Maze& maze, std::int64_t changes, const std::vector<Cell>& exits, Goal goal, Budget& budget) {
  const MazeGraph board(maze);
  std::vector<Inquiry> inquiries(exits.size());
  std::ranges::transform(exits, inquiries.begin(), [&](Cell exit) { return Inquiry{board.spot(exit)}; });
  Answer answer;
  try {
    Portfolio(board, changes, inquiries, goal, budget).run();
  } catch (const LimitReached& limit) {
    answer.limit = limit;
  }
  for (const Inquiry& inquiry : inquiries) {
    if (inquiry.has_path && goal == Goal::one_exit) {
      return {.paths = {board.path(inquiry.trail)}};
    }
    if (inquiry.has_path) {
      answer.paths.push_back(board.path(inquiry.trail));
    } else if (inquiry.proof) {
      answer.proofs.push_back(*inquiry.proof);
    } else {
      answer.undecided.push_back(board.cell(inquiry.exit));
      if (!answer.nearest ||
          (inquiry.nearest && std::abs(*inquiry.nearest - changes) < std::abs(*answer.nearest - changes))) {
        answer.nearest = inquiry.nearest;
      }
    }
  }
  if (answer.undecided.empty()) {
    answer.limit.reset();
  }
  return answer;
}

}  // namespace jugada::rebelde
