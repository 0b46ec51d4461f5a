#include "suggestion.hpp"

#include <algorithm>
#include <string>

namespace jugada::karel {
namespace {

/// Whether a name says "not", as do `no-frente-libre`, `frontIsNotClear` and `ningun-zumbador-en-la-mochila`.
bool is_negative(std::string_view name) {
  std::string words = "-";
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool is_hump = at > 0 && name[at - 1] >= 'a' && name[at] >= 'A' && name[at] <= 'Z';
    words.append(is_hump ? "-" : "").push_back(name[at] == '_' ? '-' : name[at]);
  }
  words = to_lower(words);
  const auto has = [&](std::string_view word) { return words.find(word) != std::string::npos; };
  return has("-no-") || has("-not") || has("-sin-") || has("-ning");
}

/// Empty unless the name is a sensor's.
std::string_view opposite_of(std::string_view name) {
  for (const Syntax syntax : {Syntax::pascal, Syntax::java}) {
    const std::span<const Spelling> table = spellings(syntax);
    if (const auto found = std::ranges::find(table, name, &Spelling::text);
        found != table.end() && is_sensor(found->word)) {
      const int first = static_cast<int>(Word::front_clear);
      return spelling_of(static_cast<Word>(first + ((static_cast<int>(found->word) - first) ^ 1)), syntax);
    }
  }
  return {};
}

}  // namespace

void offer_keywords(NearestName& nearest, Syntax syntax, Dialect dialect, bool (*fits)(Word)) {
  for (const Spelling& spelling : spellings(syntax)) {
    if (spelling.exists_in(dialect) && fits(spelling.word) && is_ascii_letter(spelling.text.front())) {
      nearest.offer(spelling.text);
    }
  }
}

Message suggest(std::string_view typed, const NearestName& nearest) {
  if (nearest.best().empty() || nearest.best() == typed) {
    return {};
  }
  if (to_lower(typed) == to_lower(nearest.best())) {
    return nearest.question() + messages::karel_lang::case_matters();
  }
  if (is_negative(typed) && !is_negative(nearest.best())) {
    const std::string_view opposite = opposite_of(nearest.best());
    return opposite.empty() ? Message() : messages::core::did_you_mean(opposite);
  }
  return nearest.question();
}

}  // namespace jugada::karel
