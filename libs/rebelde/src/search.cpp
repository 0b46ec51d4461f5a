#include "search.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "bounds.hpp"
#include "walks.hpp"

namespace jugada::rebelde {
namespace {

/// Once the free cells ahead are enough, this many more are looked at in case they do not lead to the exit.
constexpr std::int64_t kExtraCellsToLookAt = 128;

class Search {
 public:
  Search(const Maze& maze, Cell exit, Budget& budget)
      : maze_(maze),
        exit_(exit),
        budget_(budget),
        to_exit_(Walks::to_exit(maze, exit, budget)),
        on_path_(maze.size()),
        flooded_(maze.size()) {}

  SearchResult run(std::int64_t changes, std::uint64_t effort) {
    const std::uint64_t stop = budget_.spent() + effort;
    for (enter(kStart, changes); !stack_.empty() && budget_.spent() < stop;) {
      budget_.spend(4);
      Step& step = stack_.back();
      if (step.tried == 4) {
        on_path_[maze_.index(step.cell)] = 0;
        stack_.pop_back();
        continue;
      }
      // The arrow comes last: a path that spends its changes early has fewer ways to go on.
      const Cell next = neighbour(step.cell, turned_right(maze_.arrow(step.cell), ++step.tried));
      const std::int64_t left = step.left - maze_.changes(step.cell, next);
      if (next == exit_ && left == 0) {
        return {path(), true};
      }
      if (is_free(next) && to_exit_.least(next, left) <= left && has_room(next, left)) {
        enter(next, left);
      }
    }
    return {std::nullopt, stack_.empty()};
  }

 private:
  struct Step {
    Cell cell;
    std::int64_t left;  // The changes still to make.
    int tried;
  };

  void enter(Cell cell, std::int64_t left) {
    on_path_[maze_.index(cell)] = 1;
    stack_.push_back({cell, left, 0});
  }

  Path path() const {
    Path cells(stack_.size() + 1, exit_);
    std::ranges::transform(stack_, cells.begin(), &Step::cell);
    return cells;
  }

  bool is_free(Cell cell) const {
    return maze_.contains(cell) && !maze_.is_exit(cell) && on_path_[maze_.index(cell)] == 0;
  }

  /// False if the free cells that `head` leads to miss the exit, or are too few for `left` more steps.
  bool has_room(Cell head, std::int64_t left) {
    std::array<std::int64_t, 2> usable{};
    bool meets_exit = false;
    flooded_[maze_.index(head)] = ++flood_;
    queue_.assign(1, head);
    for (std::size_t done = 0; done < queue_.size(); ++done) {
      budget_.spend(4);
      const Cell cell = queue_[done];
      int ways = 0;
      for (const Direction side : karel::kDirections) {
        const Cell next = neighbour(cell, side);
        meets_exit = meets_exit || next == exit_;
        ways += next == exit_ || is_free(next) ? 1 : 0;
        if (is_free(next) && std::exchange(flooded_[maze_.index(next)], flood_) != flood_) {
          queue_.push_back(next);
        }
      }
      // A path needs a way into a cell and another out of it.
      usable.at(colour_of(cell)) += cell != head && ways >= 2 ? 1 : 0;
      if (most_steps(head, exit_, usable) >= left + (meets_exit ? 0 : kExtraCellsToLookAt)) {
        return true;
      }
    }
    return false;
  }

  const Maze& maze_;
  Cell exit_;
  Budget& budget_;
  Walks to_exit_;
  std::vector<Step> stack_;
  std::vector<std::uint8_t> on_path_;   // By cell.
  std::vector<std::uint64_t> flooded_;  // By cell: the last flood that reached it.
  std::uint64_t flood_ = 0;
  std::vector<Cell> queue_;
};

}  // namespace

SearchResult search(const Maze& maze, Cell exit, std::int64_t changes, std::uint64_t effort, Budget& budget) {
  return Search(maze, exit, budget).run(changes, effort);
}

}  // namespace jugada::rebelde
