#include "logic/linear_system.hpp"

#include <isl/aff.h>
#include <isl/ilp.h>
#include <isl/local_space.h>
#include <isl/mat.h>
#include <isl/set.h>
#include <isl/space.h>

#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/messages/core.hpp"

namespace jugada::patterns {
namespace {

constexpr std::uint32_t kMostOperations = 1U << 17;

isl_mat* as_matrix(const std::vector<Point>& rows, std::size_t unknowns, const isl_calls::Context& context) {
  constexpr int kLargestSmall = 1 << 30;
  isl_mat* matrix =
      isl_mat_alloc(context.get(), static_cast<unsigned>(rows.size()), static_cast<unsigned>(unknowns + 1));
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      const FastInt& entry = rows[row][column];
      matrix = abs(entry) < kLargestSmall ? isl_mat_set_element_si(matrix, row, column, static_cast<int>(entry.word()))
                                          : isl_mat_set_element_val(matrix, row, column, context.value(entry.exact()));
    }
  }
  return matrix;
}

/// Starts a call of isl, and charges it by the size of the system, so that the cost is the same on every machine.
isl_basic_set* start_on(const LinearSystem& system, const isl_calls::Context& context, Budget& budget) {
  const std::size_t rows = system.zeros.size() + system.naturals.size();
  budget.spend(8000 + 14 * rows * system.unknowns * system.unknowns);
  context.start(kMostOperations);
  return isl_basic_set_from_constraint_matrices(
      isl_space_set_alloc(context.get(), 0, static_cast<unsigned>(system.unknowns)),
      as_matrix(system.zeros, system.unknowns, context), as_matrix(system.naturals, system.unknowns, context),
      isl_dim_set, isl_dim_param, isl_dim_div, isl_dim_cst);
}

/// Returns the least value of the row, or nothing if it has none.
std::optional<FastInt> least_value(const LinearSystem& system, const Point& row, const isl_calls::Context& context,
                                   Budget& budget) {
  isl_basic_set* set = start_on(system, context, budget);
  isl_aff* opposite = isl_aff_zero_on_domain(isl_basic_set_get_local_space(set));
  for (std::size_t column = 0; column < system.unknowns; ++column) {
    opposite = isl_aff_set_coefficient_val(opposite, isl_dim_in, static_cast<int>(column),
                                           context.value(-row[column].exact()));
  }
  const isl_calls::Value most(isl_basic_set_max_val(set, opposite));
  isl_aff_free(opposite);
  isl_basic_set_free(set);
  if (!context.finish() || !most) {
    throw_undecided();
  }
  return isl_val_is_int(most.get()) != isl_bool_true ? std::nullopt
                                                     : std::optional(-FastInt(isl_calls::number_of(most)));
}

}  // namespace

void throw_undecided() { throw LimitReached(Limit::size, messages::core::too_much_work()); }

std::optional<Point> solve(LinearSystem system, const std::optional<Point>& objective,
                           const isl_calls::Context& context, Budget& budget) {
  if (const std::optional<FastInt> least =
          objective ? least_value(system, *objective, context, budget) : std::nullopt) {
    system.zeros.push_back(*objective);
    system.zeros.back().back() = -*least;
  }
  const isl_calls::Point found(isl_basic_set_sample_point(start_on(system, context, budget)));
  if (!context.finish() || !found) {
    throw_undecided();
  }
  if (isl_point_is_void(found.get()) == isl_bool_true) {
    return std::nullopt;
  }
  Point point(system.unknowns);
  for (std::size_t column = 0; column < point.size(); ++column) {
    point[column] = FastInt(isl_calls::coordinate(found, static_cast<int>(column)));
  }
  return point;
}

}  // namespace jugada::patterns
