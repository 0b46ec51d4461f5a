#include "isl_program.hpp"

#include <isl/constraint.h>
#include <isl/local_space.h>
#include <isl/set.h>
#include <isl/space.h>

#include "jugada/core/error.hpp"
#include "jugada/isl_calls/isl_calls.hpp"
#include "jugada/lattice/cone.hpp"
#include "jugada/messages/frog_lattice.hpp"

namespace jugada::lattice {
namespace {

constexpr std::uint32_t kFirstOperations = 1U << 17;
constexpr std::uint32_t kMostOperations = 1U << 28;

class Program {
 public:
  Program(const std::vector<Vector>& generators, const Vector& target, Budget& budget)
      : generators_(generators), target_(target), budget_(budget) {}

  /// isl cannot call back, so it gets ever more operations, and the budget is consulted in between.
  std::optional<Combination> sample(const std::optional<Int>& most_summands) {
    for (; operations_ <= kMostOperations; operations_ *= 2) {
      context_.start(operations_);
      const isl_calls::Point point(isl_basic_set_sample_point(solutions(most_summands)));
      const bool is_whole = context_.finish();
      budget_.spend(operations_);
      if (point && is_whole) {
        return isl_point_is_void(point.get()) == isl_bool_true ? std::nullopt : std::optional(read(point));
      }
    }
    throw LimitReached(Limit::size, messages::frog_lattice::hard_program(kMostOperations));
  }

 private:
  isl_basic_set* solutions(const std::optional<Int>& most_summands) const {
    const auto size = static_cast<int>(generators_.size());
    isl_basic_set* set = isl_basic_set_nat_universe(isl_space_set_alloc(context_.get(), 0, size));
    // The last row, if it is there, is the bound on the number of summands.
    for (std::size_t axis = 0; axis < target_.size() + (most_summands ? 1 : 0); ++axis) {
      const bool is_equation = axis < target_.size();
      isl_local_space* space = isl_basic_set_get_local_space(set);
      isl_constraint* row = is_equation ? isl_constraint_alloc_equality(space) : isl_constraint_alloc_inequality(space);
      row = isl_constraint_set_constant_val(row, context_.value(is_equation ? target_[axis] : *most_summands));
      for (int index = 0; index < size; ++index) {
        const Int coefficient = is_equation ? Int(-generators_[index][axis]) : Int(-1);
        row = isl_constraint_set_coefficient_val(row, isl_dim_set, index, context_.value(coefficient));
      }
      set = isl_basic_set_add_constraint(set, row);
    }
    return set;
  }

  Combination read(const isl_calls::Point& point) const {
    Combination way;
    for (std::size_t index = 0; index < generators_.size(); ++index) {
      if (const Int times = isl_calls::coordinate(point, static_cast<int>(index)); times != 0) {
        way[index] = times;
      }
    }
    return way;
  }

  const std::vector<Vector>& generators_;
  const Vector& target_;
  Budget& budget_;
  isl_calls::Context context_;
  std::uint32_t operations_ = kFirstOperations;
};

}  // namespace

std::optional<Combination> solve_with_isl(const std::vector<Vector>& generators, const Vector& target, Goal goal,
                                          Budget& budget) {
  Program program(generators, target, budget);
  std::optional<Combination> best = program.sample(std::nullopt);
  if (!best || goal == Goal::any) {
    return best;
  }
  // The fewest are near the bound of the linear program, so the search gallops up from it before it bisects.
  const Row goal_row = to_row(target);
  const LinearSolution relaxed =
      minimize(Matrix(generators, target.size()), Row(generators.size(), 1), goal_row, budget);
  Int too_few = ceil_div(dot(relaxed.prices, goal_row).exact(), relaxed.scale.exact()) - 1;
  for (Int stride = 1; too_few + 1 < total_of(*best); stride *= 4) {
    const Int tried = too_few + std::min<Int>(stride, (total_of(*best) - too_few) / 2);
    if (std::optional<Combination> better = program.sample(tried)) {
      best = std::move(better);
    } else {
      too_few = tried;
    }
  }
  return best;
}

}  // namespace jugada::lattice
