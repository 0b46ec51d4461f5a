#include "arguments/forms.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "jugada/lattice/matrix.hpp"

namespace jugada::frog::argument {
namespace {

using lattice::dot;

constexpr int kLargestModulusTried = 100;
constexpr std::size_t kMostSumsListed = 15;

/// Returns the least divisor of `step` that divides none of the numbers, or the step itself if that is large or 0.
std::optional<Int> modulus_that_misses(const Int& step, const std::vector<Int>& numbers) {
  const auto misses = [&](const Int& modulus) {
    return std::ranges::none_of(numbers,
                                [&](const Int& number) { return (modulus == 0 ? number : number % modulus) == 0; });
  };
  if (!misses(step)) {
    return std::nullopt;
  }
  for (Int modulus = 2; modulus < step && modulus <= kLargestModulusTried; ++modulus) {
    if (step % modulus == 0 && misses(modulus)) {
      return modulus;
    }
  }
  return step;
}

/// Returns the sums up to `needed` of the gains after the first, or none if they are many.
std::vector<Int> sums_of_larger_gains(const std::vector<Int>& gains, const Int& needed) {
  std::set<Int> sums{0};
  for (const Int& sum : sums) {
    for (std::size_t place = 1; place < gains.size() && sum + gains[place] <= needed; ++place) {
      sums.insert(sum + gains[place]);
      if (sums.size() > kMostSumsListed) {
        return {};
      }
    }
  }
  return {sums.begin(), sums.end()};
}

/// Adds what shows that no sum of the gains is the one needed, and returns whether anything does.
bool settle(Shortfall& shortfall) {
  const std::vector<Int>& gains = shortfall.gains;
  const Int& needed = shortfall.needed;
  shortfall.sums = sums_of_larger_gains(gains, needed);
  if (!shortfall.sums.empty()) {
    return std::ranges::none_of(shortfall.sums, [&](const Int& sum) { return (needed - sum) % gains[0] == 0; });
  }
  const std::optional<Int> inverse = gains.size() == 2 ? inverse_mod(gains[1], gains[0]) : std::nullopt;
  shortfall.forced = inverse ? floor_mod(*inverse * needed, gains[0]) : Int(0);
  return shortfall.forced * gains.back() > needed;
}

}  // namespace

Int size_of(const Vector& vector) {
  Int size = 0;
  std::ranges::for_each(vector, [&](const Int& entry) { size += abs(entry); });
  return size;
}

std::vector<Int> changes(const Points& jumps, const Vector& form) {
  std::set<Int> values;
  std::ranges::for_each(jumps, [&](const Vector& jump) { values.insert(dot(form, jump)); });
  return {values.begin(), values.end()};
}

Points small_forms(std::size_t dimension) {
  Points forms;
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    forms.push_back(lattice::unit_vector(dimension, axis));
  }
  add_form(forms, Vector(dimension, 1));
  const int largest = dimension == 2 ? 5 : dimension == 3 ? 2 : dimension == 4 ? 1 : 0;
  Vector form(dimension, -largest);
  for (std::size_t axis = 0; axis < dimension;) {
    add_form(forms, form);
    for (axis = 0; axis < dimension && ++form[axis] > largest; ++axis) {
      form[axis] = -largest;
    }
  }
  std::ranges::sort(forms, [](const Vector& a, const Vector& b) {
    const int order = cmp(size_of(a), size_of(b));
    return order != 0 ? order < 0 : a > b;
  });
  return forms;
}

void add_form(Points& forms, Vector form) {
  form.resize(forms.front().size());
  if (lattice::is_zero(form)) {
    return;
  }
  lattice::Row primitive = lattice::to_row(form);
  lattice::make_primitive(primitive);
  form = lattice::with_positive_lead(lattice::to_vector(primitive));
  if (std::ranges::find(forms, form) == forms.end()) {
    forms.push_back(std::move(form));
  }
}

Points with_opposites(const Points& forms) {
  Points both;
  std::ranges::for_each(forms, [&](const Vector& form) { both.insert(both.end(), {form, lattice::negated(form)}); });
  return both;
}

Int common_step(const Points& jumps, const Vector& form, const Int& drift) {
  Int step = 0;
  for (auto jump = jumps.begin(); jump != jumps.end() && step != 1; ++jump) {
    step = gcd(step, Int(dot(form, *jump) - drift));
  }
  return step;
}

std::optional<Residue> find_residue(const Points& jumps, const Points& forms, const Points& moves,
                                    const std::optional<Int>& length) {
  for (const Vector& form : forms) {
    const Int drift = length ? dot(form, jumps.front()) : Int(0);
    std::vector<Int> left;
    std::ranges::for_each(moves,
                          [&](const Vector& move) { left.emplace_back(dot(form, move) - drift * length.value_or(0)); });
    if (const std::optional<Int> modulus = modulus_that_misses(common_step(jumps, form, drift), left)) {
      return Residue{form, *modulus, *modulus == 0 ? drift : floor_mod(drift, *modulus)};
    }
  }
  return std::nullopt;
}

std::optional<Ceiling> find_ceiling(const Points& jumps, const Points& forms, const Points& moves,
                                    const std::optional<JumpLimit>& limit) {
  for (const Vector& form : with_opposites(forms)) {
    const Int needed = changes(moves, form).front();
    Int gain = changes(jumps, form).back();
    if (gain <= 0 && needed > 0) {
      return Ceiling{form, 0};
    }
    if (limit && (limit->is_exact || gain > 0) && gain * limit->jumps.value() < needed) {
      return Ceiling{form, std::move(gain)};
    }
  }
  return std::nullopt;
}

std::optional<Shortfall> find_shortfall(const Points& jumps, const Points& forms, const Vector& move,
                                        const std::optional<Int>& length) {
  for (const Vector& form : with_opposites(forms)) {
    const std::vector<Int> values = changes(jumps, form);
    Shortfall shortfall{.form = form, .base = length ? values.front() : Int(0)};
    shortfall.needed = dot(form, move) - shortfall.base * length.value_or(0);
    for (const Int& value : values) {
      if (value != shortfall.base) {
        shortfall.gains.emplace_back(value - shortfall.base);
      }
    }
    if (!shortfall.gains.empty() && shortfall.gains.front() > 0 && shortfall.needed > 0 && settle(shortfall)) {
      return shortfall;
    }
  }
  return std::nullopt;
}

}  // namespace jugada::frog::argument
