#include "jugada/lattice/integer_program.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>

#include "isl_program.hpp"
#include "jugada/lattice/cone.hpp"

namespace jugada::lattice {
namespace {

/// Solves Gomory's relaxation of the integer program. The best basis of the linear program does nearly all the work, so
/// it is enough to find the cheapest generators that leave it integer multiplicities: a shortest path in a finite
/// group. If one of those multiplicities comes out negative, the search is repeated with that coordinate exact; by the
/// Steinitz lemma it stays near the segment from its first value to 0.
class CornerSearch {
 public:
  enum class Outcome : std::uint8_t { found, impossible, gave_up };

  CornerSearch(const Matrix& generators, RowView target, const LinearSolution& relaxed, Budget& budget)
      : relaxed_(relaxed),
        budget_(budget),
        moves_(0, relaxed.basis.size()),
        start_(relaxed.coordinates.times(target)),
        is_exact_(start_.size()),
        work_left_(std::min<std::uint64_t>(kWorkUnit * generators.rows() * generators.rows(), kMostWork)) {
    for (std::size_t index = 0; index < generators.rows(); ++index) {
      moves_.append(relaxed.coordinates.times(generators[index]));
      costs_.push_back(relaxed.scale - dot(relaxed.prices, generators[index]));
    }
  }

  Outcome run(Combination& way) {
    for (;;) {
      way.clear();
      if (const Outcome outcome = shortest_path(way); outcome != Outcome::found) {
        return outcome;
      }
      Row rest = start_;
      for (const auto& [index, times] : way) {
        add_multiple(rest, -FastInt(times), moves_[index]);
      }
      const auto debt = std::ranges::min_element(rest);
      if (debt != rest.end() && *debt < 0) {
        is_exact_[debt - rest.begin()] = true;
        continue;
      }
      for (std::size_t axis = 0; axis < rest.size(); ++axis) {
        if (rest[axis] > 0) {
          way[relaxed_.basis[axis]] += (rest[axis] / relaxed_.scale).exact();
        }
      }
      return Outcome::found;
    }
  }

 private:
  /// It gives up after this many steps times the square of the number of generators, as isl is quick for a few.
  static constexpr std::uint64_t kWorkUnit = 4000;
  static constexpr std::uint64_t kMostWork = 500'000'000;

  struct Arrival {
    FastInt cost;
    std::uint32_t from = 0;
    std::uint32_t move = 0;
  };

  /// Brings a state to its normal form, and returns whether it is within bounds.
  bool settle(Row& state, const Row& margins) const {
    for (std::size_t axis = 0; axis < state.size(); ++axis) {
      if (!is_exact_[axis]) {
        state[axis] = state[axis] % relaxed_.scale;
      } else if (state[axis] < -margins[axis] || state[axis] > start_[axis] + margins[axis]) {
        return false;
      }
    }
    return true;
  }

  Outcome shortest_path(Combination& way) {
    Row margins(start_.size());
    for (std::size_t move = 0; move < moves_.rows(); ++move) {
      for (std::size_t axis = 0; axis < margins.size(); ++axis) {
        margins[axis] = std::max(margins[axis], abs(moves_[move][axis]) * (2 * std::ranges::count(is_exact_, true)));
      }
    }
    PointIndex states(start_.size(), budget_);
    Reservation memory(budget_);
    Row state = start_;
    settle(state, margins);
    std::vector<Arrival> arrivals(1);
    using Entry = std::pair<FastInt, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (queue.emplace(0, states.insert(state)); !queue.empty();) {
      const auto [cost, here] = queue.top();
      queue.pop();
      if (cost > arrivals[here].cost) {
        continue;
      }
      if (std::ranges::count(states[here], 0) == std::ssize(state)) {
        for (std::uint32_t at = here; at != 0; at = arrivals[at].from) {
          ++way[arrivals[at].move];
        }
        return Outcome::found;
      }
      if (work_left_ < moves_.rows() || states.size() > kMostWork / 100) {
        return Outcome::gave_up;
      }
      work_left_ -= moves_.rows();
      budget_.spend(moves_.rows() * (32 + cost.heap_bytes()));
      for (std::uint32_t move = 0; move < moves_.rows(); ++move) {
        std::ranges::copy(states[here], state.begin());
        add_multiple(state, -1, moves_[move]);
        if (!settle(state, margins)) {
          continue;
        }
        const std::uint32_t there = states.insert(state);
        const bool is_new = there == arrivals.size();
        if (Arrival arrival{cost + costs_[move], here, move}; is_new || arrival.cost < arrivals[there].cost) {
          memory.grow(2 * (sizeof(Arrival) + sizeof(Entry) + cost.heap_bytes()));
          queue.emplace(arrival.cost, there);
          (is_new ? arrivals.emplace_back() : arrivals[there]) = std::move(arrival);
        }
      }
    }
    return Outcome::impossible;
  }

  const LinearSolution& relaxed_;
  Budget& budget_;
  Matrix moves_;  // Holds each generator in the coordinates of the basis, times the scale.
  Row costs_;     // Says what each generator costs beyond its price.
  Row start_;
  std::vector<bool> is_exact_;
  std::uint64_t work_left_;
};

}  // namespace

std::optional<Combination> natural_combination(const std::vector<Vector>& generators, const Vector& target, Goal goal,
                                               Budget& budget) {
  const Matrix rows(generators, target.size());
  const Row goal_row = to_row(target);
  const LinearSolution relaxed = minimize(rows, Row(generators.size(), 1), goal_row, budget);
  if (relaxed.status != LinearSolution::Status::optimal) {
    return std::nullopt;
  }
  Combination way;
  switch (CornerSearch(rows, goal_row, relaxed, budget).run(way)) {
    case CornerSearch::Outcome::found: return way;
    case CornerSearch::Outcome::impossible: return std::nullopt;
    default: return solve_with_isl(generators, target, goal, budget);
  }
}

}  // namespace jugada::lattice
