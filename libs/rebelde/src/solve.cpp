#include "jugada/rebelde/solve.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "bounds.hpp"
#include "detours.hpp"
#include "search.hpp"

namespace jugada::rebelde {
namespace {

/// What is known about one exit.
struct Inquiry {
  Cell exit;
  std::optional<Path> path;
  std::optional<Proof> proof;
  std::optional<std::int64_t> nearest;

  bool is_open() const { return !path && !proof; }
};

void keep_nearer(std::optional<std::int64_t>& best, std::int64_t candidate, std::int64_t wanted) {
  if (!best || std::abs(candidate - wanted) < std::abs(*best - wanted)) {
    best = candidate;
  }
}

/// The methods, cheapest first. Each round gives every open exit the same effort, four times that of the round before,
/// so one hard exit never keeps an easy one waiting.
void investigate(const Maze& maze, std::int64_t changes, std::vector<Inquiry>& inquiries, Goal goal, Budget& budget) {
  const Bounds bounds(maze, budget);
  for (Inquiry& inquiry : inquiries) {
    inquiry.proof = bounds.refute(inquiry.exit, changes);
    inquiry.nearest = bounds.minimum(inquiry.exit);
  }
  Reservation memory(budget);
  constexpr std::uint64_t kTriesPerChange = 64;
  std::uint64_t effort = kTriesPerChange * (1 + std::min<std::uint64_t>(changes, maze.size()));
  for (; std::ranges::any_of(inquiries, &Inquiry::is_open); effort *= 4) {
    for (Inquiry& inquiry : inquiries) {
      if (!inquiry.is_open()) {
        continue;
      }
      Attempt attempt = bend_path(maze, bounds.cheapest_path(inquiry.exit), changes, effort, budget);
      keep_nearer(inquiry.nearest, attempt.nearest, changes);
      SearchResult found = attempt.path ? SearchResult{std::move(attempt.path), true}
                                        : search(maze, inquiry.exit, changes, 64 * effort, budget);
      if (found.path) {
        memory.grow(found.path->capacity() * sizeof(Cell));
        inquiry.path = std::move(found.path);
        if (goal == Goal::one_exit) {
          return;
        }
      } else if (found.is_complete) {
        inquiry.proof = Proof{inquiry.exit, Proof::Kind::search};
      }
    }
  }
}

}  // namespace

Answer solve(const Maze& maze, std::int64_t changes, const std::vector<Cell>& exits, Goal goal, Budget& budget) {
  std::vector<Inquiry> inquiries(exits.size());
  std::ranges::transform(exits, inquiries.begin(), [](Cell exit) { return Inquiry{exit}; });
  Answer answer;
  try {
    investigate(maze, changes, inquiries, goal, budget);
  } catch (const LimitReached& limit) {
    answer.limit = limit;
  }
  for (Inquiry& inquiry : inquiries) {
    if (inquiry.path && goal == Goal::one_exit) {
      return {.paths = {std::move(*inquiry.path)}};
    }
    if (inquiry.path) {
      answer.paths.push_back(std::move(*inquiry.path));
    } else if (inquiry.proof) {
      answer.proofs.push_back(*inquiry.proof);
    } else {
      answer.undecided.push_back(inquiry.exit);
      if (inquiry.nearest) {
        keep_nearer(answer.nearest, *inquiry.nearest, changes);
      }
    }
  }
  if (answer.undecided.empty()) {
    answer.limit.reset();
  }
  return answer;
}

}  // namespace jugada::rebelde
