#include "jugada/lattice/curve.hpp"

#include <algorithm>
#include <optional>

#include "jugada/lattice/counting.hpp"

namespace jugada::lattice {
namespace {

/// Uses Newton's formula.
bool holds_at(RowView differences, const FastInt& t, Budget& budget) {
  FastInt value;
  FastInt binomial = 1;
  for (std::int64_t order = 0; order < std::ssize(differences); ++order) {
    budget.spend(1 + binomial.heap_bytes() + differences[order].heap_bytes());
    value.add_product(binomial, differences[order]);
    (binomial *= t - order) /= order + 1;
  }
  return value >= 0;
}

/// Returns the t in the range, its first apart, at which `holds_at` differs from that at t - 1. Between those of its
/// difference, a polynomial is monotone.
Row sign_changes(RowView differences, const Run& range, Budget& budget) {
  if (differences.size() < 2) {
    return {};
  }
  Row ends = sign_changes(differences.subspan(1), range, budget);
  ends.push_back(range.last);
  Row changes;
  FastInt from = range.first;
  for (const FastInt& end : ends) {
    const bool held = holds_at(differences, from, budget);
    if (held != holds_at(differences, end, budget)) {
      FastInt changed = end;
      while (changed - from > 1) {
        FastInt middle = (from + changed) / 2;
        (holds_at(differences, middle, budget) == held ? from : changed) = std::move(middle);
      }
      changes.push_back(changed);
    }
    from = end;
  }
  return changes;
}

/// Returns the run where -a t^2 + b t + c >= 0, for a > 0: that is, |2at - b| is at most the root of the discriminant.
Run between_roots(const FastInt& a, const FastInt& b, const FastInt& c) {
  const FastInt discriminant = cross(b, b, a * -4, c, 1);
  if (discriminant < 0) {
    return {1, 0};
  }
  const FastInt root = sqrt(discriminant);
  return {-((root - b) / (a * 2)), (root + b) / (a * 2)};
}

using Quadric = std::vector<std::vector<Rational>>;  // It is symmetric; the last row and column go with the constant 1.

/// Returns the greatest value over all the other coordinates, by completing squares, as a quadric in one coordinate.
/// Returns nothing if some square has the wrong sign.
std::optional<Quadric> shadow(Quadric quadric, std::size_t kept) {
  for (std::size_t axis = 0; axis + 1 < quadric.size(); ++axis) {
    const std::vector<Rational> pivot = quadric[axis];
    if (axis == kept || std::ranges::count(pivot, 0) == std::ssize(pivot)) {
      continue;
    }
    if (pivot[axis] >= 0) {
      return std::nullopt;
    }
    for (std::size_t row = 0; row < pivot.size(); ++row) {
      for (std::size_t column = 0; column < pivot.size(); ++column) {
        quadric[row][column] -= pivot[row] * pivot[column] / pivot[axis];
      }
    }
  }
  return quadric;
}

}  // namespace

std::size_t Curve::degree() const {
  std::size_t degree = 0;
  std::ranges::for_each(terms, [&](const Term& term) { degree = std::max(degree, term.axes.size()); });
  return degree;
}

FastInt Curve::at(RowView point, Budget& budget) const {
  FastInt value;
  for (const Term& term : terms) {
    FastInt product = 1;
    for (const std::uint8_t axis : term.axes) {
      product *= point[axis];
      if (!product.is_word()) {
        budget.spend(product.heap_bytes());
      }
    }
    value.add_product(product, term.coefficient);
  }
  return value;
}

void Curve::differences(RowView point, RowView step, Row& result, Budget& budget) const {
  // The tail of the result holds the moving point, so that a caller who keeps the result allocates nothing.
  const std::size_t size = degree() + 1;
  result.resize(size + point.size());
  const std::span<FastInt> moved = std::span(result).subspan(size);
  std::ranges::copy(point, moved.begin());
  for (std::size_t order = 0; order < size; ++order, add_multiple(moved, 1, step)) {
    result[order] = at(moved, budget);
  }
  result.resize(size);
  for (std::size_t done = 1; done < size; ++done) {
    budget.spend(size * result.back().heap_bytes());
    for (std::size_t order = size - 1; order >= done; --order) {
      result[order] -= result[order - 1];
    }
  }
}

void add_runs(RowView differences, const Run& range, std::vector<Run>& runs, Budget& budget) {
  const auto add = [&](const FastInt& first, const FastInt& last) {
    if (Run run{std::max(first, range.first), std::min(last, range.last)}; run.first <= run.last) {
      runs.push_back(std::move(run));
    }
  };
  if (differences.size() == 3 && differences[2] != 0) {
    const FastInt linear = differences[1] * 2 - differences[2];
    if (differences[2] < 0) {
      const Run inside = between_roots(-differences[2], linear, differences[0] * 2);
      add(inside.first, inside.last);
    } else {
      const Run negative = between_roots(differences[2], -linear, differences[0] * -2 - 1);
      add(range.first, negative.first - 1);
      add(negative.last + 1, range.last);
    }
    return;
  }
  Row ends = sign_changes(differences, range, budget);
  ends.push_back(range.last + 1);
  for (std::size_t index = holds_at(differences, range.first, budget) ? 0 : 1; index < ends.size(); index += 2) {
    add(index == 0 ? range.first : ends[index - 1], ends[index] - 1);
  }
}

void Cell::cut(Curve curve) {
  const std::size_t one = polyhedron.dimension;
  Quadric quadric(one + 1, std::vector<Rational>(one + 1));
  for (const Curve::Term& term : curve.terms) {
    const std::size_t first = term.axes.empty() ? one : term.axes[0];
    const std::size_t second = term.axes.size() < 2 ? one : term.axes[1];
    quadric[first][second] += term.coefficient.exact();
    quadric[second][first] += term.coefficient.exact();
  }
  for (std::size_t axis = 0; axis < one && curve.degree() == 2; ++axis) {
    if (const std::optional<Quadric> seen = shadow(quadric, axis); seen && (*seen)[axis][axis] < 0) {
      const Rational square = -(*seen)[axis][axis];
      const Rational linear = 2 * (*seen)[axis][one];
      const Rational& constant = (*seen)[one][one];
      const Int scale = square.get_den() * linear.get_den() * constant.get_den();
      const auto whole = [&](const Rational& value) { return FastInt(round_down(value * scale)); };
      const Run values = between_roots(whole(square), whole(linear), whole(constant));
      polyhedron.cut(unit_vector(one, axis), {values.first.exact(), values.last.exact()});
    }
  }
  curves.push_back(std::move(curve));
}

}  // namespace jugada::lattice
