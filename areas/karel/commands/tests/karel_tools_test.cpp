#include <gmock/gmock.h>

#include "jugada/core/text.hpp"
#include "outcome.hpp"

namespace jugada::commands {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kWalk = "class program{program(){while(frontIsClear)move();}}";

std::string words(std::initializer_list<int> values) {
  std::string bytes;
  for (const int value : values) {
    bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
  }
  return bytes;
}

Files legacy_files() {
  return {{"a.mdo", "KAREL OMI." + words({0, 5, 4, 65535, 1, 2, 2, 1, 1, 0, 3, 2, 2, 3, 2, 7})},
          {"a.kec", words({1, 500, 0, 1, 9, 0}) + repeat(words({0}), 15) + words({1, 0, 0, 0, 0, 0, 1, 1, 0, 3, 2, 0})},
          {"a.kj", kWalk}};
}

TEST(Convert, ReadsTheOldFiles) {
  EXPECT_THAT(
      run_command({"karel", "convert", "a.mdo", "a.kec"}, "", legacy_files()).output,
      AllOf(HasSubstr(R"(instruccionesMaximasAEjecutar="500")"), HasSubstr(R"("AVANZA" maximoNumeroDeEjecuciones="9")"),
            HasSubstr(R"(<monton x="3" y="2" zumbadores="7"/>)"), HasSubstr(R"(<pared x1="3" y1="1" y2="2"/>)"),
            HasSubstr(R"(<posicionDump x="3" y="2"/>)"), HasSubstr(R"(direccionKarel="ESTE" mochilaKarel="INFINITO")"),
            HasSubstr("POSICION")));
  EXPECT_THAT(run_command({"karel", "run", "a.kj", "a.mdo", "--show"}, "", legacy_files()).output,
              HasSubstr("After: Karel is at (3,2)"));
}

TEST(Convert, RefusesAFileCutAnywhere) {
  for (const std::string name : {"a.mdo", "a.kec"}) {
    Files files = legacy_files();
    while (!files[name].empty()) {
      files[name].pop_back();
      const Outcome outcome = run_command({"karel", "convert", "a.mdo", "a.kec"}, "", files);
      EXPECT_EQ(outcome.exit, 2);
      EXPECT_THAT(outcome.errors, StartsWith(name));
    }
  }
}

TEST(Draw, ShowsTheTrailInEachFormat) {
  const auto draw = [](const std::string& file) {
    return run_command({"karel", "draw", "a.mdo", "--run", "a.kj", "-o", file}, "", legacy_files());
  };
  EXPECT_THAT(draw("-").output, HasSubstr("· ━ · ━ ▶7│"));
  EXPECT_THAT(draw("a.svg").files.at("a.svg"), HasSubstr("<svg"));
  EXPECT_THAT(draw("a.PNG").files.at("a.PNG"), StartsWith("\x89PNG"));
  EXPECT_EQ(draw("a.jpg").exit, 2);
}

TEST(Format, WritesTheGoodFilesAndLeavesABrokenOne) {
  const Files files = {{"a.kj", kWalk}, {"b.kj", "class program {"}};
  EXPECT_EQ(run_command({"karel", "format", "a.kj", "--check"}, "", files).exit, 1);
  const Outcome written = run_command({"karel", "format", "b.kj", "a.kj", "--write"}, "", files);
  EXPECT_EQ(written.exit, 2);
  EXPECT_THAT(written.errors, StartsWith("b.kj:1:"));
  EXPECT_EQ(written.files.at("b.kj"), files.at("b.kj"));
  EXPECT_EQ(written.files.at("a.kj"), run_command({"karel", "format", "-"}, kWalk).output);
  EXPECT_EQ(run_command({"karel", "format", "a.kj", "--check"}, "", written.files).exit, 0);
}

TEST(Translate, NamesTheFileWrittenAsConvertDoes) {
  for (std::vector<std::string> line :
       {std::vector<std::string>{"karel", "translate", "a.kj", "--to", "pascal"}, {"karel", "convert", "a.mdo"}}) {
    line.insert(line.end(), {"--json", "-o", "b"});
    EXPECT_THAT(run_command(line, "", legacy_files()).output, HasSubstr(R"("output":"b")"));
  }
}

TEST(Translate, NeverReplacesItsSource) {
  const Outcome outcome =
      run_command({"karel", "translate", "a.kj", "--to", "pascal", "-o", "a.kj"}, "", legacy_files());
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_EQ(outcome.files, legacy_files());
}

}  // namespace
}  // namespace jugada::commands
