#include <gtest/gtest.h>

#include <functional>
#include <set>

#include "assignment.hpp"
#include "beam.hpp"
#include "bounds.hpp"
#include "brute_force.hpp"
#include "clauses.hpp"
#include "detours.hpp"
#include "jugada/rebelde/count.hpp"
#include "jugada/rebelde/generate.hpp"
#include "search.hpp"
#include "sweep.hpp"
#include "windows.hpp"

namespace jugada::rebelde {
namespace {

/// Holds a small maze whose start is no exit, some of its exits, of which at least one can be reached, and an N.
struct Question {
  const Sample& sample;
  const MazeGraph& graph;
  const Bounds& bounds;
  const Region& region;
  const Walks& to_exits;
  std::int64_t changes;

  bool has_path() const {
    return std::ranges::any_of(region.exits(), [&](Spot exit) { return sample.has_path(graph.cell(exit), changes); });
  }
  std::int64_t most_changes() const {
    std::int64_t most = 0;
    for (const Spot exit : region.exits()) {
      const auto& counts = sample.paths.at(graph.cell(exit));
      most = counts.empty() ? most : std::max(most, counts.rbegin()->first);
    }
    return most;
  }
  /// Returns -1 if the trail breaks a rule or ends on another exit.
  std::int64_t changes_of(const Trail& trail) const {
    const bool is_asked = std::ranges::count(region.exits(), trail.back()) == 1;
    return is_asked ? changes_by_the_rules(sample.maze, graph.path(trail), graph.cell(trail.back())) : -1;
  }
};

/// Checks every N for each exit alone, and for all of them together.
void for_each_question(const std::function<void(const Question&)>& check) {
  Budget budget;
  for (const Sample& sample : small_samples()) {
    if (sample.maze.is_exit(kStart)) {
      continue;
    }
    const MazeGraph graph(sample.maze);
    const Bounds bounds(graph, budget);
    std::vector<std::vector<Spot>> choices;
    for (const auto& [exit, counts] : sample.paths) {
      if (!counts.empty()) {
        choices.push_back({graph.spot(exit)});
      }
    }
    if (choices.size() > 1) {
      choices.push_back(graph.spots(sample.maze.exits()));
    }
    for (const std::vector<Spot>& exits : choices) {
      const Region region(graph, exits, budget);
      const Walks to_exits = Walks::to_exits(graph, exits, Walks::Cost::changes, budget);
      for (std::int64_t changes = 0; changes < sample.too_many() && !testing::Test::HasFailure(); ++changes) {
        SCOPED_TRACE(testing::Message() << sample.grid << exits.size() << " exits from " << graph.cell(exits[0]).x
                                        << "," << graph.cell(exits[0]).y << ", N = " << changes);
        check({sample, graph, bounds, region, to_exits, changes});
      }
    }
  }
}

/// Resumes in small turns, as the portfolio does, so that pausing is tested too.
void expect_decides(Method& method, const Question& question) {
  Finding finding;
  for (std::uint64_t effort = 50; finding.kind == Finding::Kind::unfinished; effort *= 2) {
    finding = method.resume(effort);
  }
  ASSERT_EQ(finding.kind, question.has_path() ? Finding::Kind::path : Finding::Kind::no_path);
  if (question.has_path()) {
    EXPECT_EQ(question.changes_of(finding.trail), question.changes);
  }
}

ReducedCosts costs_of_kind(std::int64_t kind, const Question& question, Budget& budget) {
  switch (kind) {
    case 0: return plain_costs(question.region, question.changes);
    case 1: return costs_for_losses(question.region, question.changes);
    case 2: return costs_under_maximum(question.region, question.changes, budget);
    default:
      return costs_over_minimum(question.region, question.bounds.cheapest(), question.to_exits, question.changes);
  }
}

template <typename Make>
void expect_decides_by_costs(Make make_method, std::int64_t kind, const Question& question) {
  Budget budget;
  if (const ReducedCosts costs = costs_of_kind(kind, question, budget); costs.total() < 0) {
    EXPECT_FALSE(question.has_path()) << "costs " << kind;
  } else {
    expect_decides(*make_method(costs, budget), question);
  }
}

void expect_true_claim(const std::optional<Proof>& proof, const Sample& sample, Cell exit, std::int64_t changes) {
  const auto& counts = sample.paths.at(exit);
  ASSERT_EQ(proof && proof->kind == Proof::Kind::unreachable, counts.empty());
  if (counts.empty()) {
    return;
  }
  ASSERT_EQ(proof && proof->kind == Proof::Kind::below_minimum, changes < counts.begin()->first);
  if (proof) {
    EXPECT_FALSE(sample.has_path(exit, changes));
    EXPECT_TRUE(proof->kind != Proof::Kind::below_minimum || proof->number == counts.begin()->first);
    EXPECT_TRUE(proof->kind != Proof::Kind::above_bound || proof->number >= counts.rbegin()->first);
  }
}

TEST(Bounds, ClaimOnlyWhatIsTrue) {
  std::map<Proof::Kind, int> seen;
  for_each_question([&](const Question& question) {
    for (const Cell exit : question.sample.maze.exits()) {
      const std::optional<Proof> proof = question.bounds.refute(question.graph.spot(exit), question.changes);
      expect_true_claim(proof, question.sample, exit, question.changes);
      ++seen[proof ? proof->kind : Proof::Kind::search];
    }
  });
  EXPECT_EQ(seen.size(), 5);
}

TEST(Bounds, HaveCeilingsThatNoPathPassesAndManyTouch) {
  Budget budget;
  int questions = 0;
  int touched_by_colours = 0;
  int touched_by_assignment = 0;
  for_each_question([&](const Question& question) {
    if (question.changes == 0) {
      const std::int64_t by_colours = question.bounds.ceiling(question.region, budget);
      const std::int64_t by_assignment = costs_under_maximum(question.region, 0, budget).total();
      EXPECT_GE(std::min(by_colours, by_assignment), question.most_changes());
      ++questions;
      touched_by_colours += by_colours == question.most_changes() ? 1 : 0;
      touched_by_assignment += by_assignment == question.most_changes() ? 1 : 0;
    }
  });
  EXPECT_GT(5 * touched_by_colours, questions);
  EXPECT_GT(5 * touched_by_assignment, questions);
}

void mark_paths(const MazeGraph& graph, Trail& trail, Spot exit, std::set<Spot>& used) {
  if (trail.back() == exit) {
    used.insert(trail.begin(), trail.end() - 1);
  }
  for (const Direction move : kDirections) {
    if (const Spot next = graph.next(trail.back(), move);
        graph.allows(trail.back(), move) && std::ranges::count(trail, next) == 0) {
      trail.push_back(next);
      mark_paths(graph, trail, exit, used);
      trail.pop_back();
    }
  }
}

TEST(Region, IsExactlyTheCellsOfThePaths) {
  for_each_question([](const Question& question) {
    if (question.changes == 0 && question.sample.maze.size() <= 24) {
      std::set<Spot> used;
      Trail trail{question.graph.start()};
      for (const Spot exit : question.region.exits()) {
        mark_paths(question.graph, trail, exit, used);
      }
      EXPECT_EQ(question.region.arrows(), std::vector(used.begin(), used.end()));
    }
  });
}

/// Returns the share of the paths that exist which `improve` finds, from the cheapest one. What it leaves is always a
/// path.
double share_found(const std::function<void(Route&, std::int64_t)>& improve) {
  int possible = 0;
  int found = 0;
  for_each_question([&](const Question& question) {
    if (question.region.exits().size() == 1) {
      Route route(question.graph);
      route.assign(question.bounds.cheapest().cheapest_path(question.region.exits().front()));
      improve(route, question.changes);
      EXPECT_EQ(question.changes_of(route.trail()), route.changes());
      possible += question.has_path() ? 1 : 0;
      found += route.changes() == question.changes ? 1 : 0;
    }
  });
  return static_cast<double>(found) / possible;
}

TEST(Detours, FindManyPathsAndNoFalseOne) {
  Budget budget;
  EXPECT_GT(share_found([&](Route& route, std::int64_t changes) { add_detours(route, changes, budget); }), 0.3);
}

TEST(Windows, FindNearlyAllPathsAndNoFalseOne) {
  Budget budget;
  Random random(1);
  const auto improve = [&](Route& route, std::int64_t changes) {
    for (int pass = 0; pass < 12; ++pass) {
      reroute_windows(route, changes, random, budget);
    }
  };
  EXPECT_GT(share_found(improve), 0.85);
}

TEST(Search, DecidesEveryQuestion) {
  Budget budget;
  for_each_question([&](const Question& question) {
    expect_decides(*search_method(question.region, question.to_exits, question.changes, budget), question);
  });
}

TEST(Sweep, DecidesEveryQuestionWithEachKindOfCosts) {
  for_each_question([](const Question& question) {
    for (std::int64_t kind = 0; kind < 4; ++kind) {
      expect_decides_by_costs(sweep_method, kind, question);
    }
  });
}

TEST(Beam, FindsAPathWithSoManyChangesOrMoreAndRefusesOnlyWhenItIsWhole) {
  int unfinished = 0;
  for_each_question([&](const Question& question) {
    const ReducedCosts losses = costs_for_losses(question.region, question.changes);
    if (question.region.exits().size() > 1 || !suits_a_beam(losses) || question.changes + 2 < question.most_changes()) {
      return;
    }
    for (const std::size_t most : {2, 500}) {
      Budget budget;
      const Finding finding = sweep_likeliest(losses, question.region.exits().front(), most, budget);
      if (finding.kind == Finding::Kind::path) {
        EXPECT_GE(question.changes_of(finding.trail), question.changes);
      } else if (finding.kind == Finding::Kind::no_path || most > 2) {
        EXPECT_LT(question.most_changes(), question.changes);
      } else {
        ++unfinished;
      }
    }
  });
  EXPECT_GT(unfinished, 0);
}

/// Returns a spiral that fills a square, after its end has bitten into it so many times.
Path bitten_spiral(int side, int bites, Random& random) {
  Path path{kStart};
  Cell step{1, 0};
  const auto after = [&](Cell move) { return Cell{path.back().x + move.x, path.back().y + move.y}; };
  while (std::ssize(path) < side * side) {
    const Cell next = after(step);
    if (std::min(next.x, next.y) < 1 || std::max(next.x, next.y) > side || std::ranges::count(path, next) > 0) {
      step = {-step.y, step.x};
    } else {
      path.push_back(next);
    }
  }
  for (; bites > 0; --bites) {
    const Cell move = std::array<Cell, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}.at(random.between(0, 3));
    if (const auto bitten = std::ranges::find(path, after(move)); bitten != path.end()) {
      std::reverse(bitten + 1, path.end());
    }
  }
  return path;
}

TEST(Beam, DropsNoPathForItsLevels) {
  Budget budget;
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int side = random.between(5, 10);
    Path path = bitten_spiral(side, seed % 40 * (seed % 7), random);
    path.resize(path.size() - random.between(0, 5));
    std::string grid;
    for (Cell cell{1, side}; cell.y > 0; cell = cell.x < side ? Cell{cell.x + 1, cell.y} : Cell{1, cell.y - 1}) {
      grid += std::string(cell == path.back() ? "0" : "1") + (cell.x == side ? "\n" : "");
    }
    const MazeGraph graph(parse_grid(grid));
    const Trail trail = graph.spots(path);
    const auto is_astray = [&](Spot from, Direction move) {
      const auto at = std::ranges::find(trail, from);
      return at != trail.end() && at[1] == graph.next(from, move) ? 0 : 1;
    };
    const auto is_on_it = [&](Spot spot) { return static_cast<int>(std::ranges::count(trail, spot)); };
    const ReducedCosts costs(Region(graph, {trail.back()}, budget), 0, is_astray, is_on_it);
    ASSERT_EQ(sweep_likeliest(costs, trail.back(), 10, budget).trail, trail);
  }
}

