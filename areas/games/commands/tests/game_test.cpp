#include <gmock/gmock.h>

#include "jugada/commands/memory_host.hpp"
#include "jugada/commands/run.hpp"
#include "jugada/games/resources.hpp"
#include "outcome.hpp"

namespace jugada::commands {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Outcome game(std::vector<std::string> arguments, const std::string& input = "", const Files& files = {}) {
  arguments.insert(arguments.begin(), "game");
  return run_command(arguments, input, files);
}

TEST(GameSolve, AnswersInJson) {
  EXPECT_EQ(game({"solve", ".77", "5", "2", "--json"}).json(), json::parse(R"({
    "winner": "first", "first_player_wins": true, "grundy": "6", "heap_values": ["4", "2"],
    "winning_move_count": "1", "winning_moves": [{"heap": 1, "to": ["1", "3"]}]})"));
  EXPECT_EQ(game({"solve", "@rule", "-", "--json"}, "3,\n4", {{"rule", "# pins\nn -> n - 1\n  n - 2\n"}})
                .json()["heap_values"],
            json::parse(R"(["0", "1"])"));
}

TEST(GameSequence, NeverCallsAnObservedPeriodProven) {
  EXPECT_THAT(game({"sequence", ".007", "--to", "90", "--lang", "es"}).output, Not(HasSubstr("demostrado")));
  EXPECT_THAT(game({"sequence", "n -> n - 1; n - 4; [n - 100, 0]", "--to", "90", "--lang", "es"}).output,
              AllOf(HasSubstr("conjetura: observado hasta 90"), Not(HasSubstr("demostrado"))));
  EXPECT_THAT(game({"sequence", "sub:1,4,100", "--prove", "--lang", "es"}).output,
              AllOf(HasSubstr("periodo 101"), HasSubstr("demostrado"), Not(HasSubstr("conjetura"))));
}

TEST(GameSequence, AnswersInJson) {
  EXPECT_EQ(game({"sequence", "sub:1,2", "--to", "8", "--json"}).json(), json::parse(R"({
    "values": [0, 1, 2, 0, 1, 2, 0, 1, 2], "outcomes": "LWWLWWLWW", "losing": [0, 3, 6],
    "pattern": {"status": "proven", "losing": "n % 3 = 0", "measure": "n", "replies": [{"if": "1 = 1", "to": "n - n % 3"}]},
    "losing_count": 3, "last": 2, "max": 2, "max_at": 2, "sum": "9",
    "values_period": {"status": "proven", "preperiod": 0, "period": 3, "saltus": 0, "theorem": "finite_window", "checked_to": 4},
    "losing_period": {"status": "proven", "preperiod": 0, "period": 3, "residues": [0]}})"));
}

TEST(GameSequence, PlotsEachHeapAndStaysSmallForMany) {
  const auto dots = [](const std::string& last) {
    const std::string svg = game({"sequence", "kayles", "--to", last, "--format", "svg"}).output;
    int count = 0;
    for (std::size_t at = svg.find("<circle"); at != std::string::npos; at = svg.find("<circle", at + 1)) {
      ++count;
    }
    return count;
  };
  EXPECT_EQ(dots("40"), 41);
  EXPECT_LT(dots("10^5"), 2000);
}

TEST(GameSequence, GivesOneAnswerOnEveryPathThatTheEnvironmentForces) {
  const auto answer = [](const std::string& path) {
    MemoryHost host;
    host.variables["JUGADA_SIMD"] = path;
    const int exit = run({"game", "sequence", ".127", "--prove", "--json"}, host);
    return exit == 0 ? host.output : "exit " + std::to_string(exit);
  };
  EXPECT_THAT(answer(""), HasSubstr(R"("preperiod":46578,"period":4)"));
  EXPECT_EQ(answer("portable"), answer(""));
  EXPECT_EQ(answer("avx2"), games::best_simd() >= games::Simd::avx2 ? answer("") : "exit 2");
  EXPECT_EQ(answer("avx512"), games::best_simd() >= games::Simd::avx512 ? answer("") : "exit 2");
  EXPECT_EQ(answer("mmx"), "exit 2");
}

TEST(Game, ShowsBadInputWithItsPlace) {
  for (const auto& [arguments, complaint] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"solve", "n -> n - k", "5"}, "| n -> n - k\n      |          ^\n"},
           {{"solve", "kayles", "3", "-1"}, "position, column 3"},
           {{"solve", "wythoff", "(1, 2)", "3"}, "the others must be too"},
           {{"solve", "kayles", ","}, "The position is missing"},
           {{"solve", "n -> 6 / (n - 2)", "2"}, "divides by zero. It happens at heap 2."},
           {{"sequence", "wythoff"}, "one number"},
           {{"sequence", "nim", "--from", "200"}, "--from (200) is larger than --to (100)"},
           {{"count", "nim", "9..1"}, "runs backwards"},
           {{"count", "wythoff", "1..9"}, "several numbers"},
           {{"count", "nim", "1..9", "--mod", "0"}, "--mod, column 1"},
           {{"count", "nim", "1..9", "--sum", "x"}, "--sum, column 1"},
           {{"count", "nim", "1..9", "--heaps", "2", "--list"}, "--list cannot be used"}}) {
    const Outcome outcome = game(arguments);
    EXPECT_EQ(outcome.exit, 2) << complaint;
    EXPECT_THAT(outcome.errors, HasSubstr(complaint));
  }
}

