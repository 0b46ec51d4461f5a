#pragma once

/// Reads and writes a world as text that a person can type and compare. docs/setting.md has the format.
///
///     size: 100 100
///     bag: infinite
///     .     ._    5
///     ^12*  inf | .

#include <optional>
#include <string>
#include <string_view>

#include "jugada/core/karel_dialect.hpp"
#include "jugada/core/message.hpp"
#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

struct TextWorld {
  World world;
  Dialect dialect = Dialect::classic;  // It is ReKarel's if the text has a setting that only ReKarel knows.
  friend bool operator==(const TextWorld&, const TextWorld&) = default;
};

/// Whether a world's file is text, and not XML.
bool is_text_world(std::string_view text);
/// Takes linear time. Throws `InputError`, placed in the text. A Karel who is not needed and not there starts at (1,1).
TextWorld read_text_world(std::string_view text, bool needs_karel = true);
/// Whether `read_text_world` takes it.
bool reads_as_text_world(std::string_view text);
/// Returns XML as it is, and the XML of a world that is text. Throws as `read_text_world` does.
std::string as_xml(std::string_view text);

/// Returns a text that reads back as the same world. Throws `LimitReached` if its grid would have millions of cells.
std::string write_text_world(const TextWorld& given, Language language);

}  // namespace jugada::karel
