#include <gmock/gmock.h>

#include <set>

#include "outcome.hpp"

namespace jugada::commands {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

std::string world(int height, const std::string& extra = "<despliega tipo='POSICION'/>") {
  return "<ejecucion><mundo ancho='1' alto='" + std::to_string(height) + "'/>" + extra + "</ejecucion>";
}
std::string program(const std::string& body) { return "class program { program() {\n" + body + "\n} }"; }

/// Karel has to walk to the wall. `two.kj` passes group `a` only.
Files package(const Files& changes = {}) {
  Files files = {
      {"p/cases/a.1.in", world(3)},
      {"p/cases/b.1.in", world(4)},
      {"p/cases/b.2.in", world(5)},
      {"p/testplan", "a.1 40\nb.1 60\nb.2 0\n"},
      {"p/solutions/solution.kj", program("while (frontIsClear) move();")},
      {"p/tests/tests.json", R"({"solutions": [{"filename": "../solutions/solution.kj", "verdict": "AC"}]})"},
      {"two.kj", program("move(); move();")}};
  for (const auto& [path, contents] : changes) {
    files[path] = contents;
  }
  std::erase_if(files, [](const auto& file) { return file.second.empty(); });
  return files;
}

Outcome karel(std::vector<std::string> words, const Files& files) {
  words.insert(words.begin(), "karel");
  return run_command(words, "", files);
}

std::string tests_json(const std::string& entry, const std::string& more = "") {
  return R"({"solutions": [{"filename": "../solutions/solution.kj", "verdict": "AC"})" + entry + "]" + more + "}";
}

TEST(Judge, SaysWhyEachGroupFails) {
  const Files files = package({{"crash.kj", program("iterate (3) move();")},
                               {"slow.kj", program("while (frontIsClear) ;")},
                               {"bad.kj", program("mvoe();")}});
  const json answer = karel({"judge", "p", "two.kj", "crash.kj", "slow.kj", "bad.kj", "--json"}, files).json();
  EXPECT_EQ(answer["reference"], "solutions/solution.kj");
  const json& results = answer["results"];
  EXPECT_EQ(results[0]["verdict"], "PA");
  EXPECT_EQ(results[0]["score_exact"], "40");
  EXPECT_EQ(results[0]["groups"][1]["cases"][0]["differences"],
            json::parse(R"([{"what": "position", "expected": [1, 4], "actual": [1, 3]}])"));
  EXPECT_EQ(results[1]["verdict"], "RTE");
  EXPECT_EQ(results[1]["groups"][0]["cases"][0]["line"], 2);
  EXPECT_EQ(results[2]["verdict"], "TLE");
  EXPECT_EQ(results[3]["compile_errors"][0]["line"], 2);
  EXPECT_THAT(
      karel({"judge", "p", "crash.kj"}, files).output,
      AllOf(HasSubstr("\ncrash.kj: RTE"), HasSubstr("Case a.1"), HasSubstr("(1,3), on line 2: “iterate (3) move();”")));
}

TEST(Judge, HoldsAProgramToThePackagesDialect) {
  const Files files = package({{"new.kj", program("while (frontIsClear) { move(); continue; }")}});
  EXPECT_THAT(karel({"judge", "p", "new.kj"}, files).output,
              AllOf(HasSubstr("new.kj: CE"), HasSubstr("Line 2"), HasSubstr("The rekarel dialect accepts")));
  EXPECT_THAT(karel({"judge", "p", "new.kj", "--dialect", "rekarel"}, files).output, HasSubstr("new.kj: AC"));
}

TEST(Judge, SaysThatACaseIsNamedWithoutItsExtension) {
  EXPECT_THAT(karel({"judge", "p", "two.kj"}, package({{"p/testplan", "a.1.in 40"}})).errors, HasSubstr("write “a.1”"));
}

TEST(Judge, JudgesTheOthersWhenOneSolutionCannotBeRead) {
  const Outcome outcome = karel({"judge", "p", "absent.kj", "two.kj"}, package());
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.output, HasSubstr("two.kj: PA"));
  EXPECT_THAT(outcome.errors, HasSubstr("absent.kj"));
}

TEST(Judge, KeepsNamesTextInASpreadsheet) {
  const std::string source = program("move(); move();");
  const Files files = package({{"=1+1", source}, {"@a, \"b\"", source}, {"-3", "?"}});
  EXPECT_EQ(karel({"judge", "p", "=1+1", "@a, \"b\"", "-3", "--csv"}, files).output,
            "solution,verdict,score,a,b\n'=1+1,PA,40,40,0\n\"'@a, \"\"b\"\"\",PA,40,40,0\n'-3,CE,0,0,0\n");
}

