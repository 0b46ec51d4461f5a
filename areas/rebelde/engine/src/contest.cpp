#include "jugada/rebelde/contest.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <utility>

#include "jugada/core/random.hpp"
#include "jugada/rebelde/solve.hpp"
#include "mistakes.hpp"

namespace jugada::rebelde {
namespace {

constexpr std::int32_t kLeastSide = 4;
constexpr std::int32_t kMostSide = 11;
constexpr std::int32_t kLeastTrapChanges = 3;
constexpr std::int32_t kMostTrapChanges = 7;
constexpr std::int32_t kMostEdits = 1500;  // After so many, the search starts over from another maze.

/// These are the penalties of a draft, besides 1 for each wrong program that passes.
constexpr std::int32_t kFlaw = 1000;
constexpr std::int32_t kUnfit = std::numeric_limits<std::int32_t>::max();

/// Walks every path with at most so many changes, unless there are too many.
class PathEnumeration {
 public:
  PathEnumeration(const MazeGraph& graph, std::int32_t most_changes, Budget& budget)
      : graph_(graph), most_changes_(most_changes), on_path_(graph.size()), arrivals_(graph.size()) {
    visit(graph.start(), 0);
    budget.spend(2 * prefixes_);
  }

  bool is_complete() const { return prefixes_ <= kMostPrefixes; }
  /// Bit N is set if the spot is an exit that N changes reach.
  std::uint32_t arrivals(Spot spot) const { return arrivals_[spot]; }

 private:
  void visit(Spot spot, std::int32_t changes) {
    ++prefixes_;
    if (graph_.is_exit(spot)) {
      arrivals_[spot] |= 1U << changes;
      return;
    }
    on_path_[spot] = 1;
    for (const Direction move : kDirections) {
      const std::int32_t made = changes + graph_.changes(spot, move);
      if (made <= most_changes_ && graph_.allows(spot, move) && on_path_[graph_.next(spot, move)] == 0 &&
          is_complete()) {
        visit(graph_.next(spot, move), made);
      }
    }
    on_path_[spot] = 0;
  }

  const MazeGraph& graph_;
  std::int32_t most_changes_;
  std::int64_t prefixes_ = 0;
  std::vector<std::uint8_t> on_path_;  // Both are indexed by spot.
  std::vector<std::uint32_t> arrivals_;
};

struct GroupSpec {
  std::int32_t side = kLeastSide;  // It is approximate.
  std::int32_t cases = 2;
  Mistake trap = Mistake::repeats_cells;
  bool has_zero = false;
};

/// Makes one attempt at a group: it edits a random maze a cell at a time, and keeps each edit that makes it no worse.
class Draft {
 public:
  Draft(const GroupSpec& spec, Random& random, Budget& budget)
      : trap_(spec.trap),
        random_(random),
        budget_(budget),
        width_(spec.side + random.between(0, 1)),
        digits_(static_cast<std::size_t>(width_) * (spec.side + random.between(0, 1)), 1) {
    const std::int32_t most = random.between(kLeastTrapChanges, std::min(kMostTrapChanges, spec.side));
    changes_ = 1U << most | (spec.has_zero ? 1 : 0);
    while (std::popcount(changes_) < spec.cases) {
      changes_ |= 1U << random.between(1, most - 1);
    }
    for (std::size_t cell = 0; cell < digits_.size(); ++cell) {
      edit(cell, static_cast<std::uint8_t>(random.between(1, 4)));
    }
    for (std::int32_t exits = spec.side; exits > 0; --exits) {
      edit(random_cell(), 0);
    }
  }

  std::optional<Maze> improve() {
    std::int32_t least = penalty();
    for (std::int32_t edits = 0; edits < kMostEdits && least > 0 && least != kUnfit; ++edits) {
      const std::vector<std::uint8_t> before = digits_;
      // Exits are moved, and not added, or they would soon crowd the start.
      const std::size_t cell = random_cell();
      if (digits_[cell] == 0) {
        edit(random_cell(), 0);
      }
      edit(cell, static_cast<std::uint8_t>(random_.between(1, 4)));
      const bool is_new = digits_ != before && std::ranges::count(digits_, 0) == std::ranges::count(before, 0);
      if (const std::int32_t found = is_new ? penalty() : kUnfit; found <= least) {
        least = found;
      } else {
        digits_ = before;
      }
    }
    return least == 0 ? std::optional(maze()) : std::nullopt;
  }

  bool has_case(std::int32_t changes) const { return (changes_ >> changes & 1) != 0; }

 private:
  Maze maze() const { return {width_, digits_}; }
  std::size_t random_cell() { return random_.between(0, static_cast<int>(digits_.size()) - 1); }

