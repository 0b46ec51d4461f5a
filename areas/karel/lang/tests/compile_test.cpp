#include "jugada/karel_lang/compile.hpp"

#include <gmock/gmock.h>

#include <array>

#include "jugada/core/text.hpp"
#include "jugada/karel_lang/tree.hpp"

namespace jugada::karel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string pascal(const std::string& main, const std::string& functions = "") {
  return "iniciar-programa " + functions + " inicia-ejecucion " + main + " termina-ejecucion finalizar-programa";
}

std::string java(const std::string& main, const std::string& functions = "") {
  return "class program { " + functions + " program() { " + main + " } }";
}

/// Returns the text that each error points at.
std::vector<std::string> culprits(const std::string& source, std::optional<Dialect> dialect = std::nullopt) {
  const Compilation result = compile(source, {.required = dialect});
  std::vector<std::string> texts;
  texts.reserve(result.errors.size());
  for (const Diagnostic& error : result.errors) {
    texts.emplace_back(error.range.in(result.text));
  }
  EXPECT_EQ(result.program.has_value(), texts.empty());
  return texts;
}

std::string first_error(const std::string& source, std::optional<Dialect> dialect = std::nullopt) {
  return to_text(compile(source, {.required = dialect}).errors.at(0).message, Language::en);
}

TEST(Compile, KeepsRangesAndCommentsInTheTree) {
  const Compilation result = compile(pascal("{ uno } si frente-libre entonces avanza (* dos *)"));
  const Tree& tree = *result.tree;
  const NodeId when = tree.child(tree.child(tree.root, 0), 0);
  EXPECT_EQ(tree[when].kind, NodeKind::when);
  EXPECT_EQ(tree[when].range.in(result.text), "si frente-libre entonces avanza");
  ASSERT_EQ(tree.comments.size(), 2);
  EXPECT_EQ(tree.comments[1].in(result.text), "(* dos *)");
}

TEST(Compile, ChoosesTheOnlyDialectThatAcceptsOrThePreferredOne) {
  const auto dialect_of = [](const std::string& source, Dialect preferred) {
    return compile(source, {.preferred = preferred}).program.value().dialect;
  };
  EXPECT_EQ(dialect_of(pascal("regresa", "define-nueva-instruccion regresa como avanza;"), Dialect::rekarel),
            Dialect::classic);
  EXPECT_EQ(dialect_of(java(""), Dialect::classic), Dialect::rekarel);
  EXPECT_EQ(dialect_of(pascal("avanza"), Dialect::classic), Dialect::classic);
  EXPECT_EQ(dialect_of(pascal("avanza"), Dialect::rekarel), Dialect::rekarel);
  EXPECT_THAT(first_error(java(""), Dialect::classic), HasSubstr("rekarel"));
}

TEST(Compile, ReportsEverySlipOnceAndInOrder) {
  EXPECT_THAT(culprits(pascal("avansa; si frente-libre avanza; repetir 2 veses gira-isquierda")),
              ElementsAre("avanza", "avansa", "veses", "gira-isquierda"));
  EXPECT_THAT(culprits(java("move() turnleft(); if (frontIsclear) move(); f(1, 2);", "void f(n) { move(); }")),
              ElementsAre("turnleft", "frontIsclear", "f"));
}

TEST(Compile, OffersTheNearestName) {
  EXPECT_THAT(first_error(pascal("avansa")), HasSubstr("“avanza”"));
  EXPECT_THAT(first_error(pascal("media-buelta", "define media-vuelta como avanza;")), HasSubstr("“media-vuelta”"));
  EXPECT_THAT(first_error(java("avanza();")), HasSubstr("“move”"));
  EXPECT_THAT(first_error("inicar-programa"), HasSubstr("“iniciar-programa”"));
}

TEST(Compile, NeverOffersTheOppositeOfWhatWasMeant) {
  for (const auto& [typed, meant] : {std::pair{"no-frente-libre", "frente-bloqueado"},
                                     {"no-derecha-bloqueada", "derecha-libre"},
                                     {"no-algun-zumbador-en-la-mochila", "ningun-zumbador-en-la-mochila"},
                                     {"no-junto-al-zumbador", "no-junto-a-zumbador"},
                                     {"orientado-al-nrote", "orientado-al-norte"}}) {
    const std::string source = pascal(std::string("si ") + typed + " entonces avanza");
    EXPECT_THAT(first_error(source), HasSubstr(std::string("mean “") + meant));
    EXPECT_THAT(first_error(source, Dialect::classic), HasSubstr(std::string("mean “") + meant));
  }
  for (const std::string typed : {"notFrontIsClear", "frontIsNotClear", "notfrontisclear"}) {
    EXPECT_THAT(first_error(java("if (" + typed + ") move();")), HasSubstr("mean “frontIsBlocked”"));
  }
  EXPECT_THAT(
      first_error(pascal("si no-hay-pared entonces avanza", "define-condicion hay-pared como regresa frente-libre;")),
      testing::Not(HasSubstr("mean")));
}

