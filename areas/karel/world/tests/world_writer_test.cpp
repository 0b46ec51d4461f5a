#include "jugada/karel_world/world_writer.hpp"

#include <gmock/gmock.h>

#include "jugada/karel_world/world_file.hpp"
#include "random_karel.hpp"

namespace jugada::karel {
namespace {

using testing::ContainsRegex;

TEST(WriteWorld, IsReadBackAsTheSameWorld) {
  check_on_tapes(500, [](Tape& tape) -> std::optional<std::string> {
    const Dialect dialect = tape.among({Dialect::classic, Dialect::rekarel});
    World world = random_world(tape, dialect);
    world.name = tape.among<std::string>({"mundo_0", "a<\"b\">&\tñ"});
    world.limits.depth = tape.among({world.limits.depth, kNoLimit});
    const std::string text = write_world(world);
    return WorldFile(text).read(dialect).world == world ? std::nullopt : std::optional(text);
  });
}

TEST(WriteWorld, OrdersByRowsOrByColumns) {
  const World world{.width = 2,
                    .height = 2,
                    .piles = {{{2, 1}, 7}, {{1, 2}, kInfinite}},
                    .dumps = {.marked_piles = true, .position = true}};
  EXPECT_THAT(write_world(world), ContainsRegex("\"7\".*INFINITO.*POSICION.*MUNDO"));
  EXPECT_THAT(write_world(world, WorldLayout::by_columns), ContainsRegex("INFINITO.*\"7\".*MUNDO.*POSICION"));
}

}  // namespace
}  // namespace jugada::karel
