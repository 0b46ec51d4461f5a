// A budget counts the same work on every machine, so a ceiling on it catches a slower method with no clock.

#include <gtest/gtest.h>

#include "call.hpp"
#include "command_table.hpp"
#include "jugada/commands/memory_host.hpp"
#include "jugada/core/writing_watch.hpp"
#include "outcome.hpp"

namespace jugada::commands {
namespace {

std::uint64_t work_of(const std::vector<std::string>& words, MemoryHost& host) {
  Call call(parse_arguments(words, command_table()), host, Language::en);
  EXPECT_EQ(call.arguments().command->handler(call).exit, 0);
  return call.budget().spent();
}

TEST(Work, StaysNearWhatEachMethodNeeds) {
  MemoryHost host;
  host.variables["JUGADA_SIMD"] = "portable";
  host.files = {{"a.kp", project_file("examples/rebelde.kp")}, {"a.in", project_file("examples/rebelde.in")}};
  for (const std::string size : {"8x8", "12x12", "100x100"}) {
    host.files[size] =
        run_command({"rebelde", "generate", "--size", size, "--exits", "3", "--seed", "1", "--format", "grid"}).output;
  }
  const std::vector<std::pair<std::vector<std::string>, std::uint64_t>> usual = {
      {{"karel", "run", "a.kp", "a.in"}, 85'000},
      {{"frog", "count", "--jumps", "(7,2) (2,7) (-5,-10) (-10,-5)", "--region", "|x|+|y| <= 10^100"}, 19'000},
      {{"frog", "count", "--jumps", "(3,1,0) (0,3,1) (1,0,3) (2,2,1)", "--region", "|x|+|y|+|z| <= 10^100"}, 67'000},
      {{"frog", "count", "--region", "233x1+343x2+478x3+585x4+657x5 = 12345, min(x1,x2,x3,x4,x5) >= 0"}, 152'000},
      {{"frog", "count", "--region", "1926x+2390y+2500z+3770w = 1000000007, min(x,y,z,w) >= 0"}, 11'000},
      {{"frog", "count", "--jumps", "(7214,4879,-7561) (9781,-3719,3010) (-5164,3431,6485) (-11831,-4591,-1934)",
        "--region", "max(|x|,|y|,|z|) <= 10^5"},
       22'000},
      {{"frog", "gaps", "--jumps", "10000019 12345701 17654321 19999999"}, 278'000},
      {{"game", "sequence", ".127", "--prove", "--summary"}, 2'850'000},
      {{"game", "sequence", "n -> n - k for k in 1..n if k is square", "--to", "10^4", "--summary"}, 6'000'000},
      {{"rebelde", "solve", "100x100", "--changes", "5000"}, 186'000},
      {{"rebelde", "exits", "12x12", "--changes", "133"}, 17'400'000},
      {{"rebelde", "count", "8x8"}, 2'000'000},
  };
  for (const auto& [words, units] : usual) {
    const std::uint64_t spent = work_of(words, host);
    EXPECT_LT(spent, units + units / 2) << testing::PrintToString(words);
    EXPECT_GT(spent, units / 2) << "lower the figure of " << testing::PrintToString(words);
  }
}

TEST(Work, IncludesPuttingALongAnswerIntoWords) {
  for (const std::string format : {"--json", "--format=text"}) {
    MemoryHost host;
    Call call(parse_arguments({"game", "solve", "kayles", "10^900", "--max-moves", "20000", format}, command_table()),
              host, Language::en);
    int looks = 0;
    const WritingWatch watch([&] { ++looks; });
    const Reply reply = call.arguments().command->handler(call);
    if (reply.document) {
      call.render(*reply.document, Stream::output);
    }
    EXPECT_GT(looks, 0) << format;
  }
}

}  // namespace
}  // namespace jugada::commands
