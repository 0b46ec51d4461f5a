#include "jugada/games/sequence.hpp"

#include <gmock/gmock.h>

#include <tuple>

#include "jugada/core/error.hpp"
#include "notation/tree.hpp"
#include "plain_search.hpp"

namespace jugada::games {
namespace {

using Shape = std::optional<std::tuple<std::uint64_t, std::uint64_t, std::uint64_t>>;

Shape shape_of(const std::optional<Period>& period) {
  return period ? Shape({period->preperiod, period->period, period->saltus}) : std::nullopt;
}

/// Tries each period in turn, and each start.
Shape plainly_observed(const std::vector<std::uint32_t>& table, bool allows_saltus) {
  const std::size_t size = table.size();
  for (std::size_t period = 1; 3 * period <= size; ++period) {
    const std::int64_t saltus = allows_saltus ? std::int64_t{table[size - 1]} - table[size - 1 - period] : 0;
    std::size_t start = size - period;
    while (start > 0 && table[start - 1] + saltus == table[start - 1 + period]) {
      --start;
    }
    if (saltus >= 0 && 2 * start <= size && size - start >= 3 * period) {
      return {{start, period, saltus}};
    }
  }
  return std::nullopt;
}

std::vector<std::uint32_t> losing_of(const Sequence& sequence) {
  std::vector<std::uint32_t> losing;
  losing.reserve(sequence.outcomes.size());
  for (const Outcome outcome : sequence.outcomes) {
    losing.push_back(outcome == Outcome::loss ? 1 : 0);
  }
  return losing;
}

Sequence table_of(const std::string& rule, Play play, int last, bool must_prove = false) {
  Budget budget;
  Resources resources{budget};
  return tabulate(parse_rules(rule), play, last, must_prove, resources);
}

TEST(Sequence, MatchesPlainSearchAndObservesByTheDefinition) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const std::string rule =
        pick(random, {random_octal_code(random, 3), random_subtraction_set(random), random_window_rule(random),
                      std::string("n -> m for m in 0..n-1; [a, n - a] for a in 1..n/2")});
    const Rules rules = parse_rules(rule);
    const Play play = random.one_in(3) ? Play::misere : Play::normal;
    const int last = random.between(0, play == Play::misere && !rule.starts_with("sub") ? 11 : 70);
    SCOPED_TRACE(describe(rule, rules, play, {{last}}));
    const Sequence sequence = table_of(rule, play, last);
    PlainSearch plain(rules, play);
    for (int heap = 0; heap <= last; ++heap) {
      const Position position = {complete_heap(rules, {heap})};
      if (play == Play::normal) {
        ASSERT_EQ(sequence.values.at(heap), plain.value(position));
      } else {
        ASSERT_EQ(sequence.outcomes.at(heap), plain.outcome(position));
      }
    }
    if (!sequence.losing_period || !sequence.losing_period->proof) {
      ASSERT_EQ(shape_of(sequence.values_period), plainly_observed(sequence.values, true));
      ASSERT_EQ(shape_of(sequence.losing_period), plainly_observed(losing_of(sequence), false));
    }
  }
}

TEST(Sequence, ProvesTheLeastPeriodExactlyWhenTheTableIsLongEnough) {
  Random random(2);
  int proofs = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const std::string rule =
        pick(random, {random_octal_code(random, 2), random_subtraction_set(random), random_window_rule(random)});
    const Play play = rule[1] != '.' && random.one_in(2) ? Play::misere : Play::normal;
    SCOPED_TRACE(rule + (play == Play::misere ? " misere" : ""));
    const Sequence sequence = table_of(rule, play, 400, rule[1] != '.');
    if (!sequence.losing_period || !sequence.losing_period->proof) {
      continue;
    }
    ++proofs;
    const auto needed = static_cast<int>(sequence.losing_period->proof->checked_to);
    EXPECT_TRUE(table_of(rule, play, needed).losing_period->proof);
    const std::optional<Period> sooner = table_of(rule, play, needed - 1).losing_period;
    EXPECT_FALSE(sooner && sooner->proof);

    // A guard on n changes no move, and leaves the rule with no theorem: this table is searched heap by heap.
    const Rules rules = parse_rules(rule);
    const Sequence longer =
        table_of(rules.tree->text + (rules.has_tuples() ? "; (0, 0)" : "; 0") + " if n < 0", play, 4 * needed);
    ASSERT_FALSE(longer.losing_period->proof);
    ASSERT_EQ(shape_of(sequence.values_period), shape_of(longer.values_period));
    ASSERT_EQ(shape_of(sequence.losing_period), shape_of(longer.losing_period));
    ASSERT_EQ(sequence.residues, longer.residues);
  }
  EXPECT_GT(proofs, 100);
}

TEST(Sequence, RefusesToProveWithoutATheorem) {
  for (const char* rule : {"grundy", "fibonacci", "n -> n - 1; n / 2 if n > 0", "n -> n - 1; n - 0"}) {
    EXPECT_THROW(table_of(rule, Play::normal, 10, true), LimitReached) << rule;
  }
  EXPECT_THROW(table_of("kayles", Play::misere, 10, true), LimitReached);
  EXPECT_THROW(table_of("wythoff", Play::normal, 10), InputError);
}

}  // namespace
}  // namespace jugada::games
