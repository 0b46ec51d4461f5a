#include "jugada/karel_judge/score.hpp"

#include <gtest/gtest.h>

namespace jugada::karel {
namespace {

using enum Verdict;

Package weighted(const Rational& first, const Rational& last) {
  return {.cases = {{"a.1", first}, {"a.2", 0}, {"b", last}}, .groups = {{"a", 0, 2}, {"b", 2, 3}}};
}

std::string scored(const Package& package, const std::vector<Mark>& marks) {
  const Score score = score_of(package, marks);
  return std::string(name_of(score.verdict)) + " " + score.points.get_str();
}

TEST(Score, FollowsOmegaUp) {
  const Mark right{accepted, 1};
  Package package = weighted(40, 60);
  EXPECT_EQ(scored(package, {right, right, right}), "AC 100");
  EXPECT_EQ(scored(package, {right, {wrong}, right}), "PA 60");
  EXPECT_EQ(scored(package, {right, right, {time_limit}}), "TLE 40");
  EXPECT_EQ(scored(package, {{time_limit}, {runtime_error}, right}), "RTE 60");
  EXPECT_EQ(scored(package, {right, {wrong}, {wrong}}), "WA 0");
  const std::vector<Mark> partly = {{partial, Rational(1, 2)}, {partial, Rational(1, 5)}, right};
  EXPECT_EQ(scored(package, partly), "PA 80");
  package.rules.takes_least_fraction = true;
  EXPECT_EQ(scored(package, partly), "PA 68");
  EXPECT_EQ(scored(weighted(1, 2), {right, right, {wrong}}), "PA 100/3");
  EXPECT_EQ(scored(weighted(0, 0), {right, right, right}), "AC 100");
  EXPECT_EQ(scored(weighted(0, 0), {right, right, {wrong}}), "WA 0");
}

TEST(Score, ReadsDecimalsAsOmegaUpDoes) {
  EXPECT_EQ(to_fraction(0.25), Rational(1, 4));
  EXPECT_EQ(to_fraction(1.0 / 7), Rational(1, 7));
  EXPECT_EQ(to_fraction(1.0 / 11), Rational(93, 1024));
}

TEST(Score, IsNeverRoundedToAllOrNothing) {
  EXPECT_EQ(rounded_text(Rational(275, 7)), "39.29");
  EXPECT_EQ(rounded_text(Rational(99'999, 1000)), "99.99");
  EXPECT_EQ(rounded_text(Rational(1, 1000)), "0.01");
}

}  // namespace
}  // namespace jugada::karel
