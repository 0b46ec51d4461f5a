#include "arguments/sides.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "arguments/forms.hpp"

namespace jugada::frog::argument {
namespace {

using lattice::Inequality;

/// Holds a coefficient for each variable, then the constant, and then the slope.
using Linear = std::vector<Rational>;
/// Represents the least of some linear functions.
using Least = std::vector<Linear>;

class SideReader {
 public:
  explicit SideReader(const Chart& chart) : chart_(chart), size_(chart.basis.size()) {}

  std::optional<Sides> read(const Expression& condition) {
    for (std::size_t axis = 0; axis < size_ && chart_.is_natural; ++axis) {
      sides_.all.push_back({lattice::unit_vector(size_, axis)});
    }
    return add(condition) ? std::optional(sides_) : std::nullopt;
  }

 private:
  using Kind = Expression::Kind;
  static constexpr std::size_t kMostPieces = 16;

  bool add(const Expression& condition) {
    if (condition.kind == Kind::all) {
      return std::ranges::all_of(condition.operands, [&](const Expression& part) { return add(part); });
    }
    if (condition.kind != Kind::at_least_zero && condition.kind != Kind::above_zero) {
      return false;
    }
    absolutes_.clear();
    const std::optional<Least> least = pieces(condition.operands.front(), 1);
    return least && std::ranges::all_of(*least, [&](const Linear& piece) {
             const Vector whole = scaled_to_integers(piece);
             const int margin = condition.kind == Kind::above_zero ? 1 : 0;
             return add_side(sides_.all, {{whole.begin(), whole.end() - 2}, whole[size_] - margin, whole.back()});
           });
  }

  static Vector scaled_to_integers(const Linear& linear) {
    Int scale = 1;
    std::ranges::for_each(linear, [&](const Rational& entry) { scale = lcm(scale, entry.get_den()); });
    Vector whole;
    std::ranges::for_each(linear, [&](const Rational& entry) { whole.push_back(round_down(entry * scale)); });
    return whole;
  }

  /// Returns factor·number, if that is the least of a few linear functions.
  std::optional<Least> pieces(const Expression& number, const Rational& factor) {
    Linear linear(size_ + 2);
    switch (number.kind) {
      case Kind::constant: linear[size_] = factor * number.value; return Least{linear};
      case Kind::parameter: linear.back() = factor; return Least{linear};
      case Kind::variable:
        for (std::size_t axis = 0; axis < size_; ++axis) {
          linear[axis] = factor * chart_.basis[axis][number.index];
        }
        linear[size_] = factor * chart_.origin[number.index];
        return Least{linear};
      case Kind::sum: return of_sum(number, factor);
      case Kind::product: return of_product(number, factor);
      case Kind::absolute: return of_absolute(number.operands.front(), factor);
      case Kind::maximum: return factor < 0 ? of_extreme(number, factor) : std::nullopt;
      case Kind::minimum: return factor > 0 ? of_extreme(number, factor) : std::nullopt;
      default: return std::nullopt;
    }
  }

  std::optional<Least> of_product(const Expression& product, Rational factor) {
    std::vector<const Expression*> varying;
    for (const Expression& part : product.operands) {
      if (part.kind == Kind::constant) {
        factor *= part.value;
      } else {
        varying.push_back(&part);
      }
    }
    return varying.size() == 1 ? pieces(*varying.front(), factor) : std::nullopt;
  }

  std::optional<Least> of_extreme(const Expression& extreme, const Rational& factor) {
    Least all;
    for (const Expression& part : extreme.operands) {
      const std::optional<Least> some = pieces(part, factor);
      if (!some || all.size() + some->size() > kMostPieces) {
        return std::nullopt;
      }
      std::ranges::copy(*some, std::back_inserter(all));
    }
    return all;
  }

  std::optional<Least> of_absolute(const Expression& inside, const Rational& factor) {
    std::optional<Least> plus = pieces(inside, factor);
    if (!plus || plus->size() != 1) {
      return std::nullopt;
    }
    const Linear& linear = plus->front();
    if (chart_.is_natural && std::ranges::all_of(linear, [&](const Rational& entry) { return entry * factor >= 0; })) {
      return plus;
    }
    Linear opposite = linear;
    std::ranges::for_each(opposite, [](Rational& entry) { entry = -entry; });
    absolutes_.push_back(opposite);
    return factor < 0 ? std::optional(Least{linear, opposite}) : std::nullopt;
  }

