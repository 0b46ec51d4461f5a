#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "jugada/core/int.hpp"
#include "jugada/core/random.hpp"
#include "outcome.hpp"

namespace jugada::commands {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

constexpr const char* kTetrahedron = "start 1; p -> q for q in neighbours(tetrahedron, p)";

json table_of(Words words, const std::string& let) {
  words.insert(words.end(), {"--json", "--let", let});
  const Outcome outcome = run_command(words);
  EXPECT_EQ(outcome.exit, 0) << outcome.output;
  return outcome.json();
}

/// Returns the status and the value of the last column's formula.
std::string formula_of(const Words& words, const std::string& let) {
  const json formulas = table_of(words, let).at("formulas");
  return formulas.empty() ? "none" : formulas.back().value("status", "") + ": " + formulas.back().value("value", "");
}

TEST(TableFormula, ProvesWalksOnFewPositionsFromAShortTable) {
  EXPECT_EQ(table_of({"frog", "paths", "--jumps", kTetrahedron, "--to", "1", "--exactly", "n"}, "n=6..7")["formulas"],
            json::parse(R"([{"column": "walks", "status": "proven", "kind": "power", "value": "(3^n + 3*(-1)^n)/4",
              "from": "1", "step": "1", "checked_to": "6", "period": null,
              "recurrence": {"coefficients": ["2", "3"], "first_values": ["0", "3"]}}])"));
  EXPECT_EQ(
      formula_of({"frog", "paths", "--jumps", kTetrahedron, "--closed", "--exactly", "n", "--probability"}, "n=1..2"),
      "proven: (1 + 3*(-1/3)^n)/4");
  // These are the domino tilings of a board of 3 by 2n, a column at a time.
  const std::string dominoes = "start {}; s -> (1..3) - s - v for v in {{}, {1, 2}, {2, 3}} if v <= (1..3) - s";
  EXPECT_EQ(formula_of({"frog", "paths", "--jumps", dominoes, "--closed", "--exactly", "2n"}, "n=1..3"),
            "proven: 4*a(n - 1) - a(n - 2)");
  EXPECT_EQ(formula_of({"frog", "paths", "--jumps", "1 -1", "--stay", "|x| <= 3", "--to", "0", "--exactly", "n"},
                       "n in {20, 22, 24}"),
            "proven: 4*a(n - 2) - 2*a(n - 4)");
  EXPECT_EQ(formula_of(
                {"frog", "count", "--jumps", "(±1,±2) (±2,±1)", "--stay", "0 <= x <= 7, 0 <= y <= 7", "--exactly", "n"},
                "n=1..8"),
            "proven: 32");
  EXPECT_EQ(formula_of({"frog", "reach", "--jumps", "x -> x ± 1; modulo 6", "--to", "1", "--exactly", "n"}, "n=1..3"),
            "proven: if n % 2 = 0 then no else yes");
}

TEST(TableFormula, OnlyGuessesWhereItHasNoTheorem) {
  EXPECT_EQ(formula_of({"frog", "paths", "--jumps", "(1,0) (0,1)", "--stay", "y <= x", "--to", "n,n"}, "n=1..8"),
            "observed: binomial(2*n, n)/(n + 1)");
  EXPECT_EQ(formula_of({"frog", "paths", "--jumps", "x -> 2x; 2x + 1", "--exactly", "n"}, "n=1..8"), "observed: 2^n");
  // In each of these the first rows mislead.
  const std::vector<Words> traps = {
      {"--jumps", "x -> 0; 0", "--exactly", "min(n, 30)"},
      {"--jumps", "x -> 0; 0 if n < 30", "--exactly", "n"},
      {"--jumps", "x -> 0; 0", "--exactly", "n", "--to", "floor(n/30)"},
      {"--jumps", "x -> 0; 0 if m < 30", "--exactly", "n", "--let", "n=1..8", "--let", "m=n"},
      {"--jumps", "x -> x + 1 weight 2 if 1/(30 - x) > 0", "--exactly", "n"}};
  for (Words trap : traps) {
    trap.insert(trap.begin(), {"frog", "paths"});
    const bool sets_both = trap.back() == "m=n";
    trap.resize(trap.size() - (sets_both ? 2 : 0));
    EXPECT_EQ(formula_of(trap, sets_both ? "m=n" : "n=1..8"), "observed: 2^n") << trap[3];
  }
  EXPECT_EQ(formula_of({"game", "solve", "n -> n - k for k in 1..n/2", "m"}, "m=1..40"),
            "observed: if m + 1 is power of 2 then second_player else first_player");
}