TEST(Beam, ReachesTheMostChangesOfTheCountsAndNoMore) {
  Budget budget;
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Maze maze = generate_maze({random.between(5, 8), random.between(5, 7), random.between(1, 3)}, random);
    const MazeGraph graph(maze);
    for (const auto& [exit, paths] : count_paths(maze, std::nullopt, budget).by_exit) {
      if (paths.total == 0 || maze.is_exit(kStart)) {
        continue;
      }
      const Region region(graph, {graph.spot(exit)}, budget);
      for (const int more : {0, 1}) {
        const ReducedCosts losses = costs_for_losses(region, paths.by_changes.rbegin()->first + more);
        EXPECT_TRUE(losses.total() < 0 || sweep_likeliest(losses, graph.spot(exit), 20'000, budget).kind ==
                                              (more == 0 ? Finding::Kind::path : Finding::Kind::no_path));
      }
    }
  }
}

TEST(Clauses, DecideEveryQuestion) {
  // The kinds of reduced costs take turns, each where the portfolio would choose it: near its own extreme.
  std::int64_t turn = 0;
  for_each_question([&](const Question& question) {
    const bool is_low = 2 * question.changes < question.most_changes();
    expect_decides_by_costs(clause_method, is_low ? 3 * (++turn % 2) : 1 + ++turn % 2, question);
  });
}

}  // namespace
}  // namespace jugada::rebelde
