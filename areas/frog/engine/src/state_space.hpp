#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "membership.hpp"
#include "paged.hpp"
#include "semigroup.hpp"

namespace jugada::frog {

using State = std::uint32_t;
enum class Way : std::uint8_t { forwards, backwards };

/// A search that has no more than this many states is never refused for its size, if they fit in a grid.
inline constexpr std::uint64_t kMostGridStates = 200'000'000;
inline constexpr std::uint64_t kMostScatteredStates = 5'000'000;

/// Says what a search is about: a frog, the points that it looks for, and bounds on the points that can matter.
struct SearchProblem {
  /// With `has_clock`, requires a limit that is a number; the states are then pairs of a point and a number of jumps.
  /// Otherwise the search has to keep to the limit, which here only bounds the grid.
  SearchProblem(const Frog& rules, Places sought, bool has_clock, Budget& budget);

  Frog frog;
  Semigroup semigroup;
  Places targets;
  std::optional<Int> final_time;  // If there is one, a target is a goal only with the clock at it.
  Cells goals;                    // They lie within the cone of the jumps.
  Polyhedron horizon;             // It holds every walk from the start to a goal.

  /// Finds the horizon again, after some of the goals are dropped.
  void look_ahead(Budget& budget);

 private:
  Polyhedron cone_;
};

/// Numbers the points of a search problem as states, each with a few marks.
///
/// If they are bounded, and their box in a short basis of the jumps' lattice has fewer than 2^32 points, a state is a
/// place in that grid and a jump adds a constant to it. Otherwise the states are numbered by a hash table.
class StateSpace {
 public:
  static constexpr State kBlocked = 0xFFFF'FFFF;
  /// The state space sets the first three, and a search the others.
  enum Mark : std::uint8_t { allowed = 1, target = 2, goal = 4, ahead = 8, behind = 16, done = 32, trail = 64 };

  StateSpace(const SearchProblem& problem, Budget& budget);

  std::size_t jumps() const { return steps_.rows(); }
  bool is_grid() const { return !strides_.empty(); }
  /// Requires a point of the start's lattice. It is `kBlocked` if it is on a wall or past the horizon.
  State find(const Vector& point);
  State start() { return find(start_); }
  /// Returns `kBlocked` as `find` does. Too many states is `LimitReached`.
  State step(State from, std::size_t jump, Way way) {
    if (!is_grid()) {
      return admit_to_table(moved(from, jump, way));
    }
    const State to = known_step(from, jump, way);
    return to == kBlocked ? kBlocked : admit(to);
  }
  /// Serves a search that only asks for its own marks: a point that no step has come to may be any state with none.
  State known_step(State from, std::size_t jump, Way way) {
    if (!is_grid()) {
      return table_.find(moved(from, jump, way)).value_or(kBlocked);
    }
    const std::int64_t shift = shifts_[jump];
    return shift == kTooLong ? kBlocked : static_cast<State>(way == Way::forwards ? from + shift : from - shift);
  }
  Vector point(State state) { return lattice::to_vector(row_of(state)); }

  bool has(State state, Mark mark) { return (marks_[state] & mark) != 0; }
  /// Returns whether the mark is new.
  bool set(State state, Mark mark) {
    std::uint8_t& marks = marks_[state];
    const bool is_new = (marks & mark) == 0;
    marks |= mark;
    return is_new;
  }
  /// Returns the size of the grid, or 0.
  std::uint32_t size() const { return size_; }
  /// Returns the jumps, those that move farthest in memory first. A stack that takes them so goes along the rows of the
  /// grid, which is several times faster than going by layers.
  const std::vector<std::uint32_t>& far_to_near() const { return far_to_near_; }

 private:
  static constexpr std::uint8_t kClassified = 128;
  static constexpr std::int64_t kTooLong = std::int64_t{1} << 40;

  std::uint32_t lay_out(const SearchProblem& problem);
  lattice::RowView row_of(State state);
  std::uint8_t classify(lattice::RowView point);
  State admit(State state) {
    std::uint8_t& marks = marks_[state];
    if (marks == 0) {
      marks = classify(row_of(state));
    }
    return (marks & allowed) != 0 ? state : kBlocked;
  }
  State admit_to_table(lattice::RowView point);
  lattice::RowView moved(State from, std::size_t jump, Way way);

