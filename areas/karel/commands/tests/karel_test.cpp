#include <gmock/gmock.h>

#include "jugada/core/text.hpp"
#include "outcome.hpp"

namespace jugada::commands {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kWorld = "<ejecucion><mundo ancho='3' alto='2'/><despliega tipo='POSICION'/></ejecucion>";
constexpr const char* kCrash =
    "class program {\n void walk(n) {\n  iterate (n) move();\n }\n program() {\n  walk(5);\n }\n}\n";

TEST(KarelRun, TellsTheLineTheCellAndTheCallsOfAFailure) {
  const Outcome outcome = run_command({"karel", "run", "a.kj"}, kWorld, {{"a.kj", kCrash}});
  EXPECT_EQ(outcome.exit, 16);
  EXPECT_THAT(outcome.output, HasSubstr("MOVIMIENTO INVALIDO"));
  EXPECT_THAT(outcome.errors,
              AllOf(StartsWith("a.kj:3:"), HasSubstr("iterate (n) move();"), HasSubstr("(1,2)"), HasSubstr("walk(5)")));
}

TEST(KarelRun, ListsAnEndlessRecursionOnce) {
  const Files files = {{"a.kj", "class program { void f() { f(); } program() { f(); } }"}};
  EXPECT_THAT(run_command({"karel", "run", "a.kj"}, kWorld, files).errors,
              HasSubstr("first:\n  f, from line 1 (20 times)\n  … and "));
}

TEST(KarelRun, ExplainsTheUsualSlipsOfACommandLine) {
  const Files files = {{"a.kj", kCrash}, {"a.in", kWorld}, {"cut.kj", "class program {\n program() { move(); }\n\n"}};
  EXPECT_THAT(run_command({"karel", "run", "a.in", "a.kj"}, "", files).errors, HasSubstr("looks like a world"));
  EXPECT_THAT(run_command({"karel", "run", "a.kj"}, "", files).errors, HasSubstr("It is empty"));
  EXPECT_THAT(run_command({"karel", "a.kj"}, "", files).errors, HasSubstr("what you want to do"));
  EXPECT_THAT(run_command({"karel", "compile", "cut.kj"}, "", files).errors, HasSubstr("2 |  program() { move(); }"));
}

TEST(KarelCompile, GivesOneErrorForAKeywordTypedWithSpaces) {
  const std::string source =
      "iniciar-programa inicia-ejecucion\nsi frente libre entonces avanza;\ngira izquierda;\n"
      "termina-ejecucion finalizar-programa";
  const nlohmann::json errors = run_command({"karel", "compile", "-", "--json"}, source).json()["error"]["errors"];
  ASSERT_EQ(errors.size(), 2);
  EXPECT_THAT(errors[0]["message"].get<std::string>(), HasSubstr("no spaces: “frente-libre”"));
  EXPECT_THAT(errors[1]["message"].get<std::string>(), HasSubstr("no spaces: “gira-izquierda”"));
}

TEST(KarelRun, AnswersInJson) {
  const nlohmann::json answer = run_command({"karel", "run", "a.kj", "--json"}, kWorld, {{"a.kj", kCrash}}).json();
  EXPECT_EQ(answer["outcome"], "wall");
  EXPECT_EQ(answer["line"], 3);
  EXPECT_EQ(answer["actions"]["move"], 1);
  EXPECT_EQ(answer["world"]["karel"]["y"], 2);
  EXPECT_EQ(answer["calls"], nlohmann::json::parse(R"([{"name": "walk", "arguments": [5], "line": 6}])"));
}

TEST(KarelRun, LetsTheWorldChooseTheDialect) {
  const auto dialect_on = [](const std::string& world) {
    return run_command({"karel", "run", "a.kj", "--json"}, world, {{"a.kj", kCrash}}).json()["dialect"];
  };
  EXPECT_EQ(dialect_on(kWorld), "classic");
  EXPECT_EQ(dialect_on("<ejecucion version='1.1'><mundo ancho='1' alto='1'/></ejecucion>"), "rekarel");
}

TEST(KarelRun, ShowsTheWorldBeforeAndAfter) {
  const std::string output = run_command({"karel", "run", "a.kj", "--show"}, kWorld, {{"a.kj", kCrash}}).output;
  EXPECT_THAT(output, AllOf(HasSubstr("1 │ ▲"), HasSubstr("2 │ ▲")));
}

TEST(KarelRun, ReportsATimeoutAsALimit) {
  const Outcome outcome =
      run_command({"karel", "run", "a.kj", "--timeout", "0.01"},
                  "<e><condiciones instruccionesMaximasAEjecutar='-1'/><mundo ancho='1' alto='1'/></e>",
                  {{"a.kj", "class program { program() { while (frontIsBlocked) turnleft(); } }"}});
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_EQ(outcome.output, "");
}

TEST(KarelCompile, WritesBytecodeThatRunsLikeItsSource) {
  const Outcome compiled = run_command({"karel", "compile", "src/a.kj"}, "", {{"src/a.kj", kCrash}});
  EXPECT_EQ(run_command({"karel", "run", "a.kx"}, kWorld, compiled.files).output,
            run_command({"karel", "run", "src/a.kj"}, kWorld, compiled.files).output);
}

TEST(KarelCompile, NeverWritesOverItsSourceOrAfterAnError) {
  const Files files = {{"a.kj", kCrash}, {"b.kj", "class"}};
  const Outcome same = run_command({"karel", "compile", "a.kj", "-o", "a.kj"}, "", files);
  EXPECT_EQ(same.exit, 2);
  EXPECT_EQ(same.files, files);
  const Outcome broken = run_command({"karel", "compile", "b.kj"}, "", files);
  EXPECT_EQ(broken.exit, 1);
  EXPECT_EQ(broken.files, files);
}

TEST(KarelCompile, PutsTheCaretUnderTheCulprit) {
  const std::string start = "\uFEFFiniciar-programa inicia-ejecución ";
  const std::string end = "avansa termina-ejecucion finalizar-programa";
  EXPECT_THAT(run_command({"karel", "compile", "-"}, start + end).errors,
              AllOf(StartsWith("<stdin>:1:35:"), HasSubstr("\n      | " + repeat(" ", 34) + "^~~~~~\n")));
  EXPECT_THAT(run_command({"karel", "compile", "-"}, start + repeat("apágate; ", 900) + end).errors,
              HasSubstr("1 | …gate; " + repeat("apágate; ", 6) + "avansa termina-ejecucion finalizar-prog…\n      | " +
                        repeat(" ", 61) + "^~~~~~\n"));
}

}  // namespace
}  // namespace jugada::commands
