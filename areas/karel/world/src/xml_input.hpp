#pragma once

/// The readers of worlds and of results share these functions.

#include <algorithm>
#include <new>
#include <optional>
#include <pugixml.hpp>
#include <string_view>

#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

/// A lack of memory is thrown, and never returned as a fault of the text.
inline pugi::xml_parse_result load(pugi::xml_document& document, std::string_view xml,
                                   unsigned options = pugi::parse_default,
                                   pugi::xml_encoding encoding = pugi::encoding_utf8) {
  const pugi::xml_parse_result result = document.load_buffer(xml.data(), xml.size(), options, encoding);
  if (result.status == pugi::status_out_of_memory) {
    throw std::bad_alloc();
  }
  return result;
}

inline std::optional<Direction> direction_named(std::string_view name) {
  const auto found = std::ranges::find(kDirections, name, [](Direction side) { return xml_name(side); });
  return found == kDirections.end() ? std::nullopt : std::optional(*found);
}

}  // namespace jugada::karel
