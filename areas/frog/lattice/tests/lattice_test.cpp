#include "jugada/lattice/lattice.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "isl_program.hpp"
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

TEST(Cone, FacetsAndWeightsAgreeOnWhatIsInside) {
  Budget budget;
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const std::size_t dimension = random.between(1, 4);
    const std::vector<Vector> generators = random_vectors(random, random.between(1, 7), dimension, 2);
    const Cone dual = dual_cone(Matrix(generators, dimension), budget);
    for (const Vector& target : random_vectors(random, 20, dimension, 3)) {
      const std::optional<ConicCombination> way = conic_combination(generators, target, budget);
      ASSERT_EQ(way.has_value(),
                std::ranges::all_of(dual.lines, [&](const Vector& line) { return dot(line, target) == 0; }) &&
                    std::ranges::all_of(dual.rays, [&](const Vector& ray) { return dot(ray, target) >= 0; }));
      if (way) {
        Vector rest(dimension);
        add_multiple(rest, way->multiple, target);
        for (std::size_t index = 0; index < generators.size(); ++index) {
          ASSERT_GE(way->weights[index], 0);
          add_multiple(rest, -way->weights[index], generators[index]);
        }
        ASSERT_TRUE(way->multiple > 0 && is_zero(rest));
      }
    }
  }
}

TEST(IntegerProgram, TheShortestPathAndIslFindTheSameFewest) {
  Budget budget;
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const std::size_t dimension = random.between(1, 3);
    const std::vector<Vector> generators = random_vectors(random, random.between(1, 5), dimension, 5);
    Vector target = random_vector(random, dimension, 4);
    add_multiple(target, random.one_in(2) ? Int(3) : Int(1) << 100, generators.front());
    const std::optional<Combination> ours = natural_combination(generators, target, Goal::fewest, budget);
    const std::optional<Combination> theirs = solve_with_isl(generators, target, Goal::fewest, budget);
    ASSERT_EQ(ours.has_value(), theirs.has_value());
    if (ours) {
      ASSERT_EQ(sum_of(*ours, generators), target);
      ASSERT_EQ(sum_of(*theirs, generators), target);
      ASSERT_EQ(total_of(*ours), total_of(*theirs));
    }
  }
}

}  // namespace
}  // namespace jugada::lattice
