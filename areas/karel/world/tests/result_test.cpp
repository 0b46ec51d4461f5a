#include "jugada/karel_world/result.hpp"

#include <gmock/gmock.h>

namespace jugada::karel {
namespace {

using testing::HasSubstr;

TEST(WriteResult, ShowsOnlyWhatIsAskedFor) {
  EXPECT_EQ(write_result({.outcome = Outcome::empty_bag}, Dialect::classic),
            "<resultados>\n\t<programas>\n\t\t<programa nombre=\"p1\" resultadoEjecucion=\"ZUMBADOR INVALIDO\"/>\n"
            "\t</programas>\n</resultados>\n\n");
}

TEST(WriteResult, NamesAColumnOnlyAfterAnEmptyPrintedCell) {
  Result result{.world = {.width = 6,
                          .piles = {{{1, 1}, 3}, {{2, 1}, 4}, {{4, 1}, 5}, {{6, 1}, 6}},
                          .marks = {{1, 1}, {4, 1}, {5, 1}, {6, 1}},
                          .dumps = {.marked_piles = true}}};
  EXPECT_THAT(write_result(result, Dialect::classic), HasSubstr(">(1) 3 5 (6) 6 </linea>"));
  result.world.dumps.all_piles = true;
  EXPECT_THAT(write_result(result, Dialect::classic), HasSubstr(">(1) 3 4 (4) 5 (6) 6 </linea>"));
}

TEST(WriteResult, CutsPilesToSixteenBitsUnlessRekarelAsksOtherwise) {
  const Result result{.world = {.width = 3,
                                .piles = {{{1, 1}, kInfinite}, {{2, 1}, 65'536}, {{3, 1}, 70'000}},
                                .dumps = {.all_piles = true},
                                .prints_whole_piles = true}};
  EXPECT_THAT(write_result(result, Dialect::classic), HasSubstr(">(1) 65535 0 4464 <"));
  EXPECT_THAT(write_result(result, Dialect::rekarel), HasSubstr(">(1) 65535 65536 70000 <"));
}

}  // namespace
}  // namespace jugada::karel
