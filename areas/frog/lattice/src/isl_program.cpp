#include "isl_program.hpp"

#include <isl/constraint.h>
#include <isl/ctx.h>
#include <isl/local_space.h>
#include <isl/options.h>
#include <isl/point.h>
#include <isl/set.h>
#include <isl/space.h>
#include <isl/val.h>

#include <memory>
#include <new>

#include "jugada/core/error.hpp"
#include "jugada/core/headroom.hpp"
#include "jugada/lattice/cone.hpp"
#include "jugada/messages/frog_lattice.hpp"

namespace jugada::lattice {
namespace {

constexpr std::uint32_t kFirstOperations = 1U << 17;
constexpr std::uint32_t kMostOperations = 1U << 28;

template <auto kFree>
struct Release {
  void operator()(auto* pointer) const { kFree(pointer); }
};
using Context = std::unique_ptr<isl_ctx, Release<isl_ctx_free>>;
using Point = std::unique_ptr<isl_point, Release<isl_point_free>>;
using Value = std::unique_ptr<isl_val, Release<isl_val_free>>;

/// Checks the calls that can fail only for lack of memory.
template <typename Pointee>
Pointee* allocated(Pointee* pointer) {
  if (pointer == nullptr) {
    throw std::bad_alloc();
  }
  return pointer;
}

/// isl crashes if memory runs out while it makes a context, so this first makes sure that there is some to spare.
isl_ctx* new_context() {
  constexpr std::size_t kSpareBytes = 1 << 20;
  require_headroom(kSpareBytes);
  return allocated(isl_ctx_alloc());
}

/// An isl function frees the arguments that it takes, and answers null to a null argument, or when it is out of
/// operations or of memory.
class Program {
 public:
  Program(const std::vector<Vector>& generators, const Vector& target, Budget& budget)
      : generators_(generators), target_(target), budget_(budget) {
    isl_options_set_on_error(context_.get(), ISL_ON_ERROR_CONTINUE);
  }

  /// isl cannot call back, so it gets ever more operations, and the budget is consulted in between.
  std::optional<Combination> sample(const std::optional<Int>& most_summands) {
    for (; operations_ <= kMostOperations; operations_ *= 2) {
      isl_ctx_reset_error(context_.get());
      isl_ctx_reset_operations(context_.get());
      isl_ctx_set_max_operations(context_.get(), operations_);
      const Point point(isl_basic_set_sample_point(solutions(most_summands)));
      isl_ctx_set_max_operations(context_.get(), 0);
      const isl_error error = isl_ctx_last_error(context_.get());
      if (error == isl_error_alloc) {
        throw std::bad_alloc();
      }
      budget_.spend(operations_);
      if (point && error == isl_error_none) {
        return isl_point_is_void(point.get()) == isl_bool_true ? std::nullopt : std::optional(read(point));
      }
    }
    throw LimitReached(Limit::size, messages::frog_lattice::hard_program(kMostOperations));
  }

 private:
  /// Converts in pieces, since isl may be built on other integers than GMP's.
  isl_val* value(const Int& number) const {
    std::vector<std::uint32_t> chunks(bit_length(number) / 32 + 1);
    mpz_export(chunks.data(), nullptr, -1, sizeof(std::uint32_t), 0, 0, number.get_mpz_t());
    isl_val* size = isl_val_int_from_chunks(context_.get(), chunks.size(), sizeof(std::uint32_t), chunks.data());
    return number < 0 ? isl_val_neg(size) : size;
  }

  /// Requires a value >= 0.
  static Int number(const Value& value) {
    const isl_size size = isl_val_n_abs_num_chunks(value.get(), sizeof(std::uint32_t));
    std::vector<std::uint32_t> chunks(static_cast<std::size_t>(size));
    ensure(isl_val_get_abs_num_chunks(value.get(), sizeof(std::uint32_t), chunks.data()) == isl_stat_ok,
           "isl gives an integer");
    Int result;
    mpz_import(result.get_mpz_t(), chunks.size(), -1, sizeof(std::uint32_t), 0, 0, chunks.data());
    return result;
  }

  isl_basic_set* solutions(const std::optional<Int>& most_summands) const {
    const auto size = static_cast<int>(generators_.size());
    isl_basic_set* set = isl_basic_set_nat_universe(isl_space_set_alloc(context_.get(), 0, size));
    // The last row, if it is there, is the bound on the number of summands.
    for (std::size_t axis = 0; axis < target_.size() + (most_summands ? 1 : 0); ++axis) {
      const bool is_equation = axis < target_.size();
      isl_local_space* space = isl_basic_set_get_local_space(set);
      isl_constraint* row = is_equation ? isl_constraint_alloc_equality(space) : isl_constraint_alloc_inequality(space);
      row = isl_constraint_set_constant_val(row, value(is_equation ? target_[axis] : *most_summands));
      for (int index = 0; index < size; ++index) {
        const Int coefficient = is_equation ? Int(-generators_[index][axis]) : Int(-1);
        row = isl_constraint_set_coefficient_val(row, isl_dim_set, index, value(coefficient));
      }
      set = isl_basic_set_add_constraint(set, row);
    }
    return set;
  }

  Combination read(const Point& point) const {
    Combination way;
    for (std::size_t index = 0; index < generators_.size(); ++index) {
      const Value times(allocated(isl_point_get_coordinate_val(point.get(), isl_dim_set, static_cast<int>(index))));
      if (isl_val_is_zero(times.get()) != isl_bool_true) {
        way[index] = number(times);
      }
    }
    return way;
  }

  const std::vector<Vector>& generators_;
  const Vector& target_;
  Budget& budget_;
  Context context_{new_context()};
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