TEST(Game, SaysHowFarItGotAtALimit) {
  for (const auto& [arguments, complaint] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"solve", ".6", "10^18", "--max-states", "5000"}, "as far as heap 4999"},
           {{"solve", "n -> n + 1", "0", "--max-states", "5000"}, "reached 5000 positions"},
           {{"solve", "n -> 3n", "1"}, "past 63 bits"},
           {{"sequence", "grundy", "--prove"}, "no theorem about periods covers"},
           {{"count", "sub:1", "1..10^6", "--list"}, "the limit of --list"}}) {
    const Outcome outcome = game(arguments);
    EXPECT_EQ(outcome.exit, 3) << complaint;
    EXPECT_THAT(outcome.errors, HasSubstr(complaint));
  }
}

TEST(GamePlay, GivesReasonsAndHintsUntilTheHumanWins) {
  const Outcome outcome =
      game({"play", "kayles", "3", "0", "--json"}, "1\n3: 1\n2: 0\n1: 0\n1: 10^10^10\n?\n1: [1, 1]\n2: 0\n");
  EXPECT_EQ(outcome.json(), json::parse(R"({
    "moves": [{"by": "human", "heap": 1, "to": ["1", "1"]}, {"by": "engine", "heap": 1, "to": ["0"]},
              {"by": "human", "heap": 2, "to": ["0"]}], "rejected": 5, "finished": true, "winner": "human"})"));
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("There are several heaps"), HasSubstr("There is no heap 3"),
                                    HasSubstr("Heap 2 has no move left"), HasSubstr("“1: 1”, “1: 1 1” or “1: 2”"),
                                    HasSubstr("You can win: "), HasSubstr("You win!")));
}

TEST(GamePlay, TakesBackAMoveWithItsReplyAndQuitsOnAWord) {
  for (const auto& [command, move] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"game", "play", "sub:1,2", "9"}, "8\n"},
           {{"nim", "play", "3", "5", "6"}, "1 1\n"},
           {{"game", "play", "start {1..6}; S -> S - {k} for k in S score k"}, "1\n"}}) {
    std::vector<std::string> arguments = command;
    arguments.emplace_back("--json");
    const Outcome outcome =
        run_command(arguments, "undo\n" + move + "Deshacer\npista\nayuda\n" + move + "salir\n" + move);
    EXPECT_EQ(outcome.json(), run_command(arguments, move).json());
    EXPECT_EQ(outcome.json()["moves"].size(), 2);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("no move of yours"), HasSubstr("was taken back")));
  }
  EXPECT_THAT(game({"play", "sub:1..3,5", "9"}).output, HasSubstr("from a single heap: 1 to 3 or 5."));
  EXPECT_THAT(game({"play", ".07", "9"}).output,
              HasSubstr("take 2 from a heap, if that leaves nothing, one heap or two"));
}

TEST(GamePlay, PlaysHeapsOfAnySizeAndStopsAtTheEndOfInput) {
  EXPECT_EQ(game({"play", "sub:1,2", "3*10^30", "--first", "engine", "--json"}, "3*10^30-2\n").json(), json::parse(R"({
    "moves": [{"by": "engine", "heap": 1, "to": ["2999999999999999999999999999999"]},
              {"by": "human", "heap": 1, "to": ["2999999999999999999999999999998"]},
              {"by": "engine", "heap": 1, "to": ["2999999999999999999999999999997"]}],
    "rejected": 0, "finished": false, "winner": null})"));
}

}  // namespace
}  // namespace jugada::commands
