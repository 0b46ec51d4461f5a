#include "jugada/core/number.hpp"

#include <gtest/gtest.h>

#include "jugada/core/error.hpp"

namespace jugada {
namespace {

TEST(ParseInteger, ReadsNumbersAsPeopleTypeThem) {
  for (const auto& [text, value] : {std::pair{"0", "0"},
                                    {"-5", "-5"},
                                    {"1_000_000", "1000000"},
                                    {"2.5e3", "2500"},
                                    {"2^64-1", "18446744073709551615"},
                                    {"3*10**5+1", "300001"},
                                    {"2^3^2", "512"}}) {
    EXPECT_EQ(parse_integer(text).get_str(), value) << text;
  }
}

TEST(ParseInteger, RefusesWhatIsNoInteger) {
  for (const char* text : {"", "010", "1.5", "1e-1", "12a", "2^", "1__0", "0x10"}) {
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
