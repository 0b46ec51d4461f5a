#include "jugada/lattice/counting.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "cone_sum.hpp"
#include "counter.hpp"
#include "point_walk.hpp"
#include "samples.hpp"
#include "totals.hpp"

namespace jugada::lattice {
namespace {

Family all_points(std::size_t dimension) {
  return {.offsets = Matrix(1, dimension), .lines = Matrix::identity(dimension).to_vectors()};
}

Cell box(std::size_t dimension, const Int& radius) {
  Cell cell{{dimension}};
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    cell.polyhedron.cut(unit_vector(dimension, axis), {-radius, radius});
  }
  return cell;
}

std::vector<Vector> plain_points(const Cell& cell, int radius, int n = 0) {
  std::vector<Vector> points = cube(cell.polyhedron.dimension, radius);
  std::erase_if(points, [&](const Vector& point) {
    const auto breaks = [&](const Inequality& side) {
      return dot(side.coefficients, point) + side.constant + side.slope * n < 0;
    };
    return std::ranges::any_of(cell.polyhedron.sides, breaks) ||
           std::ranges::any_of(cell.curves, [&](const Curve& curve) {
             Budget budget;
             return curve.at(to_row(point), budget) < 0;
           });
  });
  return points;
}

void expect_plain_points(const Cell& cell, int radius) {
  Budget budget;
  const Family family = all_points(cell.polyhedron.dimension);
  const std::vector<Vector> expected = plain_points(cell, radius);
  ASSERT_EQ(count_points(family, cell, budget), to_int(std::ssize(expected)));
  std::vector<Vector> listed;
  list_points(family, cell, expected.size() + 1, listed, budget);
  std::ranges::sort(listed);
  ASSERT_EQ(listed, expected);
}

TEST(Counting, MatchesEnumerationInBatchesOfAnySize) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int dimension = random.between(1, 3);
    Cell cell = box(dimension, 4);
    cell.polyhedron.cut(random_vectors(random, 1, dimension, 3).front(), {-2, random.between(0, 9)});
    // Every class modulo 3 appears once, so the family is all the integer points.
    Family family{.offsets = Matrix(cube(dimension, 1), dimension), .lines = all_points(dimension).lines};
    std::ranges::for_each(family.lines, [](Vector& line) { add_multiple(line, 2, Vector(line)); });
    for (const std::size_t batch : {1, 2, 5, 100}) {
      Budget budget;
      ASSERT_EQ(Counter::count({family, cell.polyhedron}, family.offsets, budget, batch),
                to_int(std::ssize(plain_points(cell, 4))));
    }
  }
}

TEST(Counting, MatchesEnumerationOnPolytopesFlatOnesIncluded) {
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int dimension = random.between(1, 5);
    const int radius = std::array{100, 15, 5, 3, 1}.at(dimension - 1);
    Cell cell = box(dimension, radius);
    for (const Vector& normal : random_vectors(random, random.between(0, 3), dimension, seed % 2 == 0 ? 2 : 9)) {
      const int low = random.between(-8, 2);
      cell.polyhedron.cut(normal, {low, low + (random.one_in(4) ? 0 : random.between(0, 40))});
    }
    ASSERT_NO_FATAL_FAILURE(expect_plain_points(cell, radius));
  }
}

TEST(Counting, TheWalkAndTheConesEachMatchEnumeration) {
  int counted = 0;
  for (int seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int dimension = random.between(2, 5);
    const int radius = std::array{15, 5, 3, 2}.at(dimension - 2);
    Cell cell = box(dimension, radius);
    for (const Vector& normal : random_vectors(random, random.between(0, 4), dimension, seed % 2 == 0 ? 1 : 7)) {
      cell.polyhedron.cut({normal, random.between(-2, 9)});
    }
    Budget budget;
    if (cell.polyhedron.is_empty(budget)) {
      continue;
    }
    Reservation memory(budget);
    const Sides sides(cell.polyhedron);
    const std::vector<SimpleVertex> vertices = simple_vertices(sides, budget, memory);
    const Int expected = to_int(std::ssize(plain_points(cell, radius)));
    ASSERT_EQ(count_by_cones(vertices, Int(1) << random.between(12, 150), budget), expected);
    ASSERT_EQ(PointWalk::plan(sides, vertices, budget).value().count(budget), expected);
    ++counted;
  }
  EXPECT_GT(counted, 100);
}

TEST(Counting, TheTableOfTotalsMatchesEnumeration) {
  int counted = 0;
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int dimension = random.between(2, 4);
    Cell cell{{static_cast<std::size_t>(dimension)}};
    for (int axis = 0; axis < dimension; ++axis) {
      cell.polyhedron.cut(unit_vector(dimension, axis), {random.between(-4, 0), random.between(0, 4)});
    }
    const int low = random.between(-20, 20);
    cell.polyhedron.cut(random_vector(random, dimension, 9), {low, low + (seed % 2) * random.between(0, 30)});
    if (const std::optional<Totals> totals = Totals::of(cell.polyhedron)) {
      Budget budget;
      ASSERT_EQ(totals->count(budget), to_int(std::ssize(plain_points(cell, 4))));
      ++counted;
    }
  }
  EXPECT_GT(counted, 150);
}

