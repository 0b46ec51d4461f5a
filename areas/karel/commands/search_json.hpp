#pragma once

#include "json.hpp"
#include "jugada/karel_setting/search.hpp"

namespace jugada::commands {

/// Returns the answer of `shrink` or `stress`. `first` is the program whose run is listed first.
JsonObject search_json(const karel::SearchReport& report, std::size_t first, Language language);

}  // namespace jugada::commands
