#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "jugada/core/random.hpp"
#include "outcome.hpp"

namespace jugada::commands {
namespace {

using nlohmann::json;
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
  EXPECT_THAT(complaint(kExample, {"--changes", "-1"}), HasSubstr("cannot be negative"));
  EXPECT_THAT(complaint(kExample, {"--changes", "1.5"}), HasSubstr("--changes"));
  EXPECT_THAT(complaint(kExample, {"--changes", "1", "--exit", "2,2"}), HasSubstr("(2,2) is not an exit"));
  EXPECT_THAT(complaint(kExample, {"--changes", "1", "--exit", "6,1"}), HasSubstr("outside the maze"));
  EXPECT_THAT(complaint(kExample, {"--changes", "1", "--exit", "5"}), HasSubstr("two numbers"));
  EXPECT_THAT(complaint("<ejecucion>\n<mundos>", {}), HasSubstr("<stdin>:2:"));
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
