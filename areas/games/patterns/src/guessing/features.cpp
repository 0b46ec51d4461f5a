#include "guessing/features.hpp"

#include <algorithm>
#include <span>

namespace jugada::patterns {
namespace {

constexpr int kLongPeriod = 16;
constexpr int kShortPeriod = 6;

Term greatest_power(const Term& number, int base) {
  return apply(Kind::power, {apply(Kind::valuation, {number}, base)}, base);
}

Term extreme_of(Kind kind, std::span<const Term> numbers) {
  return numbers.size() == 1 ? numbers[0]
                             : apply(kind, {extreme_of(kind, numbers.first(numbers.size() - 1)), numbers.back()});
}

Term weighted(std::span<const Term> numbers, int odd_weight, int even_weight) {
  Term sum = 0;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    sum = sum + (at % 2 == 0 ? odd_weight : even_weight) * numbers[at];
  }
  return sum;
}

void add_exponents(std::vector<Feature>& features, const Term& number, std::initializer_list<int> bases) {
  for (const int base : bases) {
    features.push_back({.number = apply(Kind::valuation, {number}, base), .largest_modulus = 4, .has_size = false});
  }
}

void add_of_one(std::vector<Feature>& features, const Term& x, int tier) {
  if (tier == 0) {
    features.push_back({x, kLongPeriod});
    add_exponents(features, x, {2, 3, 5});
  } else {
    add_exponents(features, x + (tier == 1 ? 1 : -1), {2, 3});
    add_exponents(features, x, {tier == 1 ? 7 : 10});
    features.push_back({apply(Kind::is_prime, {x + (tier - 1)}), 1, 1});
  }
}

/// The last tier has the features that mix a remainder, a quotient or a power of one variable with the other.
void add_of_two(std::vector<Feature>& features, const Term& x, const Term& y, bool is_first_order) {
  features.push_back({x - 2 * y, kShortPeriod + 2});
  features.push_back({x + 2 * y, kShortPeriod + 2});
  features.push_back({x - 3 * y, 1});
  features.push_back({greatest_power(x, 2) - y, 1, 1, {greatest_power(x, 2)}});
  for (int modulus = 2; modulus <= kShortPeriod + 2; ++modulus) {
    features.push_back({x % modulus - y, 1, 1});
    features.push_back({x / modulus - y, 1, 1});
    for (int other = modulus + 1; other <= kShortPeriod; ++other) {
      features.push_back({x % modulus - y % other, 1, 0});
    }
    if (is_first_order) {
      features.push_back({x / modulus - y / modulus, 2, 1});
    }
  }
  for (int shift = 0; is_first_order && shift <= 1; ++shift) {
    const Term a = x + shift;
    const Term b = y + shift;
    const auto scaled = [&](const Term& small, const Term& large) {
      return small * apply(Kind::power, {apply(Kind::ilog, {large / small}, 2)}, 2) - shift;
    };
    features.push_back({apply(Kind::valuation, {a}, 2) - apply(Kind::valuation, {b}, 2),
                        2,
                        1,
                        {greatest_power(a, 2), greatest_power(b, 2)}});
    features.push_back({a / greatest_power(a, 2) - b / greatest_power(b, 2), 1, 0, {scaled(a, b), scaled(b, a)}});
  }
}

void add_of_all(std::vector<Feature>& features, std::span<const Term> numbers, int tier) {
  const Term least = extreme_of(Kind::minimum, numbers);
  const Term greatest = extreme_of(Kind::maximum, numbers);
  const Term sum = weighted(numbers, 1, 1);
  if (tier == 1) {
    features.insert(features.end(), {{least, kShortPeriod}, {greatest, kShortPeriod}});
  }
  if (numbers.size() == 2) {
    features.insert(features.end(), tier == 1 ? 1 : 0,
                    {apply(Kind::absolute, {numbers[0] - numbers[1]}), kShortPeriod + 2});
  } else if (tier == 1) {
    features.insert(features.end(), {{sum, kLongPeriod},
                                     {weighted(numbers, 1, -1), kShortPeriod},
                                     {weighted(numbers, 1, 0), kShortPeriod},
                                     {weighted(numbers, 0, 1), kShortPeriod}});
    std::ranges::for_each(numbers, [&](const Term& x) { features.push_back({sum - 2 * x, kShortPeriod}); });
  } else {
    features.insert(features.end(),
                    {{sum - 2 * greatest, 4}, {sum - greatest, 4}, {sum - least - greatest, 4}, {greatest - least, 4}});
    Term steps = 0;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
      steps = steps + static_cast<int>(at + 1) * numbers[at];
    }
    features.push_back({steps, kShortPeriod});
  }
}

}  // namespace

std::vector<Feature> features_of(const Heaps& heaps, int tier) {
  const std::span<const Term> numbers = std::span(heaps.variables).first(heaps.width() - (heaps.has_turn ? 1 : 0));
  std::vector<Feature> features;
  if (heaps.has_turn && tier == 0) {
    features.push_back({heaps.variables.back(), 1, 1});
  }
  for (std::size_t first = 0; first < numbers.size(); ++first) {
    const Term& x = numbers[first];
    if (tier == 0 || numbers.size() == 1) {
      add_of_one(features, x, tier);
    }
    for (std::size_t second = 0; second < numbers.size(); ++second) {
      const Term& y = numbers[second];
      if (tier == 1 && first < second) {
        features.insert(features.end(), {{x - y, kLongPeriod}, {x + y, kLongPeriod}});
      } else if (tier == 2 && first != second && numbers.size() == 2) {
        add_of_two(features, x, y, first < second);
      }
    }
  }
  if (tier > 0 && numbers.size() > 1) {
    add_of_all(features, numbers, tier);
  }
  return features;
}

}  // namespace jugada::patterns
