#include "totals.hpp"

#include <algorithm>

#include "jugada/core/fast_int.hpp"

namespace jugada::lattice {
namespace {

constexpr std::int64_t kLongestTableOfTotals = 10'000'000;

/// Holds the least and the greatest value of a form, where a side gives one.
struct Ends {
  std::optional<Int> low;
  std::optional<Int> high;

  Ends(const Polyhedron& polyhedron, const Vector& form) {
    const Vector opposite = negated(form);
    for (const Inequality& side : polyhedron.sides) {
      if (side.coefficients == form) {
        low = std::max<Int>(low.value_or(-side.constant), -side.constant);
      } else if (side.coefficients == opposite) {
        high = std::min(high.value_or(side.constant), side.constant);
      }
    }
  }
};

/// Returns the one form, up to its sign, of the sides that do not bound a single coordinate.
std::optional<Vector> only_form(const Polyhedron& polyhedron) {
  std::optional<Vector> form;
  for (const Inequality& side : polyhedron.sides) {
    const Vector own = with_positive_lead(side.coefficients);
    if (is_zero(own) || (form && own != *form && own != unit_vector(own.size(), lead(own)))) {
      return std::nullopt;
    }
    form = own == unit_vector(own.size(), lead(own)) ? form : own;
  }
  return form;
}

}  // namespace

std::optional<Totals> Totals::of(const Polyhedron& polyhedron) {
  const std::optional<Vector> found = only_form(polyhedron);
  for (const Vector& form : found ? std::vector{*found, negated(*found)} : std::vector<Vector>()) {
    // Each coordinate is measured from the end at which the form is least.
    Totals totals;
    std::vector<std::pair<Int, std::optional<Int>>> coins;  // Each has its value, and how many amounts it may have.
    Int least = 0;
    for (std::size_t axis = 0; axis < form.size(); ++axis) {
      const auto [low, high] = Ends(polyhedron, unit_vector(form.size(), axis));
      if (const std::optional<Int>& end = form[axis] < 0 ? high : low) {
        least += form[axis] * *end;
        coins.emplace_back(abs(form[axis]), low && high ? std::optional(Interval{*low, *high}.length()) : std::nullopt);
      }
    }
    const auto [low, high] = Ends(polyhedron, form);
    if (coins.size() < form.size() || !high || *high < least || *high - least > to_int(kLongestTableOfTotals)) {
      continue;
    }
    const Int past = *high - least + 1;
    const auto clamped = [&](const Int& total) { return to_int64(std::clamp<Int>(total, 0, past)).value(); };
    totals.highest_ = clamped(past) - 1;
    totals.lowest_ = clamped(low.value_or(least) - least);
    for (const auto& [value, amounts] : coins) {
      if (value == 0 || amounts == 0) {
        totals.copies_ *= amounts.value_or(0);
      } else {
        totals.coins_.push_back({clamped(value), clamped(value * amounts.value_or(past))});
      }
    }
    return totals;
  }
  return std::nullopt;
}

Int Totals::count(Budget& budget) const {
  Reservation memory(budget);
  memory.grow(static_cast<std::uint64_t>(highest_ + 1) * (sizeof(FastInt) + 64));
  std::vector<FastInt> ways(highest_ + 1);
  ways[0] = 1;
  for (const auto [value, too_many] : coins_) {
    budget.spend(2 * ways.size());
    for (std::int64_t total = highest_; total >= too_many; --total) {
      ways[total] -= ways[total - too_many];
    }
    for (std::int64_t total = value; total <= highest_; ++total) {
      ways[total] += ways[total - value];
    }
  }
  FastInt sum;
  std::for_each(ways.begin() + lowest_, ways.end(), [&](const FastInt& own) { sum += own; });
  return sum.exact() * copies_;
}

}  // namespace jugada::lattice
