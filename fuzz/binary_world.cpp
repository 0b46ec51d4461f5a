// The bytes of a link of ReKarel's.

#include "jugada/karel_world/binary_world.hpp"

#include "jugada/karel_world/world_file.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "target.hpp"

void jugada::fuzz::try_input(std::string_view bytes) {
  attempt("", [&] {
    const karel::TextWorld read = karel::read_binary_world(bytes);
    const karel::World again = karel::WorldFile(write_world(read.world, read.dialect)).read(read.dialect).world;
    ensure(again.piles == read.world.piles && again.walls == read.world.walls && again.karel == read.world.karel,
           "a link's world survives as XML");
  });
}
