#include "typed_text.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"

namespace jugada::games {

SourceRange trimmed(std::string_view text, std::size_t begin, std::size_t end) {
  const std::string_view word = trim(text.substr(begin, end - begin));
  const std::size_t first = word.empty() ? begin : word.data() - text.data();
  return SourceRange::between(first, first + word.size());
}

Int parse_natural(std::string_view text, SourceRange range) {
  Int number = parse_integer(text, range);
  if (number < 0) {
    throw InputError(messages::core::negative(shortened(range.in(text))), range);
  }
  return number;
}

}  // namespace jugada::games
