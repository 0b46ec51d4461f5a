#include "jugada/report/render.hpp"

#include <gmock/gmock.h>

#include "jugada/report/grid.hpp"

namespace jugada::report {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string as(Format format, const Block& block, TextStyle style = {}) {
  return render({{block}}, format, Language::en, style);
}

TEST(Render, KeepsUsersTextAsTextInEveryBlockAndFormat) {
  const std::string text = "<script> \\input{x} **b** \x1b[2J";
  const Message message = verbatim(text);
  const Figure figure{{.size = {1, 1}, .shapes = {Label{.text = text}}}, {{message}}};
  for (const Block& block : std::vector<Block>{Heading{message}, Paragraph{{message}}, Listing{{message}},
                                               Table{{message}, {{message}}}, figure}) {
    EXPECT_THAT(as(Format::text, block), HasSubstr("<script> \\input{x} **b** <U+001B>[2J"));
    EXPECT_THAT(as(Format::svg, block), AllOf(HasSubstr("&lt;script&gt;"), Not(HasSubstr("\x1b"))));
    EXPECT_THAT(as(Format::latex, block), AllOf(HasSubstr("input"), Not(HasSubstr("\\input"))));
  }
  EXPECT_THAT(as(Format::markdown, Paragraph{{message}}), AllOf(Not(HasSubstr("<script>")), Not(HasSubstr("**b**"))));
}

TEST(Render, MakesNoLinkOrLigatureOfAName) {
  const Paragraph name{{verbatim("http://a WWW.b c,,d''")}};
  EXPECT_EQ(as(Format::markdown, name), "http\\://a WWW\\.b c,,d''\n");
  EXPECT_THAT(as(Format::latex, name), HasSubstr("c,{},d'{}'"));
}

TEST(Render, FencesAListingThatHoldsAFence) {
  EXPECT_THAT(as(Format::markdown, Listing{{verbatim("```")}}), HasSubstr("````"));
}

TEST(Render, TypesetsFormulas) {
  const Paragraph paragraph{{formula("x² ≤ 3·5")}};
  EXPECT_EQ(as(Format::text, paragraph), "x² ≤ 3·5\n");
  EXPECT_THAT(as(Format::latex, paragraph), AllOf(HasSubstr("^{2}"), HasSubstr("\\le"), HasSubstr("\\cdot")));
}

TEST(Render, WrapsProseButNotInsideAShortFormula) {
  const Paragraph paragraph{{verbatim("uno dos tres cuatro cinco seis") + formula("a + b = c")}};
  EXPECT_EQ(as(Format::text, paragraph, {.columns = 36}), "uno dos tres cuatro cinco seis\na + b = c\n");
}

TEST(Render, UsesColourOnlyWhenAsked) {
  EXPECT_THAT(as(Format::text, Heading{verbatim("Nim")}), Not(HasSubstr("\x1b")));
  EXPECT_THAT(as(Format::text, Heading{verbatim("Nim")}, {.colour = true}), HasSubstr("\x1b["));
}

TEST(Grid, DrawsWallsLabelsAndTheRobot) {
  Grid grid(2, 1);
  grid.at(0, 0) = {.robot = Side::north, .walls = 0b1111};
  grid.at(1, 0).label = "7";
  EXPECT_EQ(as(Format::text, draw(grid)),
            "  ┌───┐\n"
            "1 │ ▲ │ 7\n"
            "  └───┘\n"
            "    1   2\n");
}

}  // namespace
}  // namespace jugada::report