TEST(Judge, NamesTheFileOfABadPackage) {
  const std::vector<std::pair<Files, std::string>> defects = {
      {{{"p/cases/b.1.in", "<ejecucion>\n<mundo ancho='x' alto='1'/></ejecucion>"}}, "p/cases/b.1.in:2:"},
      {{{"p/cases/b.1.in", ""}}, "p/testplan:2:"},
      {{{"p/settings.json", "{\n\"a\" 1}"}}, "p/settings.json:2:"},
      {{{"p/solutions/solution.kj", program("pickbeeper();")}}, "p/solutions/solution.kj:2:"},
      {{{"p/solutions/solution.kj", ""}}, "p/cases/a.1.out:"},
      {{{"p/validator.py", "print(1)"}}, "p/validator.py:"},  // This host has no Python.
  };
  for (const auto& [changes, place] : defects) {
    const Outcome outcome = karel({"judge", "p", "two.kj"}, package(changes));
    EXPECT_EQ(outcome.exit, 2) << place;
    EXPECT_THAT(outcome.errors, StartsWith(place));
  }
}

TEST(Judge, TakesWeightsAndLimitsFromTheSettings) {
  const auto first_line = [](const std::string& settings) {
    return karel({"judge", "p", "two.kj"}, package({{"p/settings.json", settings}})).output;
  };
  EXPECT_THAT(first_line(R"({"Cases": [{"name": "x", "cases": [{"name": "a.1", "weight": 3}]},
                                       {"name": "y", "cases": [{"name": "b.1", "weight": 1}]}]})"),
              HasSubstr("75 of 100"));
  EXPECT_THAT(first_line(R"({"limits": {"OutputLimit": 10}})"), HasSubstr("OLE"));
}

std::set<std::string> findings(const Files& changes) {
  const json answer = karel({"check", "p", "--json"}, package(changes)).json();
  std::set<std::string> codes;
  for (const json& finding : answer["packages"][0]["findings"]) {
    codes.insert(finding["code"].get<std::string>());
  }
  return codes;
}

TEST(Check, FindsEachDefectAndNothingElse) {
  const std::string tests = "p/tests/tests.json";
  const std::string two = R"(, {"filename": "../../two.kj")";
  const std::string right = run_command({"karel", "run", "p/solutions/solution.kj"}, world(3), package()).output;
  const auto with = [&](const std::string& from, const std::string& to) {
    return std::string(right).replace(right.find(from), from.size(), to);
  };
  const std::string limit = "<despliega tipo='POSICION'/><condiciones instruccionesMaximasAEjecutar='15'/>";
  const std::vector<std::pair<std::set<std::string>, Files>> defects = {
      {{}, {{"p/cases/a.1.out", right}, {tests, tests_json(two + R"(, "score_range": [0.4, 0.4]})")}}},
      {{"bad_package"}, {{"p/cases/a.1.in", "?"}}},
      {{"expectation_failed"}, {{tests, tests_json(two + R"(, "verdict": "AC"})")}}},
      {{"expectation_failed"}, {{tests, tests_json(two + R"(, "score_range": [0.5, 1]})")}}},
      {{"missing_file"}, {{tests, tests_json(R"(, {"filename": "x.kp"})")}}},
      {{"unknown_key"}, {{tests, tests_json(two + R"(, "veredict": "AC"})")}}},
      {{"case_not_in_testplan"}, {{"p/cases/c.in", world(6)}}},
      {{"max_score"}, {{tests, tests_json("", R"(, "max_score": 90)")}}},
      {{"stale_out", "expectation_failed"}, {{"p/cases/a.1.out", with("y=\"3\"", "y=\"2\"")}}},
      {{"out_format", "expectation_failed"}, {{"p/cases/a.1.out", with("\"/>", "\" />")}}},
      {{"nothing_judged"}, {{"p/cases/b.2.in", world(5, "<despliega tipo='MUNDO'/>")}}},
      {{"dialect_differs", "expectation_failed"},
       {{"p/solutions/solution.kj", program("while (frontIsClear) move(); {}")}}},
      {{"unused_file"}, {{"p/cases/c.out", right}}},
      {{"nobody_scores", "expectation_failed"}, {{"p/settings.json", R"({"limits": {"OutputLimit": 10}})"}}},
      {{"validator_unused"}, {{"p/validator.py", "?"}, {"p/settings.json", R"({"validator": {"name": "token"}})"}}},
      {{"ignored_element"}, {{"p/cases/b.2.in", world(5, "<despliega tipo='POSICION'/><comando nombre='SALTA'/>")}}},
      {{"duplicate_case"}, {{"p/cases/b.2.in", world(4)}}},
      {{"duplicate_entry"}, {{"p/testplan", "a.1 1\na.1 40\nb.1 60\nb.2 0"}}},
      {{"duplicate_entry"}, {{tests, tests_json(two + "}" + two + "}")}}},
      {{"untested_solution"}, {{"p/solutions/other.kj", program("move();")}}},
      {{"fractional_score"}, {{"p/testplan", "a.1 1\nb.1 2\nb.2 0"}, {tests, tests_json(two + "}")}}},
      {{"free_points"}, {{"p/cases/a.1.in", world(1)}}},
      {{"tight_limit"}, {{"p/cases/b.2.in", world(5, limit)}}},
      {{"dialect_differs"},
       {{"two.kj", "class program { void int() { move(); } program() { int(); } }"}, {tests, tests_json(two + "}")}}},
      {{"legacy_layout"}, {{tests, tests_json(two + R"(, "score": 40})")}}},
  };
  for (const auto& [codes, changes] : defects) {
    EXPECT_EQ(findings(changes), codes);
  }
}

