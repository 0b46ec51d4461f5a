#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_lang/words.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/karel_lang.hpp"

namespace jugada::karel {

inline bool is_any_word(Word /*word*/) { return true; }

/// Offers the dialect's keywords that `fit`; symbols are left out.
void offer_keywords(NearestName& nearest, Syntax syntax, Dialect dialect, bool (*fits)(Word));

struct Suggestion {
  std::string name;  // It is empty if there is none.
  Message message;   // It asks "Did you mean...?"

  /// Returns the edit that puts the name in `place`.
  std::optional<Fix> fix(SourceRange place) const {
    return name.empty() ? std::nullopt : std::optional(Fix{place, name});
  }
};

Suggestion suggestion_of(std::string_view name);

/// A slip of case alone is pointed out, since it is hard to see. A name never gets its opposite, such as the same name
/// without its "not", or "left" for its "right": that would compile, and do something else.
Suggestion suggest(std::string_view typed, const NearestName& nearest);

/// Returns the keyword that `typed` is a translation of, or else what `suggest` does.
Suggestion translate_or_suggest(std::string_view typed, const NearestName& nearest, Syntax syntax, bool (*fits)(Word));

}  // namespace jugada::karel
