#include "jugada/core/number.hpp"

#include <gtest/gtest.h>

#include <array>
#include <string>

#include "jugada/core/error.hpp"
#include "jugada/core/number_list.hpp"
#include "jugada/core/random.hpp"

namespace jugada {
namespace {

TEST(ParseInteger, ReadsNumbersAsPeopleTypeThem) {
  for (const auto& [text, value] : {std::pair{"0", "0"},
                                    {"-5", "-5"},
                                    {"1_000_000", "1000000"},
                                    {"2.5e3", "2500"},
                                    {"2^64-1", "18446744073709551615"},
                                    {"3*10**5+1", "300001"},
                                    {"2^3^2", "512"},
                                    {"10^9 + 7", "1000000007"},
                                    {"$10^{3}$", "1000"},
                                    {"\\frac{1}{2} \\cdot 6", "3"},
                                    {"4\\frac12 * 2", "9"},
                                    {"(1 + 2)/3", "1"},
                                    {"[7/2] + ⌈7/2⌉", "7"},
                                    {"1,500", "1500"},
                                    {"12 345 678", "12345678"},
                                    {"1.000.000", "1000000"},
                                    {"2,5 * 2", "5"}}) {
    EXPECT_EQ(parse_integer(text).get_str(), value) << text;
  }
}

TEST(ParseInteger, RefusesWhatIsNoInteger) {
  for (const char* text :
       {"", "010", "1.5", "1e-1", "12a", "2^", "1__0", "0x10", "1.000", "1/0", "0^-1", "1 2", "1,2,3"}) {
    EXPECT_THROW(parse_integer(text), InputError) << text;
  }
}

TEST(ParseInteger, HoldsItsLimitOnDigits) {
  EXPECT_EQ(parse_integer("10^99999").get_str().size(), kMostDigits);
  for (const char* text : {"10^100000", "9^9^9^9", "1e99999999999999999999"}) {
    EXPECT_THROW(parse_integer(text), LimitReached) << text;
  }
}

TEST(ParseNaturals, TakesAnySeparatorAndPlacesAFault) {
  Budget budget;
  EXPECT_EQ(parse_naturals("\uFEFF1, 2\r\n3\u00A04", budget), (std::vector<Int>{1, 2, 3, 4}));
  try {
    parse_naturals("1 -2", budget);
    ADD_FAILURE();
  } catch (const InputError& error) {
    EXPECT_EQ(error.range, (SourceRange{2, 4}));
  }
}

TEST(ParseNaturals, ReadsInPiecesWhatOneListReadsWhole) {
  constexpr auto kItems = std::to_array<const char*>({"0", "7", "12", "250", "1000", "2^3", "10 - 3", "1 + 2", "1..3",
                                                      "2-5", "3 000", "1{,}500", "2*(3 + 4)", "1, 2, ..., 5"});
  constexpr auto kSeparators = std::to_array<const char*>({" ", ", ", ",", "\n", " y "});
  Random random(1);
  int accepted = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    std::string text;
    for (int left = random.between(1, 5); left > 0; --left) {
      text.append(text.empty() ? "" : kSeparators.at(random.next() % kSeparators.size()))
          .append(kItems.at(random.next() % kItems.size()));
    }
    const SourceRange all = SourceRange::between(0, text.size());
    std::vector<Int> expected;
    try {
      for (const Stretch& stretch : parse_list(text, all, Commas::plain)) {
        for (Int index = 0; index < stretch.size(); ++index) {
          expected.emplace_back(stretch.first + index * stretch.step);
        }
      }
    } catch (const InputError&) {
      continue;
    }
    Budget budget;
    ASSERT_EQ(parse_naturals(text, all, Commas::plain, budget), expected) << text;
    ++accepted;
  }
  EXPECT_GT(accepted, 1000);
}

TEST(Int, DividesAsTheDefinitionsSay) {
  for (int dividend = -9; dividend <= 9; ++dividend) {
    for (const int divisor : {-4, -1, 1, 3}) {
      const Rational exact = fraction(dividend, divisor);
      const Int down = floor_div(dividend, divisor);
      const Int up = ceil_div(dividend, divisor);
      EXPECT_TRUE(down <= exact && exact < down + 1 && up >= exact && exact > up - 1) << dividend << "/" << divisor;
      EXPECT_EQ(floor_mod(dividend, divisor), dividend - down * divisor);
    }
  }
}

TEST(Int, CrossesToMachineWordsAtTheirEdge) {
  EXPECT_EQ(to_int64(to_int(INT64_MAX)), INT64_MAX);
  EXPECT_EQ(to_int64(to_int(-INT64_MAX)), -INT64_MAX);
  EXPECT_EQ(to_int64(to_int(INT64_MAX) + 1), std::nullopt);
  EXPECT_EQ(to_int(INT64_MIN).get_str(), "-9223372036854775808");
}

}  // namespace
}  // namespace jugada
