#pragma once

#include "json_reply.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/line_index.hpp"

namespace jugada::commands {

/// Writes a place as an editor counts: the line from 0 and the column in UTF-16 units, of the start and then of the
/// end.
inline Json place_json(const LineIndex& lines, SourceRange range) {
  return Json::list({lines.line_of(range.begin), lines.utf16_column_of(range.begin), lines.line_of(range.end),
                     lines.utf16_column_of(range.end)});
}

}  // namespace jugada::commands
