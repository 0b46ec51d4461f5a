#include "jugada/karel_lang/rewrite.hpp"

#include <gmock/gmock.h>

#include "jugada/core/text.hpp"
#include "random_karel.hpp"

namespace jugada::karel {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string formatted(const std::string& source) { return format(compile(source)); }
std::string translated(const std::string& source, Syntax target) { return translate(compile(source), target); }

Compilation random_program(Tape& tape) {
  const SourceStyle style{tape.among({Syntax::pascal, Syntax::java}), tape.among({Dialect::classic, Dialect::rekarel}),
                          !tape.one_in(4)};
  return compile(random_source(tape, style), {.required = style.dialect});
}

/// Returns the numbers of the comments, in order.
std::vector<int> notes_in(const std::string& text) {
  std::vector<int> notes;
  for (std::size_t at = text.find("note"); at != std::string::npos; at = text.find("note", at + 1)) {
    notes.push_back(std::stoi(text.substr(at + 4, 9)));
  }
  return notes;
}

Program without_positions(Program program) {
  for (Instruction& instruction : program.code) {
    instruction = instruction.op == Op::line ? Instruction{Op::line} : instruction;
  }
  return program;
}

TEST(Format, IsIdempotentAndKeepsTheBytecodeAndTheComments) {
  check_on_tapes(1500, [](Tape& tape) -> std::optional<std::string> {
    const Compilation source = random_program(tape);
    const Compilation once = compile(format(source), {.required = source.dialect});
    const bool is_right =
        format(once) == once.text && notes_in(once.text) == notes_in(source.text) &&
        write_bytecode(without_positions(*once.program)) == write_bytecode(without_positions(*source.program));
    return is_right ? std::nullopt : std::optional(source.text + "\n---\n" + once.text + "---\n" + format(once));
  });
}

TEST(Format, LaysOutPascal) {
  EXPECT_EQ(
      formatted("iniciar-programa define-nueva-instruccion f ( n ) como repetir n veces avanza ; {uno}\r\n"
                "{ dos }\r\ninicia-ejecucion si frente-libre entonces\ninicio f(2);\n\n\navanza fin\n"
                "sino si no(junto-a-zumbador) entonces apagate sino avanza termina-ejecucion finalizar-programa."),
      R"(iniciar-programa
  define-nueva-instruccion f(n) como
    repetir n veces avanza; {uno}

  { dos }
  inicia-ejecucion
    si frente-libre entonces inicio
      f(2);

      avanza
    fin sino si no (junto-a-zumbador) entonces
      apagate
    sino
      avanza
  termina-ejecucion
finalizar-programa.
)");
}

TEST(Format, LaysOutJava) {
  EXPECT_EQ(
      formatted("import rekarel . * ;class program{int f(a,b){return(a);}program()\n{while(! frontIsClear&&!(1<2))\n"
                "{turnleft ( );// gira\n}}}"),
      R"(import rekarel.*;

class program {
  int f(a, b) {
    return (a);
  }

  program() {
    while (!frontIsClear && !(1 < 2)) {
      turnleft(); // gira
    }
  }
}
)");
}

TEST(Format, TakesTheDeepestNestingInLinearSpace) {
  const std::string source =
      "class program { program() { " + repeat("if (frontIsClear) ", kMostNesting) + "move(); } }";
  EXPECT_LT(formatted(source).size(), 10 * source.size());
  EXPECT_LT(translated(source, Syntax::pascal).size(), 10 * source.size());
}

TEST(Translate, RenamesOnlyWhatTheOtherLanguageRefuses) {
  const std::string java = translated(
      "iniciar-programa define-nueva-instruccion gira-atrás como inicio fin; define-nueva-instruccion move como avanza;"
      "define-nueva-instruccion Gira_Atras como move; define-nueva-instruccion gira_atras2 como gira-atrás;"
      "inicia-ejecucion gira_atras termina-ejecucion finalizar-programa",
      Syntax::java);
  EXPECT_THAT(java, AllOf(HasSubstr("void gira_atras()"), HasSubstr("void move_2()"), HasSubstr("  Gira__Atras();")));
  const std::string pascal = translated(
      "class program { void a(y) { A(y); } void A(n) { iterate (n) move(); } program() { a(1); } }", Syntax::pascal);
  EXPECT_THAT(pascal, AllOf(HasSubstr("define-prototipo-instruccion A_2(n);"), HasSubstr("a(y_2) como")));
}

TEST(Translate, BringsTheNamesBack) {
  const std::string pascal =
      "iniciar-programa define-nueva-instruccion da-vuelta(n-veces) como da-vuelta(n-veces);"
      "define-nueva-instruccion Da_Vuelta como da-vuelta(1); inicia-ejecucion Da_Vuelta termina-ejecucion "
      "finalizar-programa";
  EXPECT_THAT(translated(translated(pascal, Syntax::java), Syntax::pascal),
              AllOf(HasSubstr("da-vuelta(n-veces) como"), HasSubstr("Da_Vuelta como")));
  const std::string java = "class program { void da_vuelta() { move(); } program() { da_vuelta(); } }";
  EXPECT_THAT(translated(translated(java, Syntax::pascal), Syntax::java), HasSubstr("void da_vuelta()"));
}

TEST(Translate, KeepsAProgramInTheDialectThatCountsItsSteps) {
  const std::string pascal =
      translated("class program { program() { if (frontIsClear && facingEast) {} } }", Syntax::pascal);
  EXPECT_EQ(compile(pascal).program->dialect, Dialect::rekarel);
  EXPECT_THAT(translated("class program { program() { move(); } }", Syntax::pascal), Not(HasSubstr("usa")));
}

TEST(Translate, KeepsACommentThatHoldsACloser) {
  EXPECT_THAT(translated("class program { program() { move(); // } *)\n } }", Syntax::pascal),
              HasSubstr("avanza; (* } * ) *)"));
  EXPECT_THAT(
      translated("iniciar-programa inicia-ejecucion {*/} avanza termina-ejecucion finalizar-programa", Syntax::java),
      HasSubstr("/* * / */"));
}

}  // namespace
}  // namespace jugada::karel