TEST(Counting, BarvinokAndFloorSumsAgreeOnHugePolygons) {
  Budget budget;
  for (int seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Cell cell = box(2, Int(1) << 200);
    for (Vector& normal : random_vectors(random, 3, 2, 1'000'000'000)) {
      add_multiple(normal, Int(1) << 50, random_vector(random, 2, 1'000'000'000));
      cell.polyhedron.cut({normal, Int(random.between(-9, 99)) << 270});
    }
    const Family family = all_points(2);
    ASSERT_EQ(count_points(family, cell, budget), Counter({family, cell.polyhedron}, family.offsets, budget).at(0));
  }
}

TEST(Counting, AnUnboundedPolyhedronHasNoPointOrARay) {
  Budget budget;
  // The line x = z + 1/3, y = z + 2/3, widened a little, has no integer point.
  Cell thin{{3}};
  thin.polyhedron.sides = {{{1, 1, -2}, -1}, {{-2, 1, 1}, 1}, {{1, -2, 1}, 1}};
  EXPECT_EQ(count_points(all_points(3), thin, budget), std::nullopt);
  thin.polyhedron.sides = {{{4, 0, -4}, -1}, {{-4, 0, 4}, 3}, {{0, 0, 1}, 0}};
  EXPECT_EQ(count_points(all_points(3), thin, budget), 0);
  const Cell far{{2, {{{1, 0}, -(Int(1) << 100)}, {{3, -7}, -1}, {{-3, 7}, 1}}}};
  const Ray ray = endless_ray(all_points(2), far, budget).value();
  EXPECT_EQ(ray.direction, (Vector{7, 3}));
  EXPECT_TRUE(dot(ray.point, {3, -7}) == 1 && ray.point[0] >= Int(1) << 100);
}

TEST(Counting, MatchesEnumerationOnCurves) {
  for (int seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int dimension = random.between(1, 3);
    const int radius = std::array{200, 14, 5}.at(dimension - 1);
    Cell cell = box(dimension, radius);
    for (int curves = random.between(1, 2); curves > 0; --curves) {
      Curve curve{{{random.between(-50, 200), {}}}};
      for (int terms = random.between(1, 5); terms > 0; --terms) {
        Curve::Term& term = curve.terms.emplace_back(Curve::Term{random.between(-4, 3)});
        term.axes.resize(random.between(1, 2 + seed % 3));
        std::ranges::generate(term.axes, [&] { return static_cast<std::uint8_t>(random.between(0, dimension - 1)); });
      }
      Cell plain = cell;
      plain.curves.push_back(curve);
      cell.cut(curve);
      ASSERT_EQ(plain_points(cell, radius), plain_points(plain, radius));
    }
    ASSERT_NO_FATAL_FAILURE(expect_plain_points(cell, radius));
  }
}

TEST(Counting, TheHullOfAnEllipseMatchesItsRows) {
  Budget budget;
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    // Scaled so, the coefficients lie on both sides of what the walk in 128 bits takes.
    const FastInt scale = std::int64_t{1} << (seed % 2 == 0 ? 0 : random.between(30, 50));
    const auto near = [&](int low, int high) { return scale * random.between(low, high) + 1; };
    Curve ellipse{{{near(5000, 90000), {}},
                   {near(-99, 99), {0}},
                   {near(-99, 99), {1}},
                   {near(-3, 3), {0, 1}},
                   {near(-9, -4), {0, 0}},
                   {near(-9, -4), {1, 1}}}};
    Cell cell = box(2, 400);
    cell.cut(ellipse);
    if (random.one_in(3)) {
      std::ranges::for_each(ellipse.terms, [](Curve::Term& term) { term.coefficient *= -1; });
      ellipse.terms[0].coefficient += near(0, 4000);
      cell.cut(ellipse);
    }
    for (const Vector& normal : random_vectors(random, random.between(0, 2), 2, seed % 3 == 0 ? 500 : 5)) {
      cell.polyhedron.cut({normal, random.between(-50, 300)});
    }
    const std::optional<Int> by_hull = count_points(all_points(2), cell, budget);
    cell.curves.push_back({{{0, {0, 0, 0}}}});  // This curve is no conic, and is never negative.
    ASSERT_EQ(by_hull, count_points(all_points(2), cell, budget));
  }
}

TEST(Formula, GivesEveryCountInItsShortestForm) {
  Budget budget;
  for (int seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const std::size_t dimension = random.between(1, 3);
    Polyhedron shape{dimension, {{Vector(dimension, -1), random.between(-3, 3), 1}}};
    for (std::size_t axis = 0; axis < dimension; ++axis) {
      shape.cut({unit_vector(dimension, axis), 0});
    }
    shape.cut({random_vector(random, dimension, 3), random.between(-9, 9), random.between(-1, 2)});
    const Formula formula = count_formula({all_points(dimension)}, {shape}, budget).value();
    const int start = static_cast<int>(formula.initial.size());
    for (int n = 0; n < start + 40; ++n) {
      Cell fixed{shape};
      std::ranges::for_each(fixed.polyhedron.sides,
                            [&](Inequality& side) { side.constant += std::exchange(side.slope, 0) * n; });
      const Int expected = count_points(all_points(dimension), fixed, budget).value();
      ASSERT_EQ(n < start ? Rational(formula.initial[n]) : formula.polynomial_at(n), expected) << n;
      ASSERT_TRUE(n != start - 1 || formula.polynomial_at(n) != expected);
    }
    for (std::size_t shorter = 1; shorter < formula.polynomials.size(); ++shorter) {
      auto turned = formula.polynomials;
      std::ranges::rotate(turned, turned.begin() + static_cast<std::ptrdiff_t>(shorter));
      ASSERT_NE(turned, formula.polynomials);
    }
  }
}

}  // namespace
}  // namespace jugada::lattice