  /// Refuses an exit on the start. In a trap for repeated cells it also refuses a cycle of arrows, so that the wrong
  /// programs get to a wrong answer and do not merely overflow their stack.
  void edit(std::size_t index, std::uint8_t digit) {
    const std::uint8_t old = std::exchange(digits_[index], digit);
    const auto place = static_cast<std::int32_t>(index);
    if (digits_.front() == 0 ||
        (trap_ == Mistake::repeats_cells && is_on_cycle(maze(), {place % width_ + 1, place / width_ + 1}))) {
      digits_[index] = old;
    }
  }

  /// Requires that no other cycle exists.
  static bool is_on_cycle(const Maze& maze, Cell first) {
    for (Cell cell = first; maze.contains(cell) && !maze.is_exit(cell);) {
      if (cell = neighbour(cell, maze.arrow(cell)); cell == first) {
        return true;
      }
    }
    return false;
  }

  static bool points_off_the_map(const MazeGraph& graph) {
    for (Spot spot = 0; spot < graph.size(); ++spot) {
      const Spot next = graph.is_arrow(spot) ? graph.next(spot, graph.arrow(spot)) : graph.start();
      if (!graph.is_arrow(next) && !graph.is_exit(next)) {
        return true;
      }
    }
    return false;
  }

  /// Returns 0 if the maze makes the group.
  std::int32_t penalty() {
    const MazeGraph graph(maze());
    const std::int32_t most = std::bit_width(changes_) - 1;
    const PathEnumeration enumeration(graph, most, budget_);
    if (!enumeration.is_complete() || !points_off_the_map(graph)) {
      return kUnfit;
    }
    std::int32_t shared_exits = 0;
    std::uint32_t solvable = 0;
    for (Spot spot = 0; spot < graph.size(); ++spot) {
      const std::uint32_t cases = enumeration.arrivals(spot) & changes_;
      solvable |= cases;
      shared_exits += cases == 0 ? 0 : std::popcount(cases) - 1;
    }
    if (const std::int32_t flaws = shared_exits + 2 * std::popcount(changes_ & ~solvable); flaws > 0) {
      return flaws * kFlaw;
    }
    std::int32_t passes = 0;
    for (const Habits habits : habits_of(trap_)) {
      for (const auto& [exit, orders] : count_stops(graph, most, habits, budget_)) {
        passes += enumeration.arrivals(exit) >> most != 0 ? orders : 0;
      }
    }
    return passes;
  }

  Mistake trap_;
  Random& random_;
  Budget& budget_;
  std::int32_t width_;
  std::vector<std::uint8_t> digits_;
  std::uint32_t changes_ = 0;  // Bit N is set for each case's N.
};

ContestCase solved(ContestMaze contest, Budget& budget) {
  const std::vector<Cell> exits = contest.maze.exits();
  const Answer answer = solve(contest.maze, contest.changes, exits, Goal::every_exit, budget);
  if (answer.limit) {
    throw LimitReached(*answer.limit);
  }
  verify(contest.maze, contest.changes, exits, Goal::every_exit, answer);
  ensure(!answer.paths.empty() && !answer.proofs.empty(), "a case has a valid exit and an invalid one");
  return {std::move(contest), answer.valid_exits()};
}

CaseGroup make_group(const GroupSpec& spec, Cell protrusion, Random& random, Budget& budget) {
  for (;;) {
    Draft draft(spec, random, budget);
    if (const std::optional<Maze> maze = draft.improve()) {
      CaseGroup group{.trap = spec.trap};
      for (std::int32_t changes = 0; changes <= kMostTrapChanges; ++changes) {
        if (draft.has_case(changes)) {
          group.cases.push_back(solved({*maze, changes, protrusion}, budget));
        }
      }
      return group;
    }
  }
}

}  // namespace

std::vector<CaseGroup> contest_cases(std::uint64_t seed, std::int32_t count, Budget& budget) {
  Random random(seed);
  const std::int32_t group_count = count / 2;
  std::vector<CaseGroup> groups;
  for (std::int32_t index = 0; index < group_count; ++index) {
    const GroupSpec spec{.side = kLeastSide + index * (kMostSide - kLeastSide + 1) / group_count,
                         .cases = index + 1 == group_count ? 2 + count % 2 : 2,
                         .trap = index % 3 == 2 ? Mistake::takes_fewer_changes : Mistake::repeats_cells,
                         .has_zero = index % 5 == 0};
    const Cell protrusion = index % 2 == 0 ? Cell{random.between(2, 9), random.between(2, 9)} : kStart;
    groups.push_back(make_group(spec, protrusion, random, budget));
  }
  return groups;
}

}  // namespace jugada::rebelde
