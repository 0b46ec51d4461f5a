#include "jugada/lattice/lattice.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "jugada/lattice/cone.hpp"
#include "samples.hpp"

namespace jugada::lattice {
namespace {

Vector sum_of(const Combination& recipe, const std::vector<Vector>& generators) {
  Vector sum(generators.front().size());
  for (const auto& [index, times] : recipe) {
    add_multiple(sum, times, generators[index]);
  }
  return sum;
}

TEST(Lattice, RecipesAndCongruencesAgreeOnEveryPoint) {
  Budget budget;
  for (int seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const std::size_t dimension = random.between(1, 3);
    const std::vector<Vector> generators = random_vectors(random, random.between(1, 4), dimension, 6);
    const Lattice lattice(generators, dimension, budget);
    const std::vector<Congruence> rules = lattice.congruences(budget);
    const auto obeys = [&](const Vector& point) {
      return std::ranges::all_of(rules, [&](const Congruence& rule) { return rule.holds_for(point); });
    };
    ASSERT_TRUE(std::ranges::all_of(generators, obeys));
    for (const Vector& point : cube(dimension, 4)) {
      const std::optional<Combination> recipe = lattice.express(point);
      ASSERT_EQ(recipe.has_value(), obeys(point));
      ASSERT_TRUE(!recipe || sum_of(*recipe, generators) == point);
    }
    EXPECT_EQ(Lattice(lattice.short_basis(budget), dimension, budget).basis(), lattice.basis());
  }
}

TEST(Lattice, WritesCongruencesAsAPersonWould) {
  Budget budget;
  const Lattice lattice({{7, 2}, {2, 7}, {-5, -10}, {-10, -5}}, 2, budget);
  EXPECT_EQ(lattice.congruences(budget), (std::vector<Congruence>{{{1, 1}, 3}, {{1, -1}, 5}}));
  EXPECT_EQ(lattice.short_basis(budget), (std::vector<Vector>{{1, -4}, {4, -1}}));
}

TEST(Cone, FindsWeightsExactlyWhenNoSmallFormSeparates) {
  Budget budget;
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const std::vector<Vector> generators = random_vectors(random, random.between(1, 4), 2, 3);
    const Vector target = random_vector(random, 2, 3);
    const bool is_separated = std::ranges::any_of(cube(2, 3), [&](const Vector& form) {
      return dot(form, target) < 0 &&
             std::ranges::all_of(generators, [&](const Vector& g) { return dot(form, g) >= 0; });
    });
    const auto weights = conic_combination(generators, target, budget);
    ASSERT_EQ(weights.has_value(), !is_separated);
    for (std::size_t axis = 0; weights && axis < 2; ++axis) {
      Rational sum = 0;
      for (const auto& [index, weight] : *weights) {
        ASSERT_GT(weight, 0);
        sum += weight * generators[index][axis];
      }
      ASSERT_EQ(sum, target[axis]);
    }
  }
}

}  // namespace
}  // namespace jugada::lattice
