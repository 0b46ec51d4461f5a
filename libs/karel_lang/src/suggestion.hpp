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
void offer_keywords(NearestName& nearest, Syntax syntax, Dialect dialect, bool (*fits)(Word));

/// "Did you mean...?", or nothing. A slip of case alone is pointed out, since it is hard to see. A name with a "not" in
/// it never gets the same name without, which would compile and mean the opposite.
Message suggest(std::string_view typed, const NearestName& nearest);

}  // namespace jugada::karel
