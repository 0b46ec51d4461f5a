#pragma once

#include <string_view>

#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_lang/words.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/karel_lang.hpp"

namespace jugada::karel {

inline bool is_any_word(Word /*word*/) { return true; }

/// Offers the dialect's keywords that `fit`; symbols are left out.
inline void offer_keywords(NearestName& nearest, Syntax syntax, Dialect dialect, bool (*fits)(Word)) {
  for (const Spelling& spelling : spellings(syntax)) {
    if (spelling.exists_in(dialect) && fits(spelling.word) && is_ascii_letter(spelling.text.front())) {
      nearest.offer(spelling.text);
    }
  }
}

/// "Did you mean...?", or nothing. A slip of case alone is pointed out, since it is hard to see.
inline Message suggest(std::string_view typed, const NearestName& nearest) {
  if (nearest.best().empty() || nearest.best() == typed) {
    return {};
  }
  const Message question = nearest.question();
  return to_lower(typed) == to_lower(nearest.best()) ? question + messages::karel_lang::case_matters() : question;
}

}  // namespace jugada::karel
