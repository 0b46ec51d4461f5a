#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "jugada/core/text.hpp"
#include "outcome.hpp"

namespace jugada::commands {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::vector<std::string> offered(std::vector<std::string> words, const std::string& language = "en") {
  words.insert(words.begin(), {"complete", "--lang", language, "--"});
  const Outcome outcome = run_command(words);
  EXPECT_EQ(outcome.exit, 0) << outcome.errors;
  std::vector<std::string> candidates;
  for (const std::string_view line : split_lines(outcome.output)) {
    if (!line.empty()) {
      candidates.emplace_back(line.substr(0, line.find('\t')));
    }
  }
  return candidates;
}

TEST(Completion, OffersNamesInTheUsersLanguageFirst) {
  EXPECT_THAT(offered({""}), ElementsAre("demo", "frog", "game", "karel", "nim", "rebelde", "studio"));
  EXPECT_THAT(offered({"r"}, "es"), ElementsAre("rana", "rebelde"));
  EXPECT_THAT(offered({"ra"}), ElementsAre("rana"));
  EXPECT_THAT(offered({"--json", "karel", "co"}), ElementsAre("compile", "convert", "cover"));
  EXPECT_THAT(offered({"nim", ""}), ElementsAre("play"));
}

TEST(Completion, OffersTheCommandsOptionsAndTheirValues) {
  EXPECT_THAT(offered({"karel", "ejecuta", "--s"}), ElementsAre("--show"));
  EXPECT_THAT(offered({"karel", "run", "--engine", ""}), ElementsAre("fused", "native", "plain"));
  EXPECT_THAT(offered({"nim", "--lang=e"}), ElementsAre("--lang=en", "--lang=es"));
  EXPECT_THAT(offered({"rebelde", "generate", "--format", ""}), Contains("grid"));
}

TEST(Completion, LeavesFilesToTheShellAndHidesWhatIsPrivate) {
  EXPECT_THAT(offered({"karel", "run", ""}), IsEmpty());
  EXPECT_THAT(offered({"karel", "compile", "-o", ""}), IsEmpty());
  EXPECT_THAT(offered({"nim", "3", ""}), IsEmpty());
  EXPECT_THAT(offered({"studio", ""}), IsEmpty());
  EXPECT_THAT(offered({"nim", "-"}), Not(Contains("--page")));
}

TEST(ManPage, HasEachCommandWithItsTextEscaped) {
  const std::string page = run_command({"man-page", "--lang", "es"}).output;
  EXPECT_THAT(page, HasSubstr(".SS\njugada karel ejecuta PROGRAMA [MUNDO]\n"));
  EXPECT_THAT(page, HasSubstr(".B \\-o, \\-\\-output ARCHIVO\n"));
  EXPECT_THAT(page, Not(HasSubstr("page")));
}

}  // namespace
}  // namespace jugada::commands
