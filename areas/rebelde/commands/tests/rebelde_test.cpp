#include <gmock/gmock.h>

#include <iterator>
#include <sstream>
#include <string>
#include <tuple>

#include "jugada/core/random.hpp"
#include "outcome.hpp"

namespace jugada::commands {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

constexpr const char* kExample = "04440\n21114\n13111\n14331\n14410\n";

TEST(RebeldeSolve, GivesThePathAndItsChanges) {
  EXPECT_EQ(run_command({"rebelde", "solve", "-", "--changes", "2", "--json"}, "20\n12").json(), json::parse(R"({
    "width": 2, "height": 2, "n": 2, "found": true, "exit": [2, 2], "path": [[1, 1], [2, 1], [2, 2]],
    "changes": [{"at": [1, 1], "arrow": "north", "move": "east"}, {"at": [2, 1], "arrow": "east", "move": "north"}]})"));
}

TEST(RebeldeSolve, ProvesItsNo) {
  const Outcome outcome =
      run_command({"rebelde", "solve", "-", "--changes", "2", "--exit", "(5, 1)", "--json"}, kExample);
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.json(), json::parse(R"({"width": 5, "height": 5, "n": 2, "found": false,
    "proofs": [{"exit": [5, 1], "kind": "below_minimum", "minimum": 4}]})"));
}

TEST(RebeldeSolve, TakesAnyNumberOfChanges) {
  const json answer = run_command({"rebelde", "solve", "-", "--changes", "10^30", "--json"}, kExample).json();
  EXPECT_EQ(answer["n"], "1" + std::string(30, '0'));
  EXPECT_EQ(answer["proofs"][0]["kind"], "above_bound");
}

TEST(RebeldeSolve, ReadsNFromAWorld) {
  const std::string world = project_file("examples/rebelde.in");
  const json answer = run_command({"rebelde", "solve", "-", "--json"}, world).json();
  EXPECT_EQ(answer["n"], 2);
  EXPECT_EQ(answer["world_exit"], json({1, 6}));
  EXPECT_EQ(run_command({"rebelde", "exits", "-", "--changes", "3", "--json"}, world).json()["exits"],
            json::parse("[[1, 5], [5, 5]]"));
}

TEST(RebeldeExits, ExplainsEachExitInBothLanguages) {
  const std::string grid = project_file("examples/rebelde.txt");
  const std::string english = run_command({"rebelde", "exits", "-", "--changes", "2"}, grid).output;
  EXPECT_THAT(english, HasSubstr("one exit is reached: (1,5)"));
  EXPECT_THAT(english, HasSubstr("The exit (5,5) needs at least 3 changes."));
  EXPECT_THAT(run_command({"rebelde", "salidas", "-", "--changes", "2", "--lang", "es"}, grid).output,
              HasSubstr("La salida (5,1) necesita al menos 4 cambios."));
}

TEST(RebeldeInput, NamesTheCauseAndThePlace) {
  const auto complaint = [](const std::string& maze, std::vector<std::string> words) {
    words.insert(words.begin(), {"rebelde", "solve", "-"});
    const Outcome outcome = run_command(words, maze);
    EXPECT_EQ(outcome.exit, 2);
    return outcome.errors;
  };
  EXPECT_THAT(complaint("120\n\n15", {"--changes", "1"}), HasSubstr("<stdin>:3: “5” is not a cell"));
  EXPECT_THAT(complaint(kExample, {}), HasSubstr("with --changes N"));
  EXPECT_THAT(complaint(kExample, {"--changes", "-1"}), HasSubstr("from 0 up"));
  EXPECT_THAT(complaint(kExample, {"--changes", "1.5"}), HasSubstr("--changes"));
  EXPECT_THAT(complaint(kExample, {"--changes", "1", "--exit", "2,2"}), HasSubstr("(2,2) is not an exit"));
  EXPECT_THAT(complaint(kExample, {"--changes", "1", "--exit", "6,1"}), HasSubstr("outside the maze"));
  EXPECT_THAT(complaint(kExample, {"--changes", "1", "--exit", "5"}), HasSubstr("two numbers"));
  EXPECT_THAT(complaint("<ejecucion>\n<mundos>", {}), HasSubstr("<stdin>:2:"));
}

