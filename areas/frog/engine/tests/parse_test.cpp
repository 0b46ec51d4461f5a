#include "jugada/frog/parse.hpp"

#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <string>

#include "jugada/core/error.hpp"
#include "jugada/core/random.hpp"
#include "jugada/frog/count.hpp"

namespace jugada::frog {
namespace {

using Points = std::vector<Vector>;

/// Returns the message's id and the text that it points at.
template <typename Parse>
std::string refusal(std::string_view text, Parse parse) {
  try {
    parse(text);
  } catch (const InputError& error) {
    return std::string(error.message.id()) + " " + std::string(error.range.value().in(text));
  }
  return "accepted";
}

TEST(ParsePoints, ReadsEveryWayToWriteAList) {
  for (const char* text : {"(7,2) (2,-7)", "(7,2), (2,-7)", "{(7,2);(2,−7)}", "[[7,2],[2,-7]]", "7,2; 2,-7",
                           "$(7, 2), \\left(2, -7\\right)$", "(7,2)\u00a0(2,–7) (7,2)", "(2^3-1,2) (4/2,-7)"}) {
    EXPECT_EQ(parse_jumps(text), (Points{{7, 2}, {2, -7}})) << text;
  }
  EXPECT_EQ(parse_jumps("6, 9 -20"), (Points{{6}, {9}, {-20}}));
  EXPECT_EQ(parse_jumps("1 ±2"), (Points{{1}, {2}, {-2}}));
  EXPECT_EQ(parse_jumps("10^{2}+3 3*10**2 1e3"), (Points{{103}, {300}, {1000}}));
  EXPECT_EQ(parse_point("3,4", 2), (Vector{3, 4}));
}

TEST(ParsePoints, SignsAreIndependent) {
  for (const char* text : {"(±1,±2)", "(+-1,+-2)", "(\\pm 1,\\pm 2)"}) {
    EXPECT_EQ(parse_jumps(text), (Points{{1, 2}, {1, -2}, {-1, 2}, {-1, -2}})) << text;
  }
}

TEST(ParsePoints, NamesTheCauseAndThePlace) {
  EXPECT_EQ(refusal("(1,2) (3,4,5)", parse_jumps), "frog.mixed_dimensions (3,4,5)");
  EXPECT_EQ(refusal("(1.5,2)", parse_jumps), "core.not_whole 1.5");
  EXPECT_EQ(refusal("(1,2) (3,4", parse_jumps), "core_tokens.unclosed (");
  EXPECT_EQ(refusal("(1 2)", parse_jumps), "core_tokens.expected 2");
  EXPECT_EQ(refusal("1 - 2", parse_jumps), "core_tokens.two_readings 1 - 2");
  EXPECT_EQ(refusal(" ", parse_jumps), "frog.no_points ");
}

TEST(ParseRegion, MeansWhatAPersonMeans) {
  const struct {
    const char* text;
    bool (*holds)(int x, int y);
  } cases[] = {
      {"|X| + 2|y| ≤ 5", [](int x, int y) { return abs(x) + 2 * abs(y) <= 5; }},
      {"||x|-3| + ||y|-3| <= 5/2", [](int x, int y) { return abs(abs(x) - 3) + abs(abs(y) - 3) <= 2; }},
      {"0 < x <= 2y <= 6", [](int x, int y) { return 0 < x && x <= 2 * y && y <= 3; }},
      {"-x^2 + 3(y-1)² > xy", [](int x, int y) { return -x * x + 3 * (y - 1) * (y - 1) > x * y; }},
      {"x > 0 o not y > 0, x != y", [](int x, int y) { return (x > 0 || y <= 0) && x != y; }},
      {"x >= 1 y y >= 2", [](int x, int y) { return x >= 1 && y >= 2; }},
      {"1 <= x, y < 4 or x, y = 0",
       [](int x, int y) { return (x >= 1 && y >= 1 && x < 4 && y < 4) || (x == 0 && y == 0); }},
      {"x/y - 1/2 >= 1/x",
       [](int x, int y) { return x * y != 0 && fraction(x, y) - fraction(1, 2) >= fraction(1, x); }},
      {"sqrt(x + 2) > y", [](int x, int y) { return x >= -2 && (y < 0 || x + 2 > y * y); }},
      {"$\\max(x_1, 0.5x2) \\geq \\min(2, \\lvert y \\rvert)$",
       [](int x, int y) { return std::max(2 * x, y) >= 2 * std::min(2, abs(y)); }},
  };
  for (const auto& [text, holds] : cases) {
    const Region region = parse_region(text);
    for (int x = -6; x <= 6; ++x) {
      for (int y = -6; y <= 6; ++y) {
        ASSERT_EQ(region.contains({x, y}), holds(x, y)) << text << " at " << x << "," << y;
      }
    }
  }
}

/// Holds a number as it is typed, and its value at a point.
struct Sample {
  std::string text;
  std::function<Rational(int, int)> at;
};

Sample random_number(Random& random, int depth) {
  const int a = random.between(-3, 3);
  const int b = random.between(-3, 3);
  const int c = random.between(1, 4);
  if (depth == 0) {
    return {"(" + std::to_string(a) + "x + " + std::to_string(b) + "y + 1)/" + std::to_string(c),
            [=](int x, int y) { return fraction(a * x + b * y + 1, c); }};
  }
  const Sample part = random_number(random, depth - 1);
  const auto at = part.at;
  switch (random.between(0, 4)) {
    case 0: return {"⌊" + part.text + "⌋", [=](int x, int y) { return Rational(round_down(at(x, y))); }};
    case 1: return {"⌈" + part.text + "⌉", [=](int x, int y) { return Rational(round_up(at(x, y))); }};
    case 2:
      return {"((" + part.text + ") mod " + std::to_string(c) + ")",
              [=](int x, int y) { return Rational(at(x, y) - c * round_down(at(x, y) / c)); }};
    case 3: return {"x - (" + part.text + ")", [=](int x, int y) { return Rational(x - at(x, y)); }};
    default: return {std::to_string(a) + "/" + std::to_string(c), [=](int, int) { return fraction(a, c); }};
  }
}

TEST(ParseRegion, RoundsAsTheDefinitionsSayAndShowsWhatItRead) {
  constexpr auto kSigns = std::to_array<const char*>({" < ", " <= ", " = ", " != ", " >= ", " > "});
  Random random(1);
  Budget budget;
  for (int trial = 0; trial < 300; ++trial) {
    const Sample left = random_number(random, random.between(1, 2));
    const Sample right = random_number(random, random.between(0, 1));
    const int sign = random.between(0, 5);
    const std::string text = left.text + kSigns.at(sign) + right.text + "; -3 <= x, y <= 3";
    const Region region = parse_region(text);
    const std::string shown = to_text(region_as_read(text, 2), Language::en);
    const Region again = parse_region(shown);
    int points = 0;
    for (int x = -3; x <= 3; ++x) {
      for (int y = -3; y <= 3; ++y) {
        const int order = cmp(left.at(x, y), right.at(x, y));
        const bool holds = std::array{order < 0, order <= 0, order == 0, order != 0, order >= 0, 0 < order}.at(sign);
        ASSERT_EQ(region.contains({x, y}), holds) << text << " at " << x << "," << y;
        ASSERT_EQ(again.contains({x, y}), holds) << shown << " at " << x << "," << y;
        points += holds ? 1 : 0;
      }
    }
    ASSERT_EQ(count({unit_steps(2), {0, 0}}, region, budget).points, points) << text;
  }
}

TEST(ParseRegion, NamesTheCauseAndThePlace) {
  const auto in_plane = [](std::string_view text) { return parse_region(text, 2); };
  EXPECT_EQ(refusal("|x|+|y <= 9", in_plane), "core_tokens.unclosed |");
  EXPECT_EQ(refusal("|x|+|z| <= 9", in_plane), "frog.variable_beyond z");
  EXPECT_EQ(refusal("0 < x y x < 9", in_plane), "frog.y_is_a_variable y");
  EXPECT_TRUE(parse_region("x y = 6, | 2 y | < 7").contains({2, 3}));
  EXPECT_EQ(refusal("x <= 1.000", in_plane), "core_tokens.two_readings 1.000");
  EXPECT_EQ(refusal("x+y", in_plane), "frog.no_comparison x+y");
  EXPECT_EQ(refusal("x < radio", in_plane), "frog.unknown_variable radio");
  EXPECT_EQ(refusal("x/0 < 2", in_plane), "frog.bad_divisor 0");
  EXPECT_EQ(refusal("2^x < 2", in_plane), "frog.bad_exponent x");
  EXPECT_EQ(refusal(std::string(5000, '(') + "x", in_plane), "core_tokens.too_deep (");
  EXPECT_THROW(parse_region("x < 10^10^10"), LimitReached);
}

}  // namespace
}  // namespace jugada::frog