  Budget& budget_;
  Vector start_;
  lattice::Matrix steps_;
  Membership inside_;
  Membership avoided_;
  Membership targets_;
  std::optional<FastInt> final_time_;

  // The grid has a margin as wide as a jump around `box_`, so that a step never leaves it.
  std::vector<Vector> basis_;
  std::vector<lattice::Interval> box_;
  std::vector<std::uint32_t> margins_;
  std::vector<std::uint32_t> strides_;  // They descend, and are one more than the axes: the first is the whole size.
  std::vector<std::int64_t> shifts_;
  lattice::Matrix axes_;
  lattice::Row corner_;

  lattice::PointIndex table_;
  lattice::Row scratch_;
  std::uint32_t size_;
  std::vector<std::uint32_t> far_to_near_;
  Paged<std::uint8_t> marks_;
  std::uint64_t states_ = 0;
};

/// Searches breadth first, one jump at a time.
class BreadthFirstSearch {
 public:
  /// Marks its states `ahead` or `behind`, by its way.
  BreadthFirstSearch(StateSpace& space, State source, Way way, Budget& budget)
      : space_(space),
        way_(way),
        mark_(way == Way::forwards ? StateSpace::ahead : StateSpace::behind),
        budget_(budget) {
    if (source != StateSpace::kBlocked) {
      space.set(source, mark_);
      front_.push_back(source);
    }
  }

  /// Returns the states first reached at `depth()` jumps.
  const std::vector<State>& front() const { return front_; }
  std::int64_t depth() const { return depth_; }
  /// Returns the number of states so far.
  std::uint64_t size() const { return behind_front_ + front_.size(); }

  /// Jumps from each state of the front for which `goes_on` holds. `arrive` gets each new state, and its jump.
  template <typename GoesOn, typename Arrive>
  void advance(GoesOn goes_on, Arrive arrive) {
    next_.clear();
    for (const State from : front_) {
      budget_.spend(8 * space_.jumps());
      for (std::size_t jump = 0, jumps = goes_on(from) ? space_.jumps() : 0; jump < jumps; ++jump) {
        if (const State to = space_.step(from, jump, way_); to != StateSpace::kBlocked && space_.set(to, mark_)) {
          next_.push_back(to);
          arrive(to, jump);
        }
      }
    }
    behind_front_ += front_.size();
    front_.swap(next_);
    ++depth_;
  }
  /// Goes on to the end, in no order, and leaves no front.
  template <typename GoesOn, typename Arrive>
  void finish(GoesOn goes_on, Arrive arrive) {
    Reservation memory(budget_);
    std::size_t reserved = 0;
    std::deque<State> pending(front_.begin(), front_.end());
    for (front_.clear(); !pending.empty(); ++behind_front_) {
      const State from = pending.back();
      pending.pop_back();
      budget_.spend(8 * space_.jumps());
      if (!goes_on(from)) {
        continue;
      }
      for (const std::uint32_t jump : space_.far_to_near()) {
        if (const State to = space_.step(from, jump, way_); to != StateSpace::kBlocked && space_.set(to, mark_)) {
          pending.push_back(to);
          arrive(to, jump);
        }
      }
      if (pending.size() > reserved) {
        memory.grow(sizeof(State) * (pending.size() - std::exchange(reserved, pending.size())));
      }
    }
  }
  void advance() {
    advance([](State /*from*/) { return true; }, [](State /*to*/, std::size_t /*jump*/) {});
  }

 private:
  StateSpace& space_;
  Way way_;
  StateSpace::Mark mark_;
  Budget& budget_;
  std::vector<State> front_;
  std::vector<State> next_;
  std::int64_t depth_ = 0;
  std::uint64_t behind_front_ = 0;
};

/// Returns the limit of a frog as a machine word, or the largest word if it has none or a larger one.
std::int64_t most_jumps(const Frog& frog);

}  // namespace jugada::frog