TEST(TableFormula, SaysNothingOfWhatDoesNotFit) {
  // On a long cycle the first rows are binomials, and the later ones are not.
  EXPECT_EQ(
      formula_of({"frog", "paths", "--jumps", "x -> x ± 1; modulo 100", "--to", "0", "--exactly", "n"}, "n=1..16"),
      "none");
  EXPECT_EQ(formula_of({"frog", "paths", "--jumps", "1 2", "--to", "n", "--mod", "1000"}, "n=1..12"), "none");
  EXPECT_EQ(formula_of({"frog", "paths", "--jumps", "(1,0) (0,1)", "--to", "m,n", "--let", "m=1..2"}, "n=1..9"),
            "none");
  EXPECT_THAT(run_command({"frog", "paths", "--jumps", "1 2", "--to", "n", "--let", "n=1..5"}).output,
              testing::EndsWith("8\n"));
}

TEST(TableFormula, OpensWithHowSureItIs) {
  EXPECT_THAT(run_command({"frog", "paths", "--jumps", "1 2", "--to", "n", "--let", "n=1..9", "--lang", "es"}).output,
              HasSubstr("55\n\nConjetura: se cumple hasta n = 9, pero no está demostrada."));
  const Words words = {"frog", "paths", "--jumps", kTetrahedron, "--closed", "--exactly", "n", "--explain"};
  const json formula = table_of(words, "n=1..4")["formulas"][0];
  EXPECT_EQ(formula["explanation_is_proof"], false);
  EXPECT_THAT(formula["explanation"][0].get<std::string>(), HasSubstr("computer calculation"));
  EXPECT_THAT(run_command({"frog", "paths", "--jumps", "1 2", "--to", "n", "--let", "n=1..9", "--page"}).output,
              testing::AllOf(HasSubstr(R"("formulas":[{)"), HasSubstr("Conjecture")));
}

TEST(TableFormula, ExplainsOneRowOfALongTableAndEachInJson) {
  Words words = {"frog", "paths", "--jumps", "1 2", "--to", "n", "--explain"};
  const json rows = table_of(words, "n=11..15")["table"];
  words.insert(words.end(), {"--let", "n=11..15"});
  EXPECT_THAT(run_command(words).output, testing::AllOf(HasSubstr("that of n = 15"), Not(HasSubstr(" to 11"))));
  words.resize(words.size() - 2);
  for (json row : rows) {
    const std::string n = row["let"]["n"];
    row.erase("let");
    EXPECT_EQ(row, table_of(words, "n=" + n));
  }
}