TEST(RebeldeSolve, LeavesAnExitUndecidedAtTheTimeout) {
  const std::string grid =
      run_command({"rebelde", "generate", "--size", "50x50", "--exits", "3", "--seed", "1", "--format", "grid"}).output;
  const Outcome outcome =
      run_command({"rebelde", "solve", "-", "--changes", "2465", "--timeout", "0.05", "--json"}, grid);
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_EQ(outcome.json().at("found"), nullptr);
  EXPECT_EQ(outcome.json().at("undecided").size(), 3);
}

TEST(RebeldeCount, GivesDecimalStringsByExitAndByChanges) {
  EXPECT_EQ(run_command({"rebelde", "count", "-", "--json"}, "20\n12").json(), json::parse(R"({
    "width": 2, "height": 2, "total": "2", "by_changes": {"0": "1", "2": "1"},
    "by_exit": [{"exit": [2, 2], "total": "2", "by_changes": {"0": "1", "2": "1"}}]})"));
  EXPECT_EQ(run_command({"rebelde", "count", "-", "--changes", "1", "--json"}, "20\n12").json(), json::parse(R"({
    "width": 2, "height": 2, "n": 1, "total": "0", "by_changes": {},
    "by_exit": [{"exit": [2, 2], "total": "0", "by_changes": {}}]})"));
}

TEST(RebeldeCount, CoversEveryNOfAWorldUnlessOneIsPicked) {
  const std::string world = project_file("examples/rebelde.in");
  EXPECT_THAT(run_command({"rebelde", "count", "-"}, world).output, HasSubstr("In all, 8218 paths get out."));
  EXPECT_THAT(run_command({"rebelde", "cuenta", "-", "--changes", "2", "--lang", "es"}, world).output,
              HasSubstr("Hay 5 caminos que salen con exactamente 2 cambios."));
}

std::string result_of(const std::string& ending, const std::string& robot) {
  return "<resultados>\n<programas><programa resultadoEjecucion='" + ending + "'>\n" + robot +
         "</programa></programas></resultados>";
}

Outcome check_result(const std::string& result, const std::string& option = "--json") {
  return run_command({"rebelde", "check", "-", "--result", "run.out", option}, project_file("examples/rebelde.in"),
                     {{"run.out", result}});
}

TEST(RebeldeCheck, CallsTheSolversPathAnExample) {
  const std::string text = check_result(result_of("FIN PROGRAMA", "<karel x='1' y='6'/>"), "--lang=en").output;
  EXPECT_THAT(text, HasSubstr("Example path: (1,1)"));
  EXPECT_LT(text.find("Right:"), text.find("does not come from your program"));
}

TEST(RebeldeCheck, GivesTheFirstReasonThatApplies) {
  for (const auto& [ending, robot, reason, words] : {
           std::tuple{"FIN PROGRAMA", "<karel x='1' y='6'/>", "ok", "Right: Karel turned off on (1,5)"},
           {"FIN PROGRAMA", "<karel x='5' y='6'/>", "wrong_changes", "needs at least 3 changes"},
           {"FIN PROGRAMA", "<karel x='1' y='5'/>", "not_an_exit", "(1,4), which has an arrow"},
           {"FIN PROGRAMA", "<karel x='1' y='1'/>", "outside_maze", "outside the maze"},
           {"STACK OVERFLOW", "<karel x='1' y='6'/>", "runtime_error", "STACK OVERFLOW"},
           {"ALGO NUEVO", "", "runtime_error", "ALGO NUEVO"},
       }) {
    const json verdict = check_result(result_of(ending, robot)).json();
    EXPECT_EQ(verdict.at("reason"), reason);
    EXPECT_EQ(verdict.at("valid"), verdict.contains("path")) << reason;
    EXPECT_EQ(verdict.contains("proof"), verdict.at("reason") == "wrong_changes");
    EXPECT_THAT(check_result(result_of(ending, robot), "--format=text").output, HasSubstr(words));
  }
}

