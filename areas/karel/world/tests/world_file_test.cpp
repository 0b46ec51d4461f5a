#include "jugada/karel_world/world_file.hpp"

#include <gmock/gmock.h>

#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"

namespace jugada::karel {
namespace {

using testing::HasSubstr;

std::string with(const std::string& elements) {
  return "<ejecucion><mundo ancho='6' alto='4'/>\n" + elements + "</ejecucion>";
}

World read(const std::string& text, Dialect dialect = Dialect::classic) { return WorldFile(text).read(dialect).world; }

TEST(WorldFile, PlacesWallsBetweenCellsAndBlocksBothWays) {
  const World world = read(with("<pared x1='0' y1='2' x2='1'/><pared x1='3' y1='1' y2='0'/>"));
  EXPECT_EQ(world.walls, (std::vector<Wall>{{{3, 1}, Direction::east}, {{1, 2}, Direction::north}}));
  EXPECT_TRUE(world.has_wall({1, 3}, Direction::south));
  EXPECT_TRUE(world.has_wall({6, 2}, Direction::east));
  EXPECT_FALSE(world.has_wall({3, 2}, Direction::east));
}

TEST(WorldFile, KeepsTheLastPileOfACellAndDropsThoseOutside) {
  const World world =
      read(with("<monton x='2' y='1' zumbadores='1'/><monton x='2' y='1' zumbadores=' +9 '/>"
                "<monton x='7' y='1' zumbadores='1'/><monton x='-1' y='99999999999' zumbadores='1'/>"));
  EXPECT_EQ(world.piles, (std::vector<Pile>{{{2, 1}, 9}}));
}

TEST(WorldFile, ReadsInfinityByDialect) {
  const auto bag = [](const std::string& count, Dialect dialect) {
    return read(with("<programa mochilaKarel='" + count + "'/>"), dialect).karel.bag;
  };
  EXPECT_EQ(bag("INFINITOS", Dialect::classic), kInfinite);
  EXPECT_EQ(bag("-1", Dialect::classic), kInfinite);
  EXPECT_EQ(bag("1000000000", Dialect::classic), 1'000'000'000);
  EXPECT_EQ(bag("1000000000", Dialect::rekarel), kInfinite);
  EXPECT_THROW(bag("-1", Dialect::rekarel), InputError);
  EXPECT_THROW(bag("2147483648", Dialect::classic), InputError);
}

TEST(WorldFile, SuggestsRekarelOnlyForItsOwnAttributes) {
  EXPECT_EQ(WorldFile(with("<condiciones longitudStack='9'/>")).likely_dialect(), Dialect::classic);
  EXPECT_EQ(WorldFile(with("<condiciones llamadaMaxima='9'/>")).likely_dialect(), Dialect::rekarel);
  EXPECT_EQ(WorldFile("<ejecucion version='1.0'/>").likely_dialect(), Dialect::rekarel);
}

TEST(WorldFile, NamesTheLineAndTheValueOfWhatItRefuses) {
  for (const auto& [element, quoted] : {std::pair{"<monton x='1O' y='1' zumbadores='1'/>", "1O"},
                                        {"<monton x='1' y='1'/>", "zumbadores"},
                                        {"<monton x='1' x='2' y='1' zumbadores='1'/>", "monton"},
                                        {"<condiciones longitudStack='10,000'/>", "10,000"},
                                        {"<condiciones longitudStack='-2'/>", "-2"},
                                        {"<pared x1='1' y1='1' x2='2' y2='2'/>", "pared"},
                                        {"<pared x1='1' y1='1' x2='3'/>", "longer than one cell"},
                                        {R"(<pared x1="1" y1="3" y2="1"/>)", "longer than one cell"},
                                        {"<montón x='1' y='1' zumbadores='1'/>", "<monton>"},
                                        {"<Pared x1='1' y1='1' x2='2'/>", "<pared>"},
                                        {"<zumbador x='1' y='1' zumbadores='1'/>", "<monton>"},
                                        {"<muro x1='1' y1='1' x2='2'/>", "<pared>"},
                                        {"<muestra tipo='MUNDO'/>", "<despliega>"},
                                        {R"(monton x="1" y="1" zumbadores="1"/>)", "no element"},
                                        {"<condiciones longitudstack='9'/>", "longitudStack"},
                                        {"<programa mochila='3'/>", "mochilaKarel"},
                                        {"<programa x='2'/>", "xKarel"},
                                        {"<programa direcciónKarel='SUR'/>", "direccionKarel"},
                                        {"<programa nombre='a\uFFFDo'/>", "UTF-8"},
                                        {"<despliega tipo='POSISION'/>", "POSICION"},
                                        {"<comando nombre='AVANSA' maximoNumeroDeEjecuciones='1'/>", "AVANZA"},
                                        {"<programa xKarel='7'/>", "xKarel"},
                                        {"<programa direccionKarel='ARRIBA'/>", "ARRIBA"},
                                        {"<mundo ancho='1' alto='1'/>", "mundo"}}) {
    const std::string text = with(element);
    try {
      read(text);
      ADD_FAILURE() << element;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), HasSubstr(quoted));
      EXPECT_EQ(LineIndex(text).line_of(error.range.value().begin), 1) << element;
    }
  }
}

TEST(WorldFile, HoldsItsLimitOnCells) {
  EXPECT_EQ(read("<mundo ancho='10000' alto='10000'/>").width, 10'000);
  EXPECT_THROW(read("<mundo ancho='10000' alto='10001'/>"), InputError);
}

TEST(WorldFile, RefusesEveryTruncation) {
  const std::string text = with("<monton x='2' y='1' zumbadores='1'/>");
  for (std::size_t size = 0; size < text.size(); ++size) {
    EXPECT_THROW(read(text.substr(0, size)), InputError) << size;
  }
  EXPECT_EQ(read(text + "leftovers <"), read(text));
}

TEST(WorldFile, ReadsDeepNestingWithoutRecursion) {
  EXPECT_EQ(read(repeat("<a>", 200'000) + with("") + repeat("</a>", 200'000)).width, 6);
}

TEST(WorldFile, WarnsOfANameThatIsNearNone) {
  for (const auto& [element, quoted] : {std::pair{"<despliega tipo='INSTRUCCIONES'/>", "INSTRUCCIONES"},
                                        {"<autor nombre='a'/>", "<autor>"},
                                        {"<programa color='azul'/>", "color"}}) {
    const WorldReading reading = WorldFile(with(element)).read(Dialect::classic);
    ASSERT_EQ(reading.warnings.size(), 1) << element;
    EXPECT_THAT(to_text(reading.warnings[0].message, Language::en), HasSubstr(quoted));
    EXPECT_EQ(reading.world, read(with("")));
  }
}

TEST(DecodeXml, FollowsTheMarkOrTheDeclarationAndKeepsTheLines) {
  const std::string latin1 = "\n<!-- \xF1 -->\n<mundo nombre=\"a\xF1o\"/>";
  const std::string utf8 = "\n<!-- ñ -->\n<mundo nombre=\"año\"/>";
  std::string utf16 = "\xFF\xFE";
  for (const char byte : latin1) {
    utf16 += {byte, '\0'};
  }
  EXPECT_EQ(decode_xml(utf16), utf8);
  EXPECT_EQ(decode_xml("<?xml version='1.0' encoding='ISO-8859-1'?>" + latin1), utf8);
  EXPECT_EQ(decode_xml(latin1), "\n<!-- \uFFFD -->\n<mundo nombre=\"a\uFFFDo\"/>");
  EXPECT_THROW(decode_xml(utf16.substr(0, utf16.size() - 6)), InputError);
}

}  // namespace
}  // namespace jugada::karel
