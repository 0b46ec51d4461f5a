// Tests the names of files, and writes that fail.

#include <gmock/gmock.h>

#include "jugada/commands/memory_host.hpp"
#include "jugada/commands/run.hpp"
#include "outcome.hpp"
#include "paths.hpp"

namespace jugada::commands {
namespace {

using testing::HasSubstr;

constexpr const char* kProgram = "class program{program(){turnoff();}}";

/// Its disk is full after so many files.
struct SmallDisk : MemoryHost {
  std::size_t writes_left = 0;

  void write_file(const std::string& path, std::string_view contents) override {
    if (writes_left == 0) {
      throw std::system_error(std::make_error_code(std::errc::no_space_on_device));
    }
    --writes_left;
    MemoryHost::write_file(path, contents);
  }
};

TEST(Paths, HaveBackslashesAndDrivesOnlyOnWindows) {
  using enum PathStyle;
  EXPECT_EQ(base_name(R"(C:\día 1/a\b.kp)", windows), "b.kp");
  EXPECT_EQ(base_name("C:b.kp", windows), "b.kp");
  EXPECT_EQ(base_name(R"(..\torre\)", windows), "torre");
  EXPECT_EQ(base_name("a/C:\xF1\\b.kp", posix), "C:\xF1\\b.kp");
  EXPECT_EQ(with_slashes(R"(C:\a\b\)", windows), "C:/a/b");
  EXPECT_EQ(path_in("C:", "cases", windows), "C:cases");
  EXPECT_EQ(path_in("C:", "cases", posix), "C:/cases");
  EXPECT_EQ(path_in("a\\", "cases", windows), "a\\cases");
  EXPECT_EQ(path_in("a\\", "cases", posix), "a\\/cases");
}

TEST(Pack, RefusesANameThatWindowsWouldTakeForAPath) {
  const Files files = {{"p/cases/a.in", "<mundo ancho='1' alto='1'/>"},
                       {"p/solutions/solution.kj", kProgram},
                       {R"(p/statements/a\..\..\..\x.png)", "text"}};
  const Outcome outcome = run_command({"karel", "pack", "p"}, "", files);
  EXPECT_THAT(outcome.errors, HasSubstr("backslash"));
  EXPECT_EQ(outcome.files, files);
}

TEST(FullDisk, LeavesNoPackageThatGivesVerdictsAndASecondTryCompletesIt) {
  const std::vector<std::string> generate = {"rebelde", "generate", "--package", "p", "--seed", "1", "--cases", "2"};
  const Files whole = run_command(generate).files;
  ASSERT_GT(whole.size(), 10);
  for (std::size_t room = 0; room < whole.size(); ++room) {
    SmallDisk host;
    host.writes_left = room;
    ASSERT_EQ(run(generate, host), 2);
    EXPECT_EQ(run_command({"studio", "judge", "p", "--page"}, "", host.files).exit, 2) << room;
    EXPECT_EQ(run_command(generate, "", host.files).files, whole) << room;
  }
  EXPECT_EQ(run_command({"studio", "judge", "p", "--page"}, "", whole).exit, 0);
}

TEST(FullDisk, LeavesEachProgramFormattedOrAsItWas) {
  SmallDisk host;
  host.writes_left = 1;
  host.files = {{"a.kj", kProgram}, {"b.kj", kProgram}};
  EXPECT_EQ(run({"karel", "format", "--write", "a.kj", "b.kj"}, host), 2);
  EXPECT_EQ(host.files, (Files{{"a.kj", run_command({"karel", "format", "-"}, kProgram).output}, {"b.kj", kProgram}}));
  EXPECT_THAT(host.output, HasSubstr("a.kj"));
  EXPECT_THAT(host.errors, HasSubstr("b.kj"));
}

}  // namespace
}  // namespace jugada::commands
