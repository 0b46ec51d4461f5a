#include "jugada/rebelde/hand_proof.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "brute_force.hpp"

namespace jugada::rebelde {
namespace {

/// Checks what a refutation says of every path, finished or not, that starts with this one.
void expect_true_of_paths(const Maze& maze, std::int64_t changes, const Refutation& refutation, Path& path) {
  using Kind = Refutation::Kind;
  const Cell last = path.back();
  const std::int64_t made = std::ssize(changes_along(maze, path));
  const std::int64_t steps = std::ssize(path) - 1;
  const int number = refutation.cells.contains(last) ? refutation.cells.at(last) : std::numeric_limits<int>::max();
  const bool is_refuted = std::ranges::count(refutation.exits, last) > 0;
  const auto starts_with_path = [&](const Path& route) { return std::ranges::mismatch(path, route).in1 == path.end(); };
  switch (refutation.kind) {
    case Kind::starts_on_exit: ASSERT_EQ(steps, 0); break;
    case Kind::few_arrows: ASSERT_LE(steps, refutation.black_arrows + refutation.white_arrows); break;
    case Kind::few_steps: ASSERT_TRUE(!is_refuted || steps <= refutation.most_steps); break;
    case Kind::cut_off: ASSERT_FALSE(is_refuted || refutation.cells.contains(last)); break;
    case Kind::least_changes: ASSERT_TRUE(made > changes || number <= made); break;
    case Kind::parity: ASSERT_NE(refutation.cells.at(last) & (1 << made % 2), 0); break;
    case Kind::least_obeyed:
      ASSERT_TRUE(!is_refuted || steps <= refutation.most_steps);
      ASSERT_TRUE(steps - made > refutation.most_steps - changes || number <= steps - made);
      break;
    case Kind::every_route: ASSERT_EQ(made <= changes, std::ranges::any_of(refutation.routes, starts_with_path)); break;
  }
  for (const Direction move : karel::kDirections) {
    if (!misstep(maze, path, neighbour(last, move))) {
      path.push_back(neighbour(last, move));
      expect_true_of_paths(maze, changes, refutation, path);
      path.pop_back();
    }
  }
}

TEST(HandProof, RefutesOnlyExitsWithNoPathAndStatesOnlyWhatIsTrue) {
  constexpr std::size_t kMostCellsWalked = 16;
  std::set<Refutation::Kind> kinds;
  std::vector<Sample> samples = small_samples();
  // These have a fixed parity, arrows that must be obeyed, and an exit that is cut off.
  for (const char* const grid : {"2420\n2424\n2424", "1110\n1111\n1111", "11010\n11101\n11110"}) {
    samples.push_back(sample_of(grid));
  }
  for (const Sample& sample : samples) {
    for (std::int64_t changes = 0; changes <= sample.too_many(); ++changes) {
      SCOPED_TRACE(sample.grid + " with " + std::to_string(changes));
      const HandProof proof = refute_by_hand(sample.maze, changes, sample.maze.exits());
      std::vector<Cell> covered = proof.unexplained;
      for (const Refutation& refutation : proof.refutations) {
        covered.insert(covered.end(), refutation.exits.begin(), refutation.exits.end());
        ASSERT_TRUE(std::ranges::none_of(refutation.exits, [&](Cell exit) { return sample.has_path(exit, changes); }));
        if (Path path{kStart}; sample.maze.size() <= kMostCellsWalked) {
          kinds.insert(refutation.kind);
          expect_true_of_paths(sample.maze, changes, refutation, path);
        }
      }
      ASSERT_TRUE(std::ranges::is_permutation(covered, sample.maze.exits()));
    }
  }
  EXPECT_EQ(kinds.size(), 8U);
}

TEST(HandProof, ListsEachPathOnce) {
  int listed = 0;
  for (const Sample& sample : small_samples()) {
    if (const std::optional<std::vector<Path>> routes = all_routes(sample.maze, sample.too_many())) {
      ++listed;
      for (const auto& [exit, by_changes] : sample.paths) {
        std::map<std::int64_t, std::uint64_t> counted;
        std::ranges::for_each(*routes,
                              [&](const Path& route) { ++counted[changes_by_the_rules(sample.maze, route, exit)]; });
        counted.erase(-1);
        EXPECT_EQ(counted, by_changes) << sample.grid;
      }
    }
  }
  EXPECT_GT(listed, 10);
}

}  // namespace
}  // namespace jugada::rebelde