TEST(RebeldeCheck, TakesMazeCoordinatesForAGrid) {
  EXPECT_EQ(run_command({"rebelde", "check", "-", "--changes", "2", "--at", "1,5", "--json"}, kExample).json()["valid"],
            true);
  EXPECT_EQ(
      run_command({"rebelde", "check", "-", "--changes", "2", "--at", "1,10^30", "--json"}, kExample).json()["reason"],
      "outside_maze");
  EXPECT_THAT(run_command({"rebelde", "check", "-", "--changes", "2"}, kExample).errors, HasSubstr("--at X,Y"));
}

TEST(RebeldeCheck, RefusesAResultThatDoesNotSayWhereKarelIs) {
  for (const auto& [result, words] : {
           std::pair<std::string, std::string>{"hola", "no <resultados> element"},
           {"<resultados>\n<a></b>", "run.out:2: The XML of the result is malformed"},
           {"<resultados/>", "does not say how the program ended"},
           {result_of("FIN PROGRAMA", "<karel direccion='SUR'/>"), "run.out:2: The result does not have Karel's"},
           {result_of("FIN PROGRAMA", "<karel x='1' y='seis'/>"), "run.out:3: The attributes x and y"},
       }) {
    const Outcome outcome = check_result(result);
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(words));
  }
}

Outcome generate(const std::string& options, const Files& files = {}) {
  std::vector<std::string> words{"rebelde", "generate"};
  std::istringstream stream(options);
  words.insert(words.end(), std::istream_iterator<std::string>(stream), {});
  return run_command(words, "", files);
}

TEST(RebeldeGenerate, PrintsAWorldThatCanBeSolvedOrItsGrid) {
  const std::string options = "--size 6x5 --exits 3 --seed 2010";
  EXPECT_EQ(generate(options + " --format grid").output, "201122\n213421\n243132\n032222\n141202\n");
  EXPECT_EQ(run_command({"rebelde", "solve", "-", "--json"}, generate(options).output).json()["found"], true);
  const std::string unsolvable = generate(options + " --changes 99").output;
  EXPECT_EQ(run_command({"rebelde", "solve", "-", "--json"}, unsolvable).json()["n"], 99);
  EXPECT_EQ(generate("--size 2x1 --exits 1 --seed 2^64-1 --style north --format grid").output, "10\n");
}

TEST(RebeldeGenerate, NamesTheOptionThatIsWrong) {
  for (const auto& [options, words] : {
           std::pair{"--size 3x3 --exits 9 --seed 1", "from 1 to 8"},
           {"--size 3x3 --exits 0 --seed 1", "--exits"},
           {"--size 3x3 --exits 1 --seed 2^64", "from 0 to 18446744073709551615"},
           {"--size 3x3 --exits 1 --seed -1", "--seed"},
           {"--size 3x3 --exits 1", "--seed is missing"},
           {"--size 3 --exits 1 --seed 1", "WIDTHxHEIGHT"},
           {"--size 3x --exits 1 --seed 1", "--size"},
           {"--size 1x1 --exits 1 --seed 1", "at least two cells"},
           {"--size 3x3 --exits 1 --seed 1 --changes 2^31", "--changes"},
           {"--size 3x3 --exits 1 --seed 1 --cases 4", "only with --package"},
           {"--package p --seed 1 --size 3x3", "cannot go together"},
           {"--package p --seed 1 --cases 1", "from 2 to 100"},
           {"--package= --seed 1", "name of a folder"},
       }) {
    const Outcome outcome = generate(options);
    EXPECT_EQ(outcome.exit, 2) << options;
    EXPECT_THAT(outcome.errors, HasSubstr(words));
  }
  EXPECT_EQ(generate("--size 1001x2 --exits 1 --seed 1").exit, 3);
}

