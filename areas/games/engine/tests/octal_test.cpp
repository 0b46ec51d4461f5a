#include <gmock/gmock.h>

#include "octal/octal_values.hpp"
#include "plain_search.hpp"
#include "tables/octal_table.hpp"

namespace jugada::games {
namespace {

std::vector<Nimber> plain_values(const OctalCode& code, std::size_t size) {
  std::vector<Nimber> values;
  std::vector<std::size_t> seen(1 << 16, size);
  for (std::size_t heap = 0; heap < size; ++heap) {
    for (std::size_t taken = 0; taken < code.digits.size() && taken <= heap; ++taken) {
      const std::size_t rest = heap - taken;
      if ((code.digits[taken] & (rest == 0 ? OctalCode::kWhole : OctalCode::kLeave)) != 0) {
        seen[rest == 0 ? 0 : values[rest]] = heap;
      }
      const std::size_t parts =
          (code.digits[taken] & OctalCode::kSplit) == 0 ? 0 : (rest + (code.allows_halves ? 2 : 1)) / 2;
      for (std::size_t part = 1; part < parts; ++part) {
        seen[values[part] ^ values[rest - part]] = heap;
      }
    }
    values.push_back(
        static_cast<Nimber>(std::ranges::find_if(seen, [&](std::size_t last) { return last != heap; }) - seen.begin()));
  }
  return values;
}

std::vector<Simd> available_paths() {
  std::vector<Simd> paths = {Simd::portable, Simd::avx2, Simd::avx512};
  std::erase_if(paths, [](Simd simd) { return simd > best_simd(); });
  return paths;
}

/// Returns whether the solver ended in the sparse method.
bool expect_plain_values(Random& random, const std::string& rule, std::size_t size) {
  const OctalCode code = *parse_rules(rule).code;
  const std::vector<Nimber> expected = plain_values(code, size);
  bool is_sparse = false;
  for (const Simd simd : available_paths()) {
    Budget budget;
    Resources resources{.budget = budget, .simd = simd};
    OctalValues values(code, resources);
    while (values.values().size() < size) {
      values.grow(
          std::min<std::size_t>(size, values.values().size() + random.between(1, random.one_in(2) ? 70 : 5000)));
    }
    EXPECT_EQ(std::ranges::mismatch(expected, values.values()).in1 - expected.begin(), size)
        << rule << " on path " << static_cast<int>(simd);
    is_sparse = values.locality().has_value();
  }
  return is_sparse;
}

TEST(OctalValues, MatchTheDefinitionOnRandomCodesOnEveryPath) {
  Random random(1);
  int sparse = 0;
  for (int trial = 0; trial < 100; ++trial) {
    sparse += expect_plain_values(random, random_octal_code(random, trial % 10 == 0 ? 12 : 4), 4000) ? 1 : 0;
  }
  EXPECT_GT(sparse, 15);
  EXPECT_LT(sparse, 85);
}

TEST(OctalValues, MatchTheDefinitionThroughLateRareHeaps) {
  // They cover a mask with the parity and a move that changes it, several planes, and the ban on halves.
  Random random(2);
  for (const char* rule : {".127", ".16", ".376", ".6", ".106", "grundy"}) {
    EXPECT_TRUE(expect_plain_values(random, rule, rule == std::string("grundy") ? 40'000 : 24'000)) << rule;
  }
}

TEST(Kernels, MarkAndFindTheSameSplitsAsAPlainLoop) {
  Random random(3);
  for (int trial = 0; trial < 60; ++trial) {
    const int bound = 64 << trial % 7;
    std::vector<Nimber> values(random.between(2, 12 * bound));
    std::ranges::generate(values, [&] { return random.between(0, bound - 1) & ~(random.one_in(50) ? 0 : 5); });
    const Splits splits{values.data(), &values.back(), values.size() - 1};
    const std::size_t limit = 64 * random.between(1, bound / 64);
    const auto wanted =
        static_cast<Nimber>(splits[random.between(0, static_cast<int>(splits.count) - 1)] ^ (trial % 2));
    std::vector<std::uint8_t> expected(bound);
    std::size_t first = splits.count;
    for (std::size_t index = splits.count; index-- > 0;) {
      expected[splits[index]] = 1;
      first = splits[index] == wanted ? index : first;
    }
    expected.resize(limit);
    for (const Simd simd : available_paths()) {
      std::vector<std::uint8_t> seen(bound);
      kernels_for(simd).mark_splits(splits, seen.data(), limit);
      seen.resize(limit);
      ASSERT_EQ(seen, expected) << trial;
      ASSERT_EQ(kernels_for(simd).find_split(splits, wanted), first) << trial;
    }
  }
}

TEST(Kernels, FindAByteExactlyWhenAPlainLoopDoes) {
  Random random(4);
  for (int trial = 0; trial < 2000; ++trial) {
    std::vector<std::uint8_t> values(random.between(2, 600));
    std::ranges::generate(values, [&] { return random.between(0, 255); });
    const ByteSplits splits{values.data(), &values.back(), values.size() / 2};
    const auto wanted = static_cast<std::uint8_t>(random.between(0, 255));
    bool is_there = false;
    for (std::size_t index = 0; index < splits.count; ++index) {
      is_there = is_there || splits[index] == wanted;
    }
    for (const Simd simd : available_paths()) {
      ASSERT_EQ(kernels_for(simd).find_byte(splits, wanted) < splits.count, is_there) << trial;
    }
  }
}

TEST(OctalTable, ProvesBySparseWindowOnlyWhatGuyAndSmithConfirm) {
  Random random(4);
  std::vector<std::string> rules = {".127", ".16", ".56", ".156", ".356", ".644"};
  for (int trial = 0; trial < 150; ++trial) {
    rules.push_back(random_octal_code(random, 5));
  }
  int windows = 0;
  for (const std::string& rule : rules) {
    const OctalCode code = *parse_rules(rule).code;
    Budget budget;
    Resources resources{budget};
    OctalTable table(code, resources);
    table.cover(std::uint64_t{rule.front() == '.' ? 400'000U : 5000U});
    if (const std::optional<Period>& period = table.period()) {
      windows += period->proof->theorem == Theorem::sparse_window ? 1 : 0;
      OctalValues longer(code, resources);
      longer.grow(guy_smith_proof(code, *period).checked_to + 100);
      for (std::size_t heap = 0; heap < longer.values().size(); ++heap) {
        ASSERT_EQ(table.at(heap), longer.values()[heap]) << rule << " at " << heap;
      }
    }
  }
  EXPECT_GE(windows, 6);
}

}  // namespace
}  // namespace jugada::games
