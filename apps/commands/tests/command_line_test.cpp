#include <gmock/gmock.h>

#include <filesystem>
#include <iomanip>
#include <sstream>

#include "arguments.hpp"
#include "command_table.hpp"
#include "jugada/commands/memory_host.hpp"
#include "jugada/commands/run.hpp"
#include "outcome.hpp"

namespace jugada::commands {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Splits the line as a shell does, and leaves out the program's name.
std::vector<std::string> words_of(const std::string& line) {
  std::istringstream stream(line);
  std::vector<std::string> words;
  for (std::string word; stream >> std::quoted(word);) {
    words.push_back(word);
  }
  return {words.begin() + 1, words.end()};
}

TEST(Help, IsAllInSpanish) {
  EXPECT_THAT(run_command({"karel", "empaca", "--help", "--lang", "es"}).output, HasSubstr("--reference ARCHIVO"));
  EXPECT_THAT(run_command({"juego", "sucesión", "--help", "--lang", "es"}).output, HasSubstr("--prove"));
}

TEST(Help, EndsWithAnExampleThatRunsForEveryCommandAndLanguage) {
  Files examples;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("examples")) {
    if (entry.is_regular_file()) {
      examples[entry.path().string()] = project_file(entry.path().string());
    }
  }
  for (const Command& command : command_table()) {
    if (command.is_private()) {
      continue;
    }
    for (const Language language : {Language::es, Language::en}) {
      const std::string name = full_name(command, language);
      const Outcome help = run_command(words_of(name + " --help --lang " + (language == Language::es ? "es" : "en")));
      const std::string example = help.output.substr(help.output.rfind('\n', help.output.size() - 2));
      EXPECT_THAT(example, HasSubstr(name));
      const Outcome outcome = run_command(words_of(example), "", examples);
      // This host has no Python. The manual's test runs every example on the real one.
      EXPECT_TRUE(outcome.exit == 0 || outcome.errors.find("needs Python") != std::string::npos)
          << example << outcome.errors;
    }
  }
}

TEST(CommandLine, NamesTheNearestCommandOrOption) {
  for (const auto& [line, meant] : {std::pair{"jugada karl", "“karel”"},
                                    {"jugada karel compil x", "“compile”"},
                                    {"jugada nim 1 --miser", "“--misere”"}}) {
    const Outcome outcome = run_command(words_of(line));
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_EQ(outcome.output, "");
    EXPECT_THAT(outcome.errors, HasSubstr(meant));
  }
}

TEST(CommandLine, RefusesBadUsageInJsonToo) {
  for (const char* line : {"jugada karel", "jugada karel run", "jugada nim 1 --timeout -1", "jugada nim 1 --lang fr",
                           "jugada nim 1 --format", "jugada nim 1 --misere=no", "jugada karel compile a b",
                           "jugada nim 1 --timeout 1 --timeout 2", "jugada nim -5"}) {
    const Outcome outcome = run_command(words_of(std::string(line) + " --json"));
    EXPECT_EQ(outcome.exit, 2) << line;
    EXPECT_EQ(outcome.json()["error"]["code"], "bad_input") << line;
    EXPECT_NE(outcome.json()["error"]["message"], "") << line;
  }
}

TEST(CommandLine, TakesOptionsAnywhere) {
  EXPECT_EQ(run_command(words_of("jugada --lang=es nim 1 --misere 2")).output,
            run_command(words_of("jugada nim 1 2 --misere --lang es")).output);
}

MemoryHost& after_a_mistake(MemoryHost& host) {
  run({"karl"}, host);
  return host;
}

TEST(CommandLine, TakesItsLanguageFromTheEnvironment) {
  using Variables = std::map<std::string, std::string>;
  for (const auto& [variables, is_english] : {std::pair{Variables{}, false},
                                              {{{"LANG", "en_US.UTF-8"}}, true},
                                              {{{"LANG", "en_US.UTF-8"}, {"LC_ALL", "es_MX.UTF-8"}}, false},
                                              {{{"LANG", "en_US.UTF-8"}, {"JUGADA_LANG", "es"}}, false},
                                              {{{"LANG", "C"}, {"JUGADA_LANG", "en"}}, true}}) {
    MemoryHost host;
    host.variables = variables;
    EXPECT_THAT(after_a_mistake(host).errors, HasSubstr(is_english ? "Did you mean" : "¿Quisiste decir"));
  }
}

TEST(CommandLine, ColoursOnlyATerminalThatAllowsIt) {
  for (const auto& [columns, no_colour, has_colour] : {std::tuple{0, "", false}, {80, "", true}, {80, "1", false}}) {
    MemoryHost host;
    host.columns = columns;
    host.variables["NO_COLOR"] = no_colour;
    EXPECT_EQ(after_a_mistake(host).errors.find('\x1b') != std::string::npos, has_colour);
  }
}

TEST(Demo, AnswersTheThreeProblemsInEveryFormat) {
  for (const char* format : {"text", "markdown", "latex", "svg"}) {
    const Outcome outcome = run_command({"demo", "--format", format});
    EXPECT_EQ(outcome.exit, 0) << outcome.errors;
    EXPECT_THAT(outcome.output,
                AllOf(HasSubstr("1373"), HasSubstr("Rebelde"), HasSubstr("Nim"), Not(HasSubstr("\uFFFD"))));
  }
  const nlohmann::json answers = run_command({"demo", "--json"}).json();
  EXPECT_EQ(answers["frog"]["count"], "1373");
  EXPECT_EQ(answers["karel"]["outcome"], "finished");
}

}  // namespace
}  // namespace jugada::commands