  std::optional<Least> of_sum(const Expression& sum, const Rational& factor) {
    Least total{Linear(size_ + 2)};
    for (const Expression& part : sum.operands) {
      const std::optional<Least> term = pieces(part, factor);
      if (!term || (total.size() > 1 && term->size() > 1 && !note_two_absolutes(total.size() * term->size()))) {
        return std::nullopt;
      }
      for (const Linear& before : std::exchange(total, {})) {
        for (Linear piece : *term) {
          std::ranges::transform(piece, before, piece.begin(),
                                 [](const Rational& a, const Rational& b) { return Rational(a + b); });
          total.push_back(std::move(piece));
        }
      }
    }
    return total;
  }

  /// Returns whether the two terms that bend are the region's only sum of absolute values, with integer coefficients.
  bool note_two_absolutes(std::size_t piece_count) {
    const auto is_whole = [](const Linear& linear) {
      return std::ranges::all_of(linear, [](const Rational& entry) { return entry.get_den() == 1; });
    };
    if (sides_.sum_of_absolutes || piece_count != 4 || absolutes_.size() != 2 ||
        !std::ranges::all_of(absolutes_, is_whole)) {
      return false;
    }
    sides_.sum_of_absolutes = {scaled_to_integers(absolutes_[0]), scaled_to_integers(absolutes_[1])};
    return true;
  }

  const Chart& chart_;
  std::size_t size_;
  Sides sides_;
  std::vector<Linear> absolutes_;  // Holds what stands in the absolute values of the comparison being read.
};

}  // namespace

Chart as_they_are(std::size_t dimension) {
  Chart chart{Vector(dimension)};
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    chart.basis.push_back(lattice::unit_vector(dimension, axis));
  }
  return chart;
}

std::optional<Sides> read_sides(const Region& region, const Chart& chart) {
  std::optional<Sides> sides = SideReader(chart).read(region.condition);
  if (sides && chart.is_natural) {
    // Past the variables' own sides, one with nothing negative says no more than they do.
    const auto is_idle = [](const Inequality& side) {
      return size_of(side.coefficients) > 1 && std::ranges::min(side.coefficients) >= 0 && side.constant >= 0 &&
             side.slope >= 0;
    };
    std::erase_if(sides->all, is_idle);
  }
  return sides;
}

bool add_side(std::vector<Inequality>& sides, Inequality side) {
  Int common = 0;
  std::ranges::for_each(side.coefficients, [&](const Int& entry) { common = gcd(common, entry); });
  if (common == 0) {
    return side.constant >= 0 && side.slope >= 0;
  }
  if (side.slope % common != 0) {
    return false;
  }
  std::ranges::for_each(side.coefficients, [&](Int& entry) { entry /= common; });
  side.constant = floor_div(side.constant, common);
  side.slope /= common;
  const auto parallel = std::ranges::find(sides, side.coefficients, &Inequality::coefficients);
  if (parallel == sides.end()) {
    sides.push_back(std::move(side));
  } else if (side.constant <= parallel->constant && side.slope <= parallel->slope) {
    *parallel = std::move(side);
  } else {
    return side.constant >= parallel->constant && side.slope >= parallel->slope;
  }
  return true;
}

std::optional<std::vector<Box::Side>> paired(const std::vector<Inequality>& sides) {
  std::vector<Box::Side> pairs;
  for (const Inequality& side : sides) {
    const auto opposite = std::ranges::find(sides, lattice::negated(side.coefficients), &Inequality::coefficients);
    if (opposite == sides.end() || side.constant + opposite->constant < -1 || side.slope + opposite->slope < 0) {
      return std::nullopt;
    }
    if (side.coefficients > opposite->coefficients) {
      const Affine low{-side.constant, -side.slope};
      const Affine high{opposite->constant, opposite->slope};
      pairs.push_back({.form = side.coefficients, .low = low, .high = high, .first = low, .last = high});
    }
  }
  std::ranges::sort(pairs, [](const Box::Side& a, const Box::Side& b) { return a.form > b.form; });
  return pairs;
}

std::optional<std::array<lattice::Interval, 2>> rectangle_of(const std::vector<Inequality>& sides) {
  const std::optional<std::vector<Box::Side>> pairs = paired(sides);
  const auto is_plain = [](const Inequality& side) { return size_of(side.coefficients) == 1 && side.slope == 0; };
  if (!pairs || pairs->size() != 2 || pairs->front().form.size() != 2 || !std::ranges::all_of(sides, is_plain)) {
    return std::nullopt;
  }
  const auto range = [](const Box::Side& side) { return lattice::Interval{side.low.constant, side.high.constant}; };
  return std::array{range(pairs->front()), range(pairs->back())};
}

}  // namespace jugada::frog::argument