TEST(Check, SearchesAFolderAndGoesOnPastABadPackage) {
  const Files files = package({{"2020/q/cases/a.in", world(2)}, {"2020/c++/cases/a.in", "1 2\n"}});
  const Outcome outcome = karel({"check", ".", "--json"}, files);
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.json()["failed"], 1);
  EXPECT_EQ(outcome.json()["passed"], 1);
  EXPECT_EQ(karel({"check", ".", "--strict"}, files).exit, 1);
  EXPECT_EQ(karel({"check", "p/solutions"}, files).exit, 2);
}

TEST(Pack, MakesAZipThatJudgesTheSameWithNoReference) {
  const Outcome packed = karel({"pack", "p"}, package());
  Files expected = package({{"p.zip", packed.files.at("p.zip")}});
  EXPECT_EQ(packed.files, expected);
  const json answer = karel({"judge", "p.zip", "two.kj", "--json"}, packed.files).json();
  EXPECT_EQ(answer["reference"], nullptr);
  EXPECT_EQ(answer["results"], karel({"judge", "p", "two.kj", "--json"}, packed.files).json()["results"]);
}

TEST(Pack, NamesTheCasesSoThatTheSiteRebuildsTheGroups) {
  const Files files = package({{"p/settings.json", R"({"cases": [
      {"name": "x", "cases": [{"name": "a.1", "weight": 1}]},
      {"name": "y", "cases": [{"name": "a.1", "weight": 1}, {"name": "b.1", "weight": 1}, {"name": "b.2", "weight": 1}]}]})"}});
  const Files packed = karel({"pack", "p"}, files).files;
  for (const char* path : {"p", "p.zip"}) {
    EXPECT_EQ(karel({"judge", path, "two.kj", "--csv"}, packed).output,
              "solution,verdict,score,x,y\ntwo.kj,PA,25,25,0\n");
  }
  EXPECT_THAT(karel({"judge", "p.zip", "two.kj"}, packed).output, HasSubstr("the weights of testplan"));
}

TEST(Pack, KeepsTheDialectOfItsWorlds) {
  const Files files =
      package({{"p/cases/a.1.in", world(3, "<despliega tipo='POSICION'/><condiciones llamadaMaxima='5'/>")}});
  EXPECT_EQ(karel({"judge", "p.zip", "two.kj", "--json"}, karel({"pack", "p"}, files).files).json()["dialect"],
            "rekarel");
}

TEST(Pack, RefusesToJoinTwoGroupsOrToReplaceTheReference) {
  const Files spaced = package({{"p/testplan", ""}, {"p/cases/c d.in", world(6)}, {"p/cases/c_d.2.in", world(7)}});
  EXPECT_EQ(karel({"pack", "p"}, spaced).exit, 2);
  const Files files = package({{"r.kj", program("while (frontIsClear) move();")}});
  EXPECT_EQ(karel({"pack", "p", "--reference", "r.kj", "-o", "r.kj"}, files).files, files);
}

TEST(Pack, WritesNothingAfterAnErrorOrIntoThePackage) {
  const Files files = package({{"p/cases/c.in", world(6)}});
  for (const Outcome& outcome : {karel({"pack", "p"}, files), karel({"pack", "p", "-o", "p/a.zip"}, package())}) {
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_FALSE(outcome.files.contains("p.zip") || outcome.files.contains("p/a.zip"));
  }
}

}  // namespace
}  // namespace jugada::commands
