#include "jugada/karel_world/text_world.hpp"

#include <gmock/gmock.h>

#include "jugada/core/line_index.hpp"
#include "jugada/karel_world/world_file.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "random_karel.hpp"

namespace jugada::karel {
namespace {

TEST(TextWorld, SurvivesTheTripThroughTextInBothLanguages) {
  check_on_tapes(600, [](Tape& tape) -> std::optional<std::string> {
    const Dialect dialect = tape.among({Dialect::classic, Dialect::rekarel});
    World world = random_world(tape, dialect);
    world.name = tape.among<std::string>({"mundo_0", "", " a#b: 50%41 <mundo\tñ "});
    world.limits.depth = tape.among({world.limits.depth, kNoLimit});
    const std::string text = write_text_world({world, dialect}, tape.among({Language::es, Language::en}));
    const WorldFile file(as_xml(text));
    const bool is_kept = file.likely_dialect() == dialect && file.read(dialect).world == world;
    return is_kept ? std::nullopt : std::optional(text);
  });
}

TEST(TextWorld, ReadsEverySign) {
  World expected{.width = 100,
                 .height = 100,
                 .piles = {{{1, 1}, 12}, {{2, 1}, kInfinite}, {{3, 2}, 5}},
                 .walls = {{{2, 1}, Direction::north}, {{2, 1}, Direction::east}},
                 .marks = {{1, 1}},
                 .karel = {{1, 1}, Direction::north, kInfinite},
                 .dumps = {.marked_piles = true, .position = true}};
  expected.limits.caps[Action::move] = 20;
  for (const char* text :
       {"size: 100 100 # x\nbag: infinite\nshow: marked position\ncap: move 20\n. ._ 5\n^12* inf | .\n",
        "\uFEFFTamaño : 100×100\r\nMOCHILA: inf\r\nmuestra: marcadas, posicion\r\n\r\n|\t.\u00A00_ 5\r\n"
        "# x\r\n^12_* ∞|.\r\n\r\ntope: avanza 20"}) {
    EXPECT_EQ(write_world(read_text_world(text).world), write_world(expected)) << text;
  }
}

TEST(TextWorld, TakesItsSizeFromTheGridAndShowsAll) {
  const World world = read_text_world("<\n. . 3 |").world;
  EXPECT_EQ(world, (World{.width = 3,
                          .height = 2,
                          .piles = {{{3, 1}, 3}},
                          .karel = {{1, 2}, Direction::west},
                          .dumps = {.all_piles = true}}));
}

TEST(TextWorld, IsToldFromXmlEvenWhenKarelFacesWest) {
  for (const char* text : {"<", "<3 .", "<inf*", "<* .", "<_", "<|.", "<.", "size: 1 1\n<"}) {
    EXPECT_TRUE(is_text_world(text) && reads_as_text_world(text)) << text;
  }
  for (const char* text : {"", " \n", "<ejecucion/>", "\n<?xml", "<!-- a -->", "junk <mundo/>"}) {
    EXPECT_FALSE(is_text_world(text)) << text;
  }
}

TEST(TextWorld, PlacesEachFault) {
  const std::vector<std::array<std::string, 3>> faults = {{"^ x", "1:3", "bad_cell"},
                                                          {". .\n^ 1.5", "2:3", "bad_cell"},
                                                          {"^ ...", "1:3", "bad_cell"},
                                                          {"^ *", "1:3", "bad_cell"},
                                                          {"^ 1**", "1:3", "bad_cell"},
                                                          {"^ -1", "1:3", "bad_cell"},
                                                          {"^ 2147483648", "1:3", "too_large"},
                                                          {"^ . >", "1:5", "second_karel"},
                                                          {". .\n1 2", "2:1", "no_karel"},
                                                          {"^ | | .", "1:5", "two_walls"},
                                                          {".\n\n^", "2:1", "blank_row"},
                                                          {"size: 2 1\n^ . .", "2:5", "too_wide"},
                                                          {"size: 2 1\n.\n^", "2:1", "too_tall"},
                                                          {"size: 2\n^", "1:1", "wants_size"},
                                                          {"size: 0 2\n^", "1:7", "side_too_small"},
                                                          {"size: 99999 99999\n^", "1:7", "too_many_cells"},
                                                          {"bag: 1\nmochila: 2\n^", "2:1", "repeated"},
                                                          {"bag: many\n^", "1:6", "wants_number"},
                                                          {"steps: 1,000\n^", "1:1", "wants_one_value"},
                                                          {"cap: 20\n^", "1:1", "wants_cap"},
                                                          {"cap: move 1 avanza 2\n^", "1:13", "repeated"},
                                                          {"show: all nonsense\n^", "1:11", "unknown_word"},
                                                          {"colour: red\n^", "1:1", "unknown_word"},
                                                          {"version: 2\n^", "1:10", "unknown_word"},
                                                          {"name: %FF\n^", "1:7", "bad_name"}};
  for (const auto& [text, place, cause] : faults) {
    try {
      read_text_world(text);
      ADD_FAILURE() << text;
    } catch (const InputError& error) {
      const LineIndex lines(text);
      const std::uint32_t at = error.range.value().begin;
      EXPECT_EQ(std::to_string(lines.line_of(at) + 1) + ":" + std::to_string(lines.column_of(at) + 1), place) << text;
      EXPECT_THAT(std::string(error.message.id()), testing::EndsWith("." + cause)) << text;
    }
  }
}

TEST(TextWorld, RefusesToWriteMillionsOfCells) {
  EXPECT_THROW(write_text_world({{.width = 9000, .height = 9000, .karel = {{9000, 9000}}}}, Language::en),
               LimitReached);
}

}  // namespace
}  // namespace jugada::karel
