#pragma once

#include <cstdint>
#include <string>

#include "jugada/core/karel_dialect.hpp"
#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

/// The judges' tools list the same world in two orders.
enum class WorldLayout : std::uint8_t {
  by_rows,    // `kareljs convert` writes this order.
  by_columns  // `karel --dump=world` writes this one, and forgets the names and ReKarel's attributes.
};

/// Returns the XML of a normalized world. By rows it loses nothing: ReKarel's attributes appear when they are not the
/// default.
std::string write_world(const World& world, WorldLayout layout = WorldLayout::by_rows);
/// Returns the XML by rows, with the attribute that makes it a world of ReKarel's if the dialect is that.
std::string write_world(const World& world, Dialect dialect);

}  // namespace jugada::karel
