#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "jugada/karel_world/result.hpp"
#include "jugada/karel_world/world_file.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "random_karel.hpp"

namespace jugada::karel {
namespace {

/// Returns the world and the places of its warnings, or the error and its place.
std::string reading_of(const std::string& text) {
  try {
    const WorldReading reading = WorldFile(text).read(Dialect::classic);
    std::string summary = write_world(reading.world);
    for (const Diagnostic& warning : reading.warnings) {
      summary += " " + std::to_string(warning.range.begin);
    }
    return summary;
  } catch (const InputError& error) {
    return std::string(error.message.id()) + std::to_string(error.range.value_or(SourceRange{}).begin);
  }
}

TEST(PlainItems, ReadAsTheXmlParserDoesAlsoInADamagedFile) {
  check_on_tapes(4000, [](Tape& tape) -> std::optional<std::string> {
    std::vector<std::pair<int, std::string>> edits(tape.below(4));
    for (auto& [place, insertion] : edits) {
      place = tape.below(256) * 256 + tape.below(256);
      insertion = tape.among({"<!--",
                              "-->",
                              "999999999",
                              "\"",
                              "'",
                              "/",
                              " ",
                              "-",
                              "<despliega tipo='X'/>",
                              R"(<monton x="1" y="1" zumbadores="0"></monton>)",
                              "<monton x='1' y='1' zumbadores='5'/>",
                              "<monton\tzumbadores='INFINITO' y='2' x=\"1\" ></monton>",
                              "<pared y2='1' y1='0' x1='1' />",
                              R"(<pared x1="0" y1="1" x2="2"/>)",
                              "<pared y2='0' y1='2' x1='1'/>",
                              "<pared x2='1' y1='1' x1='0'/>",
                              "<pared x1='1' y1='1' x2='2' y2='2'/>",
                              "<posicionDump y='1' x='2'/>",
                              "<posicionDump x='1' x='2' y='1'/>",
                              "<posicionDump x='INFINITO' y='1'/>",
                              "<monton x='1' y='1'/>",
                              "<!-- <pared x1='0' y1='1' x2='1'/> -->",
                              ">",
                              " a='>' "});
    }
    std::string text = write_world(random_world(tape, Dialect::classic));
    for (const auto& [place, insertion] : edits) {
      const std::size_t at = place % text.size();
      text.insert(insertion.starts_with('<') ? text.rfind('<', at) : at, insertion);
    }
    std::string by_parser = text;  // A tab after the name is the same XML, but not the usual spelling.
    if (const std::size_t tag = text.find("<mundo "); tag != std::string::npos) {
      by_parser[tag + 6] = '\t';
    }
    return reading_of(text) == reading_of(by_parser) ? std::nullopt : std::optional(text);
  });
}

TEST(Piles, AreSortedAndPrintedAsACellByCellWalkWould) {
  check_on_tapes(1000, [](Tape& tape) -> std::optional<std::string> {
    World world{.width = 5, .height = 3};
    world.dumps = {.marked_piles = true, .all_piles = tape.one_in(2)};
    std::map<Cell, Beepers> piles;
    for (int left = tape.below(30); left > 0; --left) {
      const Pile pile{{1 + tape.below(5), 1 + tape.below(3)}, static_cast<Beepers>(tape.below(4))};
      world.piles.push_back(pile);
      piles[pile.cell] = pile.count;
      world.marks.push_back({1 + tape.below(5), 1 + tape.below(3)});
    }
    const std::vector<Cell> marks = world.marks;
    world.normalize();
    const std::string result = write_result({.world = world}, Dialect::classic);
    for (std::int32_t y = 1; y <= 3; ++y) {
      std::string row;
      for (std::int32_t x = 1, before = 0; x <= 5; ++x) {
        if (world.dumps.all_piles || std::ranges::count(marks, Cell{x, y}) > 0) {
          const auto count = static_cast<std::int32_t>(piles[{x, y}]);
          row += count == 0 ? "" : (before == 0 ? "(" + std::to_string(x) + ") " : "") + std::to_string(count) + " ";
          before = count;
        }
      }
      const std::string line = "fila=\"" + std::to_string(y) + R"(" compresionDeCeros="true">)";
      if ((result.find(row.empty() ? line : line + row + "<") == std::string::npos) != row.empty()) {
        return result + row;
      }
    }
    return std::nullopt;
  });
}

}  // namespace
}  // namespace jugada::karel