TEST(RebeldePackage, IsTheSameEachTimeAndOverwritesNothingElse) {
  const std::string options = "--package p --seed 3 --cases 3";
  const Files written = generate(options).files;
  const Outcome again = generate(options, written);
  EXPECT_EQ(again.exit, 0);
  EXPECT_EQ(again.files, written);
  for (const char* path : {"p/statements/es.markdown", "p/cases/other.in"}) {
    const Files mine = {{path, "mine"}};
    const Outcome refused = generate(options, mine);
    EXPECT_EQ(refused.exit, 2);
    EXPECT_THAT(refused.errors, HasSubstr(path));
    EXPECT_EQ(refused.files, mine);
  }
}

TEST(RebeldePackage, CreditsTheOlympiadInBothStatements) {
  const Files files = generate("--package p --seed 3 --cases 2").files;
  EXPECT_THAT(files.at("p/statements/es.markdown"),
              AllOf(HasSubstr("15.ª Olimpiada Mexicana de Informática (2010)"), HasSubstr("una reconstrucción")));
  EXPECT_THAT(files.at("p/statements/en.markdown"),
              AllOf(HasSubstr("15th Olimpiada Mexicana de Informática (2010)"), HasSubstr("a reconstruction")));
  EXPECT_EQ(run_command({"rebelde", "exits", "p/examples/example.in", "--json"}, "", files).json()["exits"],
            json::parse("[[1, 5]]"));
}

std::string random_world(Random& random) {
  const int width = random.between(1, 4);
  const int height = random.between(1, 4);
  const auto attribute = [](const std::string& name, int value) {
    return " " + name + "='" + std::to_string(value) + "'";
  };
  const auto pile = [&](int x, int y, int count) {
    return "<monton" + attribute("x", x) + attribute("y", y) + attribute("zumbadores", count) + "/>";
  };
  std::string world = "<ejecucion><mundos><mundo nombre='m'" + attribute("ancho", width) +
                      attribute("alto", height + 1) + "><pared x1='1' y1='0' y2='1'/>";
  world += pile(1, 1, random.between(0, width * height / 3 + 1));
  for (int x = 1; x <= width; ++x) {
    world += x == 1 ? "" : "<pared y1='1'" + attribute("x1", x - 1) + attribute("x2", x) + "/>";
    for (int y = 2; y <= height + 1; ++y) {
      world += pile(x, y, random.one_in(5) ? 0 : random.between(1, 4));
    }
  }
  return world +
         "</mundo></mundos><programas><programa nombre='p' mundoDeEjecucion='m' xKarel='1' yKarel='1' "
         "direccionKarel='ESTE' mochilaKarel='INFINITO'/></programas></ejecucion>";
}

TEST(RebeldeInKarel, StopsOnAValidExitOrBackInTheProtrusion) {
  const Files programs = {{"rebelde.kp", project_file("examples/rebelde.kp")},
                          {"rebelde.kj", project_file("examples/rebelde.kj")}};
  Random random(15);
  int solvable = 0;
  for (int round = 0; round < 200; ++round) {
    const std::string world = random_world(random);
    const json valid = run_command({"rebelde", "exits", "-", "--json"}, world).json().at("exits");
    solvable += valid.empty() ? 0 : 1;
    for (const auto& program : programs) {
      const json run = run_command({"karel", "run", program.first, "--json"}, world, programs).json();
      ASSERT_EQ(run.at("outcome"), "finished") << program.first << world;
      const json& robot = run.at("world").at("karel");
      const json cell = {robot.at("x"), robot.at("y").get<int>() - 1};
      ASSERT_THAT(valid.empty() ? json::parse("[[1, 0]]") : valid, Contains(cell)) << program.first << world;
    }
  }
  EXPECT_GT(solvable, 40);
  EXPECT_LT(solvable, 160);
}

}  // namespace
}  // namespace jugada::commands
