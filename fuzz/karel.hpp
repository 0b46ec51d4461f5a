#pragma once

/// What the Karel targets ask of whatever they could read.

#include <string_view>

#include "jugada/karel_lang/bytecode.hpp"
#include "jugada/karel_lang/tree.hpp"
#include "jugada/karel_world/world.hpp"

namespace jugada::fuzz {

/// Compiles, formats, translates and runs a source. One in the other language is left to its own target.
void try_source(std::string_view bytes, karel::Syntax syntax);

/// Every tier ends it in the same way.
void check_program(const karel::VerifiedProgram& program);

/// Its XML reads back as the same world.
void check_world(const karel::World& world);

}  // namespace jugada::fuzz
