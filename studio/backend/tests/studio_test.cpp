#include <gmock/gmock.h>

#include "jugada/commands/memory_host.hpp"
#include "jugada/commands/run.hpp"
#include "jugada/core/random.hpp"
#include "outcome.hpp"

namespace jugada::commands {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

json answer(std::vector<std::string> arguments, const std::string& input = "", const Files& files = {}) {
  arguments.emplace_back("--page");
  return run_command(arguments, input, files).json();
}

std::string pascal(const std::string& functions, const std::string& main) {
  return "iniciar-programa\n" + functions + "\ninicia-ejecucion\n" + main + "\ntermina-ejecucion finalizar-programa";
}

Files stairs() {
  return {{"a.kp", project_file("studio/examples/escalera/escalera.kp")},
          {"a.in", project_file("studio/examples/escalera/1.in")},
          {"a.out", project_file("studio/examples/escalera/1.out")}};
}

json debug(const json& request, const Files& files = stairs()) {
  return answer({"studio", "debug", "a.kp", "a.in"}, request.dump(), files);
}

TEST(Studio, WritesItsPageOrSaysHowToBuildIt) {
  EXPECT_EQ(run_command({"studio", "--out", "x.html"}).files.at("x.html"), "<!doctype html>");
  MemoryHost bare;
  EXPECT_EQ(run({"studio"}, bare), 3);
  EXPECT_THAT(bare.errors, HasSubstr("make studio"));
  EXPECT_TRUE(bare.files.empty());
}

TEST(Studio, KeepsThePagesCommandsOutOfTheHelp) {
  EXPECT_THAT(run_command({"studio", "--help"}).output, AllOf(Not(HasSubstr("debug")), Not(HasSubstr("--page"))));
  EXPECT_EQ(run_command({"studio", "debug", "a.kp", "a.in"}, "{\"step\": \"x\"}", stairs()).exit, 2);
}

TEST(Studio, HasHelpForEveryKeyword) {
  const json words = answer({"studio", "words"});
  for (const auto& [syntax, word] : {std::pair{"pascal", "no-orientado-al-sur"}, {"java", "notFacingSouth"}}) {
    const auto found = std::ranges::find_if(words[syntax], [&](const json& each) { return each["text"] == word; });
    EXPECT_EQ((*found)["help"], "Holds if Karel does not face south.");
  }
}

TEST(Studio, GivesADraftOfTheErrorsWithNoFix) {
  const std::string text = pascal("", "avansa;");
  EXPECT_TRUE(answer({"studio", "code", "a"}, "", {{"a", text}})["errors"].at(0).contains("fix"));
  EXPECT_FALSE(answer({"studio", "code", "a", "--draft"}, "", {{"a", text}})["errors"].at(0).contains("fix"));
}

TEST(Studio, OffersFixesThatMakeTheProgramCompile) {
  for (const char* main :
       {"avansa; gira-isquierda { nota }\n coge-zumbador;", "gira izquierda;", "si frente-libre avanza;",
        "si frente-libre entonces avanza; sino apagate;", "mientas frente-libre hacer avanza;"}) {
    std::string text = pascal("", main);
    for (int round = 0;; ++round) {
      const json errors = answer({"studio", "code", "a"}, "", {{"a", text}})["errors"];
      if (errors.empty()) {
        EXPECT_GT(round, 0) << main;
        break;
      }
      ASSERT_TRUE(round < 5 && errors[0].contains("fix")) << text << errors;
      const json& place = errors[0]["fix"]["place"];
      std::size_t line = 0;
      for (int skipped = 0; skipped < place[0]; ++skipped) {
        line = text.find('\n', line) + 1;
      }
      text.replace(line + place[1].get<int>(), place[3].get<int>() - place[1].get<int>(), errors[0]["fix"]["text"]);
    }
  }
}

TEST(Studio, ReadsBackTheWorldThatItListed) {
  for (const char* path : {"bench/karel/patrol.in", "examples/rebelde.in", "examples/pasillo.mdo"}) {
    const json first = answer({"studio", "world", path}, "", {{path, project_file(path)}});
    EXPECT_EQ(answer({"studio", "world"}, first["world"].dump())["world"], first["world"]) << path;
  }
  json world = answer({"studio", "world", "a.in"}, "", stairs())["world"];
  world["width"] = 1e12;
  EXPECT_EQ(answer({"studio", "world"}, world.dump())["error"]["code"], "bad_input");
}

TEST(Studio, StepsOverIntoAndOutEitherWayAndSkipsMarkedFunctions) {
  const auto line_after = [](const json& frame, const char* move, bool back = false) {
    return debug({{"step", frame["step"]}, {"move", move}, {"back", back}})["place"][0].get<int>() + 1;
  };
  const json turn = debug({{"step", 0}, {"move", "continue"}, {"lines", {10}}});
  EXPECT_EQ(turn["place"][0], 10);
  EXPECT_EQ(turn["calls"][0]["text"], "sube");
  EXPECT_EQ(line_after(turn, "into"), 12) << "gira-derecha is marked @saltatela";
  EXPECT_EQ(line_after(turn, "out"), 18);
  EXPECT_EQ(line_after(turn, "out", true), 17);
  const json after = debug({{"step", turn["step"]}, {"move", "out"}});
  EXPECT_EQ(line_after(after, "over", true), 17);
  EXPECT_EQ(line_after(after, "into", true), 12);
  EXPECT_EQ(debug({{"step", after["step"]}, {"move", "continue"}, {"back", true}, {"lines", {10}}})["step"],
            turn["step"]);
}

TEST(Studio, AnswersTheSameWithAndWithoutItsCheckpoints) {
  MemoryHost host;
  host.variables["JUGADA_LANG"] = "en";
  for (const char* main :
       {"repetir 9000 veces gira-izquierda;", "repetir 9000 veces si frente-libre entonces avanza;"}) {
    host.files = stairs();
    host.files["a.kp"] = pascal("", main);
    for (const int step : {17'000, 3, 9'000}) {
      host.input = json{{"step", step}}.dump();
      run({"studio", "debug", "a.kp", "a.in"}, host);
      EXPECT_EQ(json::parse(std::exchange(host.output, "")), debug({{"step", step}}, host.files));
    }
  }
}

TEST(Studio, MarksEveryCellThatDiffers) {
  Files files = stairs();
  const std::vector<std::string> compare = {"studio", "compare", "a.in", "--program", "a.kp", "--expected", "a.out"};
  EXPECT_EQ(answer(compare, "", files)["verdict"]["letters"], "AC");
  files["a.kp"] = pascal("", "apagate;");
  const json wrong = answer(compare, "", files);
  EXPECT_EQ(wrong["verdict"]["letters"], "WA");
  EXPECT_EQ(wrong["differences"].size(), 6) << "four piles left, one missing, and Karel's cell";
}

TEST(Studio, GivesNoScoreWhereACustomValidatorWouldDecide) {
  const Files example = stairs();
  const Files files = {
      {"p/cases/1.in", example.at("a.in")}, {"p/cases/1.out", example.at("a.out")},
      {"p/validator.py", "print(1)"},       {"p/settings.json", R"({"Validator": {"Name": "custom"}})"},
      {"good.kp", example.at("a.kp")},      {"crash.kp", pascal("", "coge-zumbador;")}};
  const json standings = answer({"studio", "judge", "p", "good.kp", "crash.kp"}, "", files);
  EXPECT_EQ(standings["needs_validator"], true);
  EXPECT_EQ(standings["solutions"][0]["cases"][0]["verdict"], nullptr);
  EXPECT_EQ(standings["solutions"][1]["cases"][0]["verdict"]["letters"], "RTE");
  EXPECT_EQ(standings["solutions"][1]["score"], nullptr);
  EXPECT_THAT(standings["csv"], HasSubstr("good.kp,,,"));
}

TEST(Studio, KeepsOfADrawnPathWhatTheRulesAllow) {
  const auto drawn = [](const char* cells) {
    return answer({"studio", "maze", "m", "--changes", "2"}, cells, {{"m", "20\n12"}})["drawn"];
  };
  EXPECT_EQ(drawn("[2,1, 2,2]")["is_solved"], true);
  EXPECT_EQ(drawn("[1,2, 2,2]")["is_solved"], false);
  for (const auto& [cells, words] : {std::pair{"[2,1, 1,1]", "repeats no cell"},
                                     {"[2,1, 1,2]", "not beside"},
                                     {"[2,1, 3,1]", "outside"},
                                     {"[1,2, 2,2, 2,1]", "first exit"}}) {
    EXPECT_THAT(drawn(cells)["refusal"], HasSubstr(words));
  }
  EXPECT_EQ(answer({"studio", "maze", "m"}, "[]", {{"m", "23\n14"}})["obedient"]["path"].size(), 4);
}

TEST(Studio, PlotsInAWindowExactlyThePointsThatTheFrogReaches) {
  for (const auto& [jumps, corner, slice] :
       {std::tuple{"(1,0) (1,2) (1,3)", "-1,-1", ""}, {"(1,1,0) (0,2,1) (1,0,1) (-1,0,0)", "-1,-1", "2"}}) {
    const bool is_flat = *slice == '\0';
    std::vector<std::string> arguments = {"studio", "window", "--jumps", jumps, "--corner", corner, "--side", "7"};
    if (!is_flat) {
      arguments.insert(arguments.end(), {"--slice", slice});
    }
    json expected = json::array();
    for (int x = 0; x <= 7; ++x) {
      for (int y = 0; y <= 7; ++y) {
        const std::string to = std::to_string(x - 1) + "," + std::to_string(y - 1) + (is_flat ? "" : ",") + slice;
        if (run_command({"frog", "reach", "--jumps", jumps, "--to", to, "--json"}).json()["reachable"]) {
          expected.insert(expected.end(), {x, y});
        }
      }
    }
    EXPECT_GT(expected.size(), 10);
    EXPECT_EQ(answer(arguments)["points"], expected) << jumps;
  }
}

TEST(Studio, PlotsTheEdgeOfAHugeRegion) {
  const json window = answer({"studio", "window", "--jumps", "(2,0) (-2,0) (0,1) (0,-1)", "--region",
                              "|x|+|y| <= 10^100", "--corner", "10^100-2,-2", "--side", "4"});
  EXPECT_EQ(window["points"], json({0, 0, 0, 1, 0, 2, 0, 3, 0, 4, 2, 2}));
}

TEST(Studio, LeavesSplitHeapsInTheOrderOfTheRow) {
  EXPECT_EQ(answer({"studio", "turn", "kayles", "9 1", "--move==1: 6 2"})["position"], "6 2 1");
  EXPECT_EQ(answer({"studio", "turn", "kayles", "9 1", "--move=1: 6 2"})["position"], "2 6 1");
}

TEST(Studio, PlaysOneTurnOfAnyGame) {
  const json turn = answer({"studio", "turn", "nim", "1 2 3 4 5"});
  EXPECT_EQ(turn["hints"].size(), 3);
  EXPECT_EQ(turn["table"]["columns"][2], json({{"sum", 3}, {"is_odd", true}}));
  EXPECT_EQ(answer({"studio", "turn", "nim", "1 2 3 4 5", "--move", turn["best"]["move"]})["outcome"], "loss");
  EXPECT_EQ(answer({"studio", "turn", "kayles", "5", "--move", "1: 2"})["error"]["code"], "bad_input");
  const json end = answer({"studio", "turn", "nim", "1", "--misere", "--move", "1: 0"});
  EXPECT_EQ(end["best"], nullptr);
  EXPECT_EQ(end["outcome"], "win");
}

TEST(Studio, GivesTheLeastHeapAtWhichAGuessIsWrongAsATableDoes) {
  Random random(1);
  int proven = 0;
  for (int round = 0; round < 60; ++round) {
    const int most = random.between(1, 4);
    const int modulus = random.between(2, 5);
    const int bound = random.one_in(2) ? 0 : random.between(1, 20'000);
    const std::string guess =
        std::to_string(modulus) + " | n" + (bound == 0 ? "" : " and n < " + std::to_string(bound));
    json least;
    for (int heap = 30'000; heap >= 0; --heap) {
      if ((heap % (most + 1) == 0) != (heap % modulus == 0 && (bound == 0 || heap < bound))) {
        least = json::array({std::to_string(heap)});
      }
    }
    const json marked = answer({"studio", "guess", "sub:1.." + std::to_string(most), "--guess", guess});
    EXPECT_EQ(marked["counterexample"], least) << most << " " << guess;
    EXPECT_EQ(marked["is_proven"], least.is_null());
    proven += least.is_null() ? 1 : 0;
  }
  EXPECT_GT(proven, 0);
  EXPECT_EQ(answer({"studio", "guess", "sub:1..3", "--guess", "n = -3 mod 4"})["first"],
            json::parse(R"([["1"], ["5"], ["9"], ["13"], ["17"], ["21"]])"));
}

TEST(Studio, GivesEachStatementUnderItsOwnName) {
  const Files files = {{"p/cases/1.in", project_file("studio/examples/escalera/1.in")},
                       {"p/cases/1.out", project_file("studio/examples/escalera/1.out")},
                       {"p/statements/es.markdown", "Hola"},
                       {"p/statements/un \"borrador\" con un nombre largo.md", "Adiós"}};
  EXPECT_EQ(answer({"studio", "statement", "p"}, "", files)["texts"],
            json::parse(R"([["es", "Hola"], ["un \"borrador\" con un nombre largo", "Adiós"]])"));
}

}  // namespace
}  // namespace jugada::commands
