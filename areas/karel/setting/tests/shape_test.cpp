#include "jugada/karel_setting/shape.hpp"

#include <gmock/gmock.h>

#include <set>

#include "edits.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "measure.hpp"
#include "random_karel.hpp"

namespace jugada::karel {
namespace {

World typed(const std::string& text) { return read_text_world(text).world; }

Shape shape_of(const std::vector<World>& worlds) {
  std::vector<Specimen> cases;
  cases.reserve(worlds.size());
  for (const World& world : worlds) {
    cases.push_back({.world = world, .size = size_of(world)});
  }
  Budget budget;
  return {cases, budget};
}

Shape shape_of(std::initializer_list<const char*> texts) {
  std::vector<World> worlds;
  std::ranges::transform(texts, std::back_inserter(worlds), typed);
  return shape_of(worlds);
}

std::set<Cell> plain_region(const World& world) {
  std::set<Cell> reached = {world.karel.cell};
  for (std::size_t before = 0; before != reached.size();) {
    before = reached.size();
    for (const Cell cell : std::set(reached)) {
      for (const Direction side : kDirections) {
        reached.insert(world.has_wall(cell, side) ? cell : neighbour(cell, side));
      }
    }
  }
  return reached;
}

/// Keeps the items in a corner, so that the world has lines that a `Region` does not search.
World cornered_world(Tape& tape) {
  World world{.width = 1 + tape.below(11), .height = 1 + tape.below(11)};
  const auto any_cell = [&] {
    return Cell{1 + tape.below(std::min(world.width, 4)), 1 + tape.below(std::min(world.height, 4))};
  };
  world.karel = {any_cell(), kDirections.at(tape.below(4))};
  for (int items = tape.below(24); items > 0; --items) {
    world.walls.push_back({any_cell(), kDirections.at(tape.below(4))});
  }
  for (int items = tape.below(8); items > 0; --items) {
    world.piles.push_back({any_cell(), static_cast<Beepers>(tape.below(5))});
  }
  world.normalize();
  return world;
}

TEST(Measure, AgreesWithTheDefinitionsOfTheRegionAndThePiles) {
  check_on_tapes(1500, [](Tape& tape) -> std::optional<std::string> {
    const World world = cornered_world(tape);
    std::map<Trait, std::int64_t> read;
    Gauge gauge{.read = [&](Property property, std::int64_t value) { read[property.trait] = value; }};
    gauge.wanted.set();
    Survey survey(world);
    measure(survey, {.has_walls = true}, gauge);

    const std::set<Cell> region = plain_region(world);
    std::int64_t ends = 0;
    bool is_corridor = true;
    for (const Cell cell : region) {
      const auto exits =
          std::ranges::count_if(kDirections, [&](Direction side) { return !world.has_wall(cell, side); });
      ends += exits;
      is_corridor = is_corridor && exits <= 2;
    }
    std::map<Trait, bool> expected = {{Trait::region_everything, std::ssize(region) == world.width * world.height},
                                      {Trait::region_corridor, is_corridor},
                                      {Trait::region_no_cycle, ends / 2 == std::ssize(region) - 1}};
    if (!world.piles.empty()) {
      World islands = world;  // Walls shut off every empty cell.
      islands.walls.clear();
      islands.karel.cell = world.piles.front().cell;
      for (const Pile& pile : world.piles) {
        for (const Direction side : kDirections) {
          if (world.pile_at(neighbour(pile.cell, side)) == 0) {
            islands.walls.push_back({pile.cell, side});
          }
        }
      }
      islands.normalize();
      expected[Trait::piles_connected] = plain_region(islands).size() == world.piles.size();
      expected[Trait::region_has_piles] =
          std::ranges::all_of(world.piles, [&](const Pile& pile) { return region.contains(pile.cell); });
    }
    const bool agrees =
        survey.amount(Quantity::region_cells) == std::ssize(region) &&
        std::ranges::all_of(expected, [&](const auto& entry) { return (read.at(entry.first) == 1) == entry.second; });
    return agrees ? std::nullopt : std::optional(write_text_world({world}, Language::en));
  });
}

TEST(Shape, IsKeptByEveryCaseThatItIsLearntFrom) {
  check_on_tapes(300, [](Tape& tape) -> std::optional<std::string> {
    std::vector<World> worlds;
    for (int count = 1 + tape.below(6); count > 0; --count) {
      worlds.push_back(tape.one_in(2) ? random_world(tape, Dialect::classic) : cornered_world(tape));
    }
    const Shape shape = shape_of(worlds);
    for (std::size_t index = 0; index < worlds.size(); ++index) {
      World again = worlds[index];
      if (!shape.recomputed().apply(again, index) || again != worlds[index] || !shape.fits(again, Reach::near) ||
          !shape.beyond(again).empty()) {
        return write_text_world({worlds[index]}, Language::en);
      }
    }
    return std::nullopt;
  });
}

TEST(Shape, KeepsFlagsRangesAndRemainders) {
  const Shape shape =
      shape_of({">4 5 6 7 9", ">5 6 7 8 9 10 11", ">4 6 8 10 12 14 16 18 20", ">6 7 8 9 10 11 12 13 14 15 30"});
  EXPECT_TRUE(shape.fits(typed(">3 4 5"), Reach::near));
  EXPECT_FALSE(shape.fits(typed(">3"), Reach::near));
  EXPECT_TRUE(shape.fits(typed(">3"), Reach::far));
  for (const char* text :
       {">3 4 5 6", ">3 5 4", ">3 4 4", ">2 4 5", ">3 4 31", "^3 4 5", ">3 . 5", ">3 4 | 5", "3 >4 5"}) {
    EXPECT_FALSE(shape.fits(typed(text), Reach::far)) << text;
  }
  const std::vector<Excess> beyond = shape.beyond(typed(">3 4 5"));
  ASSERT_FALSE(beyond.empty());
  EXPECT_EQ(name_of(beyond.front().property, shape.layout()), "width");
  EXPECT_EQ(std::pair(beyond.front().value, beyond.front().seen.low), std::pair(std::int64_t{3}, std::int64_t{5}));
}

TEST(Shape, KeepsAFenceWhole) {
  const Shape shape =
      shape_of({"._ .\n^ .", "._ ._ .\n^ . .\n", ". . . .\n._ ._ ._ .\n^ . . .", "._ ._ ._ ._ ._ .\n.\n^"});
  EXPECT_TRUE(shape.fits(typed("._ ._ ._ ._ .\n^"), Reach::near));
  for (const char* text : {"._ ._ . .\n^", ". ._ ._ ._\n^", "._ . ._ ._\n^", "._ ._ .\n^ . | ."}) {
    EXPECT_FALSE(shape.fits(typed(text), Reach::near)) << text;
  }
}

TEST(Recomputed, FollowsCapsBagsCountsAndMarks) {
  const Shape shape = shape_of({"cap: move 7\nbag: 3\n>2* 5* 6*", "cap: move 9\nbag: 4\n>3* 1* 1* 4*",
                                "cap: move 13\nbag: 6\n>5* 9* 1* 4* 2* 2*"});
  World world = typed("cap: move 99\n>8 7");
  ASSERT_TRUE(shape.recomputed().apply(world, 0));
  EXPECT_EQ(world, typed("cap: move 5\nbag: 2\n>1* 7*"));
  EXPECT_FALSE(shape.recomputed().has_fixed_cap(0));
  world = typed(">8");
  EXPECT_FALSE(shape.recomputed().apply(world, 0));

  const Shape irregular = shape_of({"cap: move 7\n>1", "cap: move 9\n>1 1", "cap: move 14\n>1 1 1", ">1 1"});
  EXPECT_TRUE(irregular.recomputed().has_fixed_cap(0));
  EXPECT_FALSE(irregular.recomputed().has_fixed_cap(3));
}

TEST(Edits, CloseGapsAndPushWalls) {
  World world = typed("1 2 3 4\n. >5 6_ | 7*\n. . . .");
  delete_band(world, {Axis::x, 2, 2}, false);
  EXPECT_EQ(world, typed("1 4\n. | >7*\n. ."));
  repeat_band(world, {Axis::x, 1, 1}, 2, false);
  EXPECT_EQ(world, typed("1 1 1 4\n. . . | >7*\n. ."));
  delete_band(world, {Axis::y, 1, 1}, true);
  EXPECT_EQ(world, typed("size: 4 3\n1 1 1 4\n. . . | >7*"));
  slide_line(world, {Axis::x, 1, 2}, 2);
  EXPECT_EQ(world, typed("size: 4 3\n1 4\n. . . | >7*"));
}

}  // namespace
}  // namespace jugada::karel
