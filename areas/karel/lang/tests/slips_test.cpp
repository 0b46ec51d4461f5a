// One slip in a right program gets one error, which leads to the slip; and every fix that is offered helps.

#include <gmock/gmock.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "jugada/core/line_index.hpp"
#include "jugada/core/random.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "lexer.hpp"

namespace jugada::karel {
namespace {

using testing::HasSubstr;

std::string with_fix(std::string text, const Fix& fix) {
  return text.replace(fix.range.begin, fix.range.end - fix.range.begin, fix.text);
}

/// Returns the program's words, without the semicolons that Pascal lets go anywhere.
std::vector<std::string> words_of(const std::string& text) {
  std::vector<std::string> words;
  const Syntax syntax = syntax_of(text).value();
  for (const Token& token : lex(text, syntax, Dialect::rekarel).tokens) {
    if (token.word == Word::name || token.word == Word::number) {
      words.emplace_back(token.range.in(text));
    } else if (token.word != Word::semicolon) {
      words.emplace_back(spelling_of(token.word, syntax));
    }
  }
  return words;
}

std::vector<std::string> right_programs() {
  std::vector<std::string> programs;
  for (const char* folder : {"bench/karel", "examples", "studio/examples"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      std::stringstream text;
      if (entry.path().extension() == ".kp" || entry.path().extension() == ".kj") {
        text << std::ifstream(entry.path()).rdbuf();
      }
      if (compile(text.str()).program) {
        programs.push_back(text.str());
      }
    }
  }
  std::ranges::sort(programs);
  return programs;
}

std::string misspelt(std::string word, Random& random) {
  const auto at = static_cast<std::size_t>(random.between(0, static_cast<int>(word.size()) - 1));
  const auto letter = static_cast<char>('a' + random.between(0, 25));
  switch (random.between(0, 3)) {
    case 0: return word.erase(at, 1);
    case 1: return word.insert(at, 1, letter);
    case 2: return word.replace(at, 1, 1, letter);
    default: std::swap(word[at], word[std::min(at + 1, word.size() - 1)]); return word;
  }
}

std::string borrowed(Word word, Syntax syntax, Random& random) {
  const std::map<Word, std::string> from_c_or_python = {
      {Word::define_void, "def"}, {Word::repeat, "for"},     {Word::both, "and"},        {Word::either, "or"},
      {Word::negate, "not"},      {Word::otherwise, "elif"}, {Word::main_begin, "main"}, {Word::stop, "exit"},
      {Word::then, ":"},          {Word::perform, "do"},     {Word::while_loop, "while"}};
  const auto found = from_c_or_python.find(word);
  if (found != from_c_or_python.end() && random.one_in(2)) {
    return found->second;
  }
  return std::string(spelling_of(word, syntax == Syntax::pascal ? Syntax::java : Syntax::pascal));
}

constexpr std::array kSlips = {"dropped", "doubled", "swapped", "misspelt", "borrowed"};

/// Returns nothing if that kind of slip cannot happen to the word.
std::optional<Fix> slip_of(std::size_t kind, const std::string& text, const Token& token, const Token& next,
                           Random& random) {
  const std::string word(token.range.in(text));
  const std::string gap(SourceRange{token.range.end, next.range.begin}.in(text));
  switch (kind) {
    case 0: return Fix{token.range, " "};
    case 1: return Fix{token.range, word + " " + word};
    case 2:
      if (gap.find('\n') != std::string::npos || next.word == Word::end_of_file) {
        return std::nullopt;
      }
      return Fix{{token.range.begin, next.range.end}, " " + std::string(next.range.in(text)) + " " + word + " "};
    case 3: {
      const bool is_plain = word.size() > 1 && character_count(word) == word.size() && is_ascii_letter(word.front());
      return is_plain ? std::optional(Fix{token.range, misspelt(word, random)}) : std::nullopt;
    }
    default: {
      const std::string other = borrowed(token.word, syntax_of(text).value(), random);
      return other.empty() ? std::nullopt : std::optional(Fix{token.range, " " + other + " "});
    }
  }
}

/// An error stands where the judges put it, which may be after the slip. Then its message has to name the slip's line.
bool leads_to(const CompileError& error, const std::string& text, std::uint32_t line, bool is_dropped) {
  const LineIndex lines(text);
  const std::string message = to_text(error.message, Language::en);
  const auto is_named = [&](std::uint32_t number) {
    const std::string name = "line " + std::to_string(number + 1);
    return std::ranges::any_of(std::string_view("),.:; "),
                               [&](char end) { return message.find(name + end) != std::string::npos; });
  };
  // A word that was dropped from between two lines belongs to either.
  const std::uint32_t reach = is_dropped ? 1 : 0;
  for (std::uint32_t near = line - std::min(line, reach); near <= line + reach; ++near) {
    if (lines.line_of(error.range.begin) == near || is_named(near)) {
      return true;
    }
  }
  return false;
}

TEST(Slips, GetOneErrorThatLeadsToThemAndFixesThatHelp) {
  constexpr int kEachKind = 300;
  const std::vector<std::string> programs = right_programs();
  ASSERT_GE(programs.size(), 12);
  Random random(1);
  int offered = 0;
  int restoring = 0;
  int well_told = 0;
  std::string others;
  for (std::size_t kind = 0; kind < kSlips.size(); ++kind) {
    for (int made = 0; made < kEachKind;) {
      const std::string& right = programs[random.between(0, static_cast<int>(programs.size()) - 1)];
      const std::vector<Token> tokens = lex(right, syntax_of(right).value(), Dialect::rekarel).tokens;
      const auto at = static_cast<std::size_t>(random.between(0, static_cast<int>(tokens.size()) - 2));
      const std::optional<Fix> slip = slip_of(kind, right, tokens[at], tokens[at + 1], random);
      const std::string text = slip ? with_fix(right, *slip) : right;
      const std::vector<CompileError> errors = slip ? compile(text).errors : std::vector<CompileError>();
      if (errors.empty()) {
        continue;
      }
      ++made;
      const std::uint32_t line = LineIndex(right).line_of(slip->range.begin);
      const std::string story = std::string(kSlips.at(kind)) + " “" + std::string(slip->range.in(right)) + "” in “" +
                                std::string(trim(LineIndex(text).line_text(line))) + "”, line " +
                                std::to_string(line + 1) + ", " + std::to_string(errors.size()) +
                                " errors: " + to_text(errors.front().message, Language::en) + "\n";
      if (errors.size() == 1 && leads_to(errors.front(), text, line, kind == 0)) {
        ++well_told;
      } else {
        others += story;
      }
      for (const CompileError& error : errors) {
        if (error.fix) {
          // So the fix of a program's only error makes it compile.
          const std::string mended = with_fix(text, *error.fix);
          EXPECT_LT(compile(mended).errors.size(), errors.size()) << story;
          ++offered;
          const bool restores = syntax_of(mended) && words_of(mended) == words_of(right);
          restoring += restores ? 1 : 0;
          others += restores ? "" : "not restored: " + story;
        }
      }
    }
  }
  const int slips = kEachKind * static_cast<int>(kSlips.size());
  EXPECT_GE(well_told * 100, slips * 95) << others;
  EXPECT_GE(offered * 100, slips * 75);
  EXPECT_GE(restoring * 100, offered * 95) << others;
}

TEST(Slips, OfBeginnersAreMendedAsTheyWereMeant) {
  const auto in_pascal = [](const std::string& main) {
    return "iniciar-programa inicia-ejecucion " + main + " termina-ejecucion finalizar-programa";
  };
  const auto in_java = [](const std::string& main) { return "class program { program() { " + main + " } }"; };
  for (const auto& [typed, meant] : std::vector<std::pair<std::string, std::string>>{
           {in_pascal("mientras frente-libre entonces avanza;"), in_pascal("mientras frente-libre hacer avanza;")},
           {in_pascal("si frente-libre hacer avanza;"), in_pascal("si frente-libre entonces avanza;")},
           {"iniciar programa" + in_pascal("avanza").substr(16), in_pascal("avanza")},
           {"class" + in_pascal("avanza").substr(16), in_pascal("avanza")},
           {"iniciar-programa" + in_java("move();").substr(5), in_java("move();")},
           {in_pascal("pon-zumbador;"), in_pascal("deja-zumbador;")},
           {in_pascal("toma-zumbador;"), in_pascal("coge-zumbador;")},
           {in_pascal("si frente-libre && orientado-al-sur entonces avanza;"),
            in_pascal("si frente-libre y orientado-al-sur entonces avanza;")},
           {in_java("while frontIsClear { move(); }"), in_java("while (frontIsClear) { move(); }")},
           {in_java("repeat (3) { move(); }"), in_java("iterate (3) { move(); }")},
           {in_java("dropBeeper();"), in_java("putbeeper();")},
           {in_java("move;"), in_java("move();")}}) {
    const std::vector<CompileError> errors = compile(typed).errors;
    ASSERT_EQ(errors.size(), 1) << typed;
    ASSERT_TRUE(errors.front().fix) << typed;
    EXPECT_EQ(with_fix(typed, *errors.front().fix), meant);
  }
  // Nobody can tell which condition was meant, or whether it was `if` or `while`.
  for (const std::string& typed : {in_pascal("si entonces avanza;"), in_java("(frontIsClear) move();"),
                                   in_pascal("si derecha-libre entonces gira-derecha;")}) {
    const std::vector<CompileError> errors = compile(typed).errors;
    ASSERT_EQ(errors.size(), 1) << typed;
    EXPECT_FALSE(errors.front().fix) << typed;
  }
  const std::vector<CompileError> inside = compile(in_java("void f() { move(); } f();")).errors;
  ASSERT_EQ(inside.size(), 1);
  EXPECT_THAT(to_text(inside.front().message, Language::en), HasSubstr("before “program()”"));
}

std::string pascal_lines(const std::string& main) {
  return "iniciar-programa\ninicia-ejecucion\n" + main + "\ntermina-ejecucion\nfinalizar-programa";
}

std::string java_lines(const std::string& main) { return "class program {\n  program() {\n" + main + "\n  }\n}"; }

TEST(MissingCloser, GetsNoFixWhereTheIndentationDoesNotShowItsPlace) {
  for (const std::string& typed :
       {pascal_lines("mientras frente-libre hacer inicio\navanza;\napagate;"),
        pascal_lines("mientras frente-libre hacer inicio avanza;\navanza;\napagate;"),
        pascal_lines("  repetir 2 veces\n  inicio\n  avanza;\n  gira-izquierda;\n  apagate;"),
        java_lines("    while (frontIsClear) {\n    move();\n    turnoff();"),
        std::string("class program {\nprogram() {\nwhile (frontIsClear) {\nmove();\nturnoff();\n}\n}")}) {
    const std::vector<CompileError> errors = compile(typed).errors;
    ASSERT_EQ(errors.size(), 1) << typed;
    EXPECT_FALSE(errors.front().fix) << with_fix(typed, *errors.front().fix);
    EXPECT_THAT(to_text(errors.front().message, Language::en), HasSubstr("is missing to close"));
  }
}

TEST(MissingCloser, GoesOnItsOwnLineUnderItsOpener) {
  // The missing text lies between the bars.
  for (const std::string& marked :
       {pascal_lines("  mientras frente-libre hacer inicio\n    avanza;\n    gira-izquierda;|\n  fin;|\n  apagate;"),
        pascal_lines("  mientras frente-libre hacer inicio\n    gira-izquierda;|\n  fin|"),
        pascal_lines("\trepetir 2 veces\n\tinicio\n\t\tavanza;|\n\tfin;|\n\tavanza;\n\tapagate;"),
        pascal_lines("mientras frente-libre hacer inicio\navanza;|\nfin|"),
        java_lines("    while (frontIsClear) {\n      move();|\n    }|\n    turnoff();")}) {
    const std::string typed = marked.substr(0, marked.find('|')) + marked.substr(marked.rfind('|') + 1);
    std::string meant = marked;
    std::erase(meant, '|');
    const std::vector<CompileError> errors = compile(typed).errors;
    ASSERT_EQ(errors.size(), 1) << typed;
    ASSERT_TRUE(errors.front().fix) << typed;
    EXPECT_EQ(with_fix(typed, *errors.front().fix), meant);
  }
}

TEST(Indentation, ThatHidesTheEndOfABodyIsAWarning) {
  for (const auto& [main, count] : {std::pair{"while (frontIsClear)\n  move();\n  putbeeper();", 1},
                                    {"while (frontIsClear)\n  move();\nputbeeper();", 0},
                                    {"while (frontIsClear)\nmove();\nputbeeper();", 0},
                                    {"if (frontIsClear) move(); else\n\tturnleft();\n    move();", 1},
                                    {"iterate (2)\n  if (frontIsClear) {\n    move();\n  }\n  turnleft();", 1},
                                    {"iterate (2) {\n  move();\n  move();\n}\n  move();", 0}}) {
    const Compilation result = compile(std::string("class program { program() {\n") + main + "\n} }");
    EXPECT_TRUE(result.program);
    EXPECT_EQ(result.warnings.size(), count) << main;
  }
}

}  // namespace
}  // namespace jugada::karel
