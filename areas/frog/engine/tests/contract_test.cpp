#include <gtest/gtest.h>

#include "jugada/core/error.hpp"
#include "jugada/frog/count.hpp"
#include "jugada/frog/gaps.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/frog/paths.hpp"
#include "jugada/frog/proof.hpp"
#include "jugada/frog/reach.hpp"
#include "jugada/lattice/counting.hpp"
#include "jugada/lattice/floor_sum.hpp"
#include "jugada/lattice/integer_program.hpp"

namespace jugada::frog {
namespace {

TEST(Contract, RefusesAFrogThatIsNotOne) {
  const std::vector<Frog> frogs = {
      {},
      {.start = {0}},
      {.jumps = {{1}, {1, 2}}, .start = {0}},
      {.jumps = {{1}, {2}, {1}}, .start = {0}},
      {.jumps = {Vector(10, 1)}, .start = Vector(10)},
      {.jumps = {{1}}, .start = {0}, .limit = JumpLimit{true, -1}},
      {.jumps = {{1}}, .start = {0}, .stay = parse_region("y < 5")},
      {.jumps = {{1}}, .start = {0}, .stay = parse_region("x <= n")},
      {.jumps = {{1}}, .start = {0}, .stay = parse_region("x > 0")},
      {.jumps = {{1}}, .start = {0}, .avoid = {.points = {{3}, {2}}}},
      {.jumps = {{1}}, .start = {0}, .avoid = {.points = {{3, 2}}}},
  };
  Budget budget;
  for (std::size_t index = 0; index < frogs.size(); ++index) {
    const Frog& frog = frogs[index];
    EXPECT_THROW(count(frog, {}, budget), InputError) << index;
    EXPECT_THROW(reach(frog, frog.start, false, budget), InputError) << index;
    EXPECT_THROW(count_paths(frog, {}, budget), InputError) << index;
    EXPECT_THROW(gaps(frog, budget), InputError) << index;
    EXPECT_THROW(prove(frog, budget), InputError) << index;
  }
}

TEST(Contract, RefusesAQuestionThatDoesNotFitTheFrog) {
  const Frog frog{.jumps = {{2}, {-3}}, .start = {0}};
  Budget budget;
  EXPECT_THROW(count(frog, parse_region("y < 5"), budget), InputError);
  EXPECT_THROW(reach(frog, {1, 2}, false, budget), InputError);
  EXPECT_THROW(count_paths(frog, {.modulus = 0}, budget), InputError);
  EXPECT_THROW(count_paths(frog, {.wants_probability = true}, budget), InputError);
  EXPECT_THROW(gaps(frog, budget), InputError);
}

TEST(Contract, RefusesVectorsOfMixedLengths) {
  const std::vector<Vector> mixed = {{1, 2}, {3}};
  Budget budget;
  EXPECT_THROW(lattice::Lattice(mixed, 2, budget), InputError);
  EXPECT_THROW(lattice::natural_combination(mixed, {4, 2}, lattice::Goal::any, budget), InputError);
  EXPECT_THROW(lattice::count_points({lattice::Matrix(1, 2), {}, mixed}, {{2}}, budget), InputError);
  EXPECT_THROW(lattice::floor_sum(3, 0, 1, 1, budget), InputError);
}

}  // namespace
}  // namespace jugada::frog
