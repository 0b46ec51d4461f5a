#include "jugada/lattice/cone.hpp"

namespace jugada::lattice {
namespace {

/// One equation for each axis. Each starts with an artificial variable as its basic one, and the method drives the
/// sum of those to zero. One that has left the basis is never needed again, so none has a column.
class Tableau {
 public:
  Tableau(const std::vector<Vector>& generators, const Vector& target) : columns_(generators.size()) {
    for (std::size_t axis = 0; axis < target.size(); ++axis) {
      const int sign = target[axis] < 0 ? -1 : 1;
      Row& row = rows_.emplace_back(Row{.value = sign * target[axis], .basic = columns_ + axis});
      for (const Vector& generator : generators) {
        row.entries.emplace_back(sign * generator[axis]);
      }
    }
  }

  std::optional<std::map<std::size_t, Rational>> solve(Budget& budget) {
    for (std::size_t column = 0; column < columns_;) {
      budget.spend(16 * rows_.size());
      if (lowers_artificial_sum(column)) {
        budget.spend(16 * rows_.size() * columns_);
        pivot(column);
        column = 0;
      } else {
        ++column;
      }
    }
    std::map<std::size_t, Rational> weights;
    for (const Row& row : rows_) {
      if (row.value != 0 && is_artificial(row)) {
        return std::nullopt;
      }
      if (row.value != 0) {
        weights[row.basic] = row.value;
      }
    }
    return weights;
  }

 private:
  struct Row {
    std::vector<Rational> entries;
    Rational value;
    std::size_t basic;
  };

  bool is_artificial(const Row& row) const { return row.basic >= columns_; }

  bool lowers_artificial_sum(std::size_t column) const {
    Rational rate = 0;
    for (const Row& row : rows_) {
      if (is_artificial(row)) {
        rate += row.entries[column];
      }
    }
    return rate > 0;
  }

  /// The first row to reach zero as the column's variable grows; among ties, that of the lowest basic variable.
  /// Requires a positive entry in the column.
  Row& leaving_row(std::size_t column) {
    std::size_t best = rows_.size();
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      const Row& row = rows_[index];
      if (row.entries[column] <= 0) {
        continue;
      }
      const int order = best == rows_.size()
                            ? -1
                            : cmp(row.value / row.entries[column], rows_[best].value / rows_[best].entries[column]);
      best = order < 0 || (order == 0 && row.basic < rows_[best].basic) ? index : best;
    }
    return rows_.at(best);
  }

  void pivot(std::size_t column) {
    Row& leaving = leaving_row(column);
    const Rational scale = leaving.entries[column];
    for (Rational& entry : leaving.entries) {
      entry /= scale;
    }
    leaving.value /= scale;
    leaving.basic = column;
    for (Row& row : rows_) {
      if (&row != &leaving) {
        const Rational times = row.entries[column];
        for (std::size_t other = 0; other < columns_; ++other) {
          row.entries[other] -= times * leaving.entries[other];
        }
        row.value -= times * leaving.value;
      }
    }
  }

  std::size_t columns_;
  std::vector<Row> rows_;
};

}  // namespace

std::optional<std::map<std::size_t, Rational>> conic_combination(const std::vector<Vector>& generators,
                                                                 const Vector& target, Budget& budget) {
  return Tableau(generators, target).solve(budget);
}

}  // namespace jugada::lattice
