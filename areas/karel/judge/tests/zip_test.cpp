#include "jugada/karel_judge/zip.hpp"

#include <gmock/gmock.h>

#include "jugada/core/text.hpp"

namespace jugada::karel {
namespace {

using testing::ElementsAre;

TEST(Zip, FindsThePackageInsideItsWrapping) {
  const ZipFolder zip(write_zip({{"__MACOSX/cases/._a.in", "?"},
                                 {"día 1\\torre\\cases\\a.in", "mundo"},
                                 {"d\241a 1/torre/cases/b\244.in", ""},
                                 {"día 1/malas/a.kp", "mala"}}));
  EXPECT_THAT(zip.list("cases"), ElementsAre("a.in", "bñ.in"));
  EXPECT_EQ(zip.kind_of("cases"), FileKind::folder);
  EXPECT_EQ(zip.kind_of("case"), FileKind::absent);
  EXPECT_EQ(zip.read("cases/a.in"), "mundo");
  EXPECT_EQ(zip.read("cases/bñ.in"), "");
  EXPECT_EQ(zip.read("../malas/a.kp"), "mala");
}

TEST(Zip, ComposesTheAccentsThatMacOsSplits) {
  const ZipFolder zip(write_zip({{"1:2/cases/an\u0303o.in", "mundo"}}));
  EXPECT_THAT(zip.list("cases"), ElementsAre("año.in"));
  EXPECT_EQ(zip.read("cases/año.in"), "mundo");
  EXPECT_EQ(zip.read("cases/an\u0303o.in"), "mundo");
}

TEST(Zip, RefusesAnEntryThatLeadsOutOfIt) {
  for (const char* name :
       {"../a", "cases/../../a", "/a", "..\\a", "C:/a", "C:a", "./C:a", "b\\..\\c:a", "\\\\host\\a"}) {
    EXPECT_THROW(ZipFolder(write_zip({{name, ""}})), InputError) << name;
  }
}

TEST(Zip, NeverGivesWrongContentsWhicheverByteIsDamaged) {
  const std::string world = repeat("<monton x='1'/>", 20);
  const std::string sound = write_zip({{"cases/a.in", world}});
  int refused = 0;
  for (std::size_t at = 0; at < sound.size(); ++at) {
    std::string flipped = sound;
    flipped[at] = static_cast<char>(flipped[at] ^ 0x11);
    for (const std::string& bytes : {flipped, sound.substr(0, at)}) {
      try {
        EXPECT_EQ(ZipFolder(bytes).read("cases/a.in"), world) << at;
      } catch (const InputError&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, sound.size());
}

}  // namespace
}  // namespace jugada::karel
