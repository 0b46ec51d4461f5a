#include <algorithm>

#include "jugada/lattice/cone.hpp"

namespace jugada::lattice {
namespace {

using Status = LinearSolution::Status;

/// Runs the revised simplex method, in integers: it keeps the inverse of the basis times its determinant. There is one
/// equation for each axis, and each starts with an artificial variable, which never comes back once it has left.
class Simplex {
 public:
  Simplex(const Matrix& generators, RowView target, Budget& budget)
      : generators_(generators), budget_(budget), inverse_(target.size(), target.size()) {
    for (std::size_t axis = 0; axis < target.size(); ++axis) {
      inverse_[axis][axis] = target[axis] < 0 ? -1 : 1;
      values_.push_back(abs(target[axis]));
      basis_.push_back(generators.rows() + axis);
    }
  }

  LinearSolution solve(RowView costs) && {
    descend(Row(costs.size()), 1);
    for (std::size_t row = 0; row < basis_.size(); ++row) {
      if (is_artificial(row) && values_[row] != 0) {
        return {.status = Status::infeasible};
      }
    }
    LinearSolution solution{.coordinates = Matrix(0, basis_.size())};
    replace_artificials();
    solution.status = descend(costs, 0);
    for (std::size_t row = 0; row < basis_.size(); ++row) {
      if (!is_artificial(row)) {
        solution.basis.push_back(basis_[row]);
        solution.coordinates.append(inverse_[row]);
      }
    }
    solution.scale = std::move(scale_);
    solution.prices = std::move(prices_);
    return solution;
  }

 private:
  bool is_artificial(std::size_t row) const { return basis_[row] >= generators_.rows(); }

  /// Those that stay belong to equations that the others imply.
  void replace_artificials() {
    for (std::size_t row = 0; row < basis_.size(); ++row) {
      for (std::size_t column = 0; is_artificial(row) && column < generators_.rows(); ++column) {
        if (dot(inverse_[row], generators_[column]) != 0) {
          pivot(row, column, inverse_.times(generators_[column]));
        }
      }
    }
  }

  /// Takes the steepest column; but after a step that did not move, the first, so that it cannot cycle (Bland's rule).
  Status descend(RowView costs, const FastInt& artificial_cost) {
    for (bool is_stuck = false;;) {
      budget_.spend((generators_.rows() + basis_.size()) * basis_.size() * (2 + scale_.heap_bytes()) + 1);
      prices_.assign(basis_.size(), 0);
      for (std::size_t row = 0; row < basis_.size(); ++row) {
        add_multiple(prices_, is_artificial(row) ? artificial_cost : costs[basis_[row]], inverse_[row]);
      }
      FastInt best_gain;
      std::size_t entering = 0;
      for (std::size_t column = 0; column < costs.size() && !(is_stuck && best_gain > 0); ++column) {
        if (FastInt gain = dot(prices_, generators_[column]) - scale_ * costs[column]; gain > best_gain) {
          best_gain = std::move(gain);
          entering = column;
        }
      }
      if (best_gain == 0) {
        return Status::optimal;
      }
      const Row rates = inverse_.times(generators_[entering]);
      const std::optional<std::size_t> leaving = first_to_vanish(rates);
      if (!leaving) {
        return Status::unbounded;
      }
      is_stuck = values_[*leaving] == 0;
      pivot(*leaving, entering, rates);
    }
  }

  /// Returns, among ties, the row of the lowest basic variable.
  std::optional<std::size_t> first_to_vanish(const Row& rates) const {
    std::optional<std::size_t> best;
    for (std::size_t row = 0; row < rates.size(); ++row) {
      if (rates[row] > 0) {
        const int order = best ? cross(values_[row], rates[*best], values_[*best], rates[row], 1).sign() : -1;
        best = order < 0 || (order == 0 && basis_[row] < basis_[*best]) ? row : best;
      }
    }
    return best;
  }

  void pivot(std::size_t leaving, std::size_t entering, const Row& rates) {
    const FastInt& rate = rates[leaving];
    const FastInt divisor = scale_ * rate.sign();
    for (std::size_t row = 0; row < basis_.size(); ++row) {
      if (row != leaving) {
        for (std::size_t axis = 0; axis < basis_.size(); ++axis) {
          inverse_[row][axis] = cross(inverse_[row][axis], rate, inverse_[leaving][axis], rates[row], divisor);
        }
        values_[row] = cross(values_[row], rate, values_[leaving], rates[row], divisor);
      }
    }
    // A negative rate is only taken where the value is 0.
    std::ranges::for_each(inverse_[leaving], [&](FastInt& entry) { entry *= rate.sign(); });
    scale_ = abs(rate);
    basis_[leaving] = entering;
  }

  const Matrix& generators_;
  Budget& budget_;
  Matrix inverse_;
  Row values_;
  Row prices_;
  FastInt scale_ = 1;
  std::vector<std::size_t> basis_;
};

}  // namespace

LinearSolution minimize(const Matrix& generators, RowView costs, RowView target, Budget& budget) {
  return Simplex(generators, target, budget).solve(costs);
}

std::optional<ConicCombination> conic_combination(const std::vector<Vector>& generators, const Vector& target,
                                                  Budget& budget) {
  const Row goal = to_row(target);
  const LinearSolution solution = minimize(Matrix(generators, goal.size()), Row(generators.size(), 1), goal, budget);
  if (solution.status != Status::optimal) {
    return std::nullopt;
  }
  Row weights = solution.coordinates.times(goal);
  weights.push_back(solution.scale);
  make_primitive(weights);
  ConicCombination combination{Vector(generators.size()), weights.back().exact()};
  for (std::size_t index = 0; index < solution.basis.size(); ++index) {
    combination.weights[solution.basis[index]] = weights[index].exact();
  }
  return combination;
}

}  // namespace jugada::lattice
