#include "detours.hpp"

#include <cstdlib>
#include <initializer_list>
#include <vector>

#include "jugada/core/random.hpp"

namespace jugada::rebelde {
namespace {

/// A move away from the goal is taken once in this many times, which is what gets a path out of a dead end.
constexpr int kOddsOfAWorseMove = 24;

class Bender {
 public:
  Bender(const Maze& maze, const Path& path, std::int64_t wanted, std::uint64_t seed)
      : maze_(maze), exit_(path.back()), wanted_(wanted), random_(seed), links_(maze.size()) {
    for (std::size_t step = 1; step < path.size(); ++step) {
      link(path[step - 1], path[step]);
    }
  }

  std::int64_t changes() const { return changes_; }

  Path path() const {
    Path cells{kStart};
    while (cells.back() != exit_) {
      cells.push_back(after(cells.back()));
    }
    return cells;
  }

  /// Picks a step and a square beside it. Where the path goes along one, two or three sides of that square, it may go
  /// along the others instead.
  void try_a_move() {
    const Cell first = members_[random_.next() % members_.size()];
    const Cell second = after(first);
    const int turn = random_.one_in(2) ? 1 : -1;
    const Cell aside{turn * (second.y - first.y), turn * (first.x - second.x)};
    const Cell third{second.x + aside.x, second.y + aside.y};
    const Cell fourth{first.x + aside.x, first.y + aside.y};
    if (is_free(third) && is_free(fourth)) {
      offer({first, second}, {first, fourth, third, second});
    } else if (second != exit_ && after(second) == third) {
      if (is_free(fourth)) {
        offer({first, second, third}, {first, fourth, third});
      } else if (third != exit_ && after(third) == fourth) {
        offer({first, second, third, fourth}, {first, fourth});
      }
    }
  }

 private:
  using Stretch = std::initializer_list<Cell>;
  struct Link {
    Cell next;
    std::int32_t member = -1;  // The cell's place in `members_`, if the path leaves it.
  };

  Cell after(Cell cell) const { return links_[maze_.index(cell)].next; }
  bool is_free(Cell cell) const {
    return maze_.contains(cell) && !maze_.is_exit(cell) && links_[maze_.index(cell)].member < 0;
  }

  template <typename Visit>
  static void for_each_step(Stretch stretch, Visit visit) {
    for (const Cell* cell = stretch.begin(); cell + 1 != stretch.end(); ++cell) {
      visit(cell[0], cell[1]);
    }
  }

  void offer(Stretch old_way, Stretch new_way) {
    std::int64_t changes = changes_;
    for_each_step(old_way, [&](Cell from, Cell to) { changes -= maze_.changes(from, to); });
    for_each_step(new_way, [&](Cell from, Cell to) { changes += maze_.changes(from, to); });
    if (std::abs(changes - wanted_) <= std::abs(changes_ - wanted_) || random_.one_in(kOddsOfAWorseMove)) {
      for_each_step(old_way, [this](Cell from, Cell to) { unlink(from, to); });
      for_each_step(new_way, [this](Cell from, Cell to) { link(from, to); });
    }
  }

  void link(Cell from, Cell to) {
    links_[maze_.index(from)] = {to, static_cast<std::int32_t>(members_.size())};
    members_.push_back(from);
    changes_ += maze_.changes(from, to);
  }

  void unlink(Cell from, Cell to) {
    Link& link = links_[maze_.index(from)];
    members_[link.member] = members_.back();
    links_[maze_.index(members_.back())].member = link.member;
    members_.pop_back();
    link.member = -1;
    changes_ -= maze_.changes(from, to);
  }

  const Maze& maze_;
  Cell exit_;
  std::int64_t wanted_;
  Random random_;
  std::vector<Link> links_;    // By cell.
  std::vector<Cell> members_;  // The cells of the path but its last, in no order.
  std::int64_t changes_ = 0;
};

}  // namespace

Attempt bend_path(const Maze& maze, const Path& path, std::int64_t changes, std::uint64_t effort, Budget& budget) {
  budget.spend(maze.size());
  Bender bender(maze, path, changes, effort);
  Attempt attempt{.nearest = bender.changes()};
  for (std::uint64_t tries = 0; tries < effort && path.size() > 1 && attempt.nearest != changes; ++tries) {
    budget.spend(8);
    bender.try_a_move();
    if (std::abs(bender.changes() - changes) < std::abs(attempt.nearest - changes)) {
      attempt.nearest = bender.changes();
    }
  }
  if (attempt.nearest == changes) {
    attempt.path = bender.path();
  }
  return attempt;
}

}  // namespace jugada::rebelde