TEST(Compile, AHabitFromAnotherLanguageIsOneError) {
  const std::vector<std::array<std::string, 3>> habits = {
      {java("for (int i = 0; i < 3; i++) move();"), "for", "iterate (3)"},
      {java("int x = 3; move();"), "int", "no variables"},
      {java("break;"), "break", "can only go inside"},
      {java("f(1);", "void f(int n) { move(); }"), "int", "only a name"},
      {java("move(3);"), "3", "iterate (3)"},
      {pascal("repite 3 veces avanza;"), "repite", "repetir 3 veces"},
      {pascal("avanza(3);"), "(", "repetir 3 veces"},
      {pascal("avanza 3;"), "3", "repetir 3 veces"},
      {pascal("Gira-Izquierda 2 veces;"), "2", "repetir 3 veces"},
      {java("move 3;"), "3", "iterate (3)"},
      {pascal("avanza; // camina un poco\n avanza"), "//", "comments"},
      {pascal("gira–izquierda;"), "–", "long dash"},
      {pascal("si frente-libre entonces avanza si no gira-izquierda;"), "si no", "si-no"},
      {pascal("f(1)", "define-nueva-instruccion f(n) como f(n-1);"), "n-1", "precede"},
      {pascal("{ ver // } avansa"), "avansa", "avanza"},
  };
  for (const auto& [source, culprit, advice] : habits) {
    EXPECT_THAT(culprits(source), ElementsAre(culprit)) << source;
    EXPECT_THAT(first_error(source), HasSubstr(advice));
  }
  EXPECT_THAT(culprits(java("for(3); mvoe();", "void for(n) { move(); }")), ElementsAre("mvoe"));
}

TEST(Compile, WarnsOfWhatOnlyLooksLikeABody) {
  for (const auto& [source, count] : {std::pair{java("while (frontIsClear); move();"), 1},
                                      {java("if (frontIsClear); else move();"), 0},
                                      {pascal("mientras frente-libre hacer { avanza; } apagate"), 1},
                                      {pascal("mientras frente-libre hacer { hasta la pared } avanza"), 0},
                                      {pascal("mientras frente-libre hacer { avanza; } inicio avanza fin"), 0}}) {
    const Compilation result = compile(source);
    EXPECT_TRUE(result.program);
    EXPECT_EQ(result.warnings.size(), count) << source;
  }
}

TEST(Compile, AProgramOfTheOtherDialectGetsOneError) {
  const std::string source = java("iterate (f(1, 2)) move();", "int f(a, b) { if (a < b) return a; return b; }");
  EXPECT_THAT(culprits(source, Dialect::classic), ElementsAre("int"));
  EXPECT_THAT(first_error(source, Dialect::classic), HasSubstr("The rekarel dialect accepts"));
}

TEST(Compile, BlamesACommentThatNeverCloses) {
  EXPECT_THAT(culprits(pascal("{ camina hasta la pared avanza")), ElementsAre("{"));
  EXPECT_THAT(culprits(java("/* move();")), ElementsAre("/*"));
}

TEST(Compile, ChecksTheParametersOfAPrototype) {
  EXPECT_THAT(culprits(pascal("", "define-prototipo-instruccion f(a, a);"), Dialect::rekarel), ElementsAre("a"));
  EXPECT_THAT(culprits(pascal("", "define-prototipo-instruccion f(g); define g como avanza;"), Dialect::rekarel),
              ElementsAre("g"));
}

TEST(Compile, SkipsAStrayCharacterInPascalWithAWarning) {
  const Compilation result = compile(pascal("repetir -2 veces avanza"));
  EXPECT_TRUE(result.program);
  ASSERT_EQ(result.warnings.size(), 1);
  EXPECT_EQ(result.warnings[0].range.in(result.text), "-");
}

TEST(Compile, HoldsItsLimitOnNesting) {
  for (const auto nested : {
           +[](int depth) { return pascal(repeat("inicio ", depth) + repeat("fin ", depth)); },
           +[](int depth) { return java(repeat("if (frontIsClear) {", depth) + ";" + repeat("}", depth)); },
           +[](int depth) { return java("iterate (" + repeat("succ(", depth) + "1" + repeat(")", depth) + ");"); },
           +[](int depth) {
             return java("f(" + repeat("f(", depth) + "1" + repeat(")", depth) + ");", "int f(n) { return n; }");
           },
       }) {
    EXPECT_THAT(culprits(nested(kMostNesting)), IsEmpty());
    EXPECT_THAT(first_error(nested(kMostNesting + 1)), HasSubstr("10000"));
  }
}

TEST(Compile, TakesALongChainAsNoNesting) {
  EXPECT_THAT(culprits(java("if (" + repeat("frontIsClear && ", 50'000) + "facingNorth) move();")), IsEmpty());
}

TEST(Compile, HoldsItsLimitsOnSizeAndOnErrors) {
  std::string source = pascal("avanza");
  source.resize(kMostSourceBytes, ' ');
  EXPECT_THAT(culprits(source), IsEmpty());
  EXPECT_THAT(first_error(source + " "), HasSubstr("16 MiB"));
  EXPECT_EQ(culprits(pascal(repeat("xx;", 5'000))).size(), kMostDiagnostics + 1);
}

TEST(Compile, SurvivesAnyCutOfAProgram) {
  const std::string source =
      "import rekarel.*; " + java("iterate (f(succ(1, 2), currentRow)) { break; } // end\n",
                                  "int f(a, b) { if (a < b && !true) return a; else return b; }");
  ASSERT_THAT(culprits(source), IsEmpty());
  for (std::size_t size = 0; size < source.size(); ++size) {
    EXPECT_FALSE(culprits(source.substr(0, size)).empty()) << size;
  }
}

}  // namespace
}  // namespace jugada::karel