Words random_walk_question(Random& random) {
  const auto number = [&](int low, int high) { return std::to_string(random.between(low, high)); };
  const bool is_list = random.one_in(3);
  const std::string rule = "x -> " + number(1, 3) + "x + " + number(0, 3) + " weight " + number(1, 2) +
                           " cost 1/2; x + " + number(1, 3) + " if x != " + number(0, 6) + "; modulo " + number(5, 8);
  const std::string command =
      Words{"paths", "paths", "paths", "count", "reach", "expect"}[random.between(0, is_list ? 4 : 5)];
  Words words = {"frog", command, "--jumps", is_list ? number(1, 2) + " -" + number(1, 3) + " " + number(-1, 1) : rule};
  const auto maybe = [&](bool holds, const Words& more) {
    words.insert(words.end(), more.begin(), holds ? more.end() : more.begin());
    return holds;
  };
  maybe(is_list, {"--stay", "|x| <= " + number(2, 4)});
  maybe(!is_list && random.one_in(3), {"--from", "k for k in 0..1"});
  maybe(command != "expect" && random.one_in(3), {"--avoid", "2"});
  if (!maybe(command == "count", {"--region", "x >= " + number(0, 2)}) && !maybe(random.one_in(3), {"--closed"})) {
    maybe(true, {"--to", random.one_in(2) ? number(0, 4) : "x >= 3"});
  }
  maybe(command == "paths" && random.one_in(3), {"--first"});
  maybe(command == "paths" && random.one_in(2), {"--probability"});
  maybe(command == "expect" && random.one_in(2), random.one_in(2) ? Words{"--cost"} : Words{"--value", "x/3"});
  maybe(true, {command == "expect" || random.one_in(2) ? "--exactly" : "--at-most", random.one_in(3) ? "2n + 1" : "n"});
  return words;
}

/// A formula is compared with the rows that come so many steps after its start.
constexpr std::array<std::size_t, 6> kStepsCompared{0, 1, 2, 31, 60, 61};

std::string places_compared(const json& formula) {
  std::string steps;
  std::ranges::for_each(kStepsCompared, [&](std::size_t count) { steps += ", " + std::to_string(count); });
  return "n in {" + formula.value("from", "") + " + k*" + formula.value("step", "") + " for k in {" + steps.substr(2) +
         "}}";
}

Words column_of(const json& answer, const std::string& key) {
  Words values;
  for (const json& row : answer["table"]) {
    values.push_back(row[key].is_string() ? row[key].get<std::string>() : row[key] == true ? "1" : "0");
  }
  return values;
}

Words values_by_text(const json& formula) {
  const std::string rule = "let yes = 1; let no = 0; x -> " + formula.value("value", "") + "; allow fractions";
  return column_of(
      table_of({"frog", "expect", "--jumps", rule, "--exactly", "1 + 0n", "--value", "x"}, places_compared(formula)),
      "expected");
}

Words values_by_recurrence(const json& recurrence) {
  Words values = recurrence["first_values"];
  while (values.size() <= kStepsCompared.back()) {
    Rational next;
    auto earlier = values.rbegin();
    for (const std::string coefficient : recurrence["coefficients"]) {
      next += Rational(coefficient) * Rational(*earlier++);
    }
    values.push_back(next.get_str());
  }
  Words compared;
  std::ranges::for_each(kStepsCompared, [&](std::size_t count) { compared.push_back(values[count]); });
  return compared;
}

TEST(TableFormula, ProvenOnesMatchTheRowsFarPastTheTable) {
  const std::map<std::string, std::string> keys = {{"walks", "count"},
                                                   {"probability", "probability"},
                                                   {"points", "count"},
                                                   {"reaches", "reachable"},
                                                   {"expected", "expected"}};
  Random random(19);
  std::map<std::string, int> proven;
  for (int round = 0; round < 100; ++round) {
    const Words words = random_walk_question(random);
    SCOPED_TRACE(testing::PrintToString(words));
    const json formulas = table_of(words, random.one_in(3) ? "n in {11, 13, 15}" : "n=12..13")["formulas"];
    EXPECT_FALSE(formulas.empty());
    for (const json& formula : formulas) {
      ASSERT_EQ(formula["status"], "proven");
      ++proven[formula["column"]];
      const Words expected = column_of(table_of(words, places_compared(formula)), keys.at(formula["column"]));
      if (!formula["recurrence"].is_null()) {
        EXPECT_EQ(values_by_recurrence(formula["recurrence"]), expected);
      }
      if (formula.value("value", "").find("a(") == std::string::npos) {
        EXPECT_EQ(values_by_text(formula), expected) << formula["value"];
      }
    }
  }
  EXPECT_EQ(proven.size(), keys.size());
}

}  // namespace
}  // namespace jugada::commands
