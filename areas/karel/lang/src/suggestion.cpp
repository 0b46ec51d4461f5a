#include "suggestion.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "foreign_words.hpp"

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

/// Returns the opposite sensor's name, or nothing if `name` is no sensor's.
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

/// Whether one name, in lower case, has a word in whose place the other has its contrary.
bool are_opposed(const std::string& typed, const std::string& other) {
  // clang-format off
  constexpr auto kContraries = std::to_array<std::array<std::string_view, 2>>({
      {"derech", "izquierd"}, {"right", "left"}, {"libre", "bloquead"}, {"clear", "blocked"}, {"norte", "sur"},
      {"north", "south"}, {"east", "west"}, {"coge", "deja"}, {"pick", "put"}, {"algun", "ningun"}, {"sube", "baja"}});
  // clang-format on
  const auto has = [](const std::string& name, std::string_view part) { return name.find(part) != std::string::npos; };
  const auto trades = [&](std::string_view mine, std::string_view contrary) {
    return has(typed, mine) && !has(typed, contrary) && has(other, contrary) && !has(other, mine);
  };
  return std::ranges::any_of(kContraries,
                             [&](const auto& pair) { return trades(pair[0], pair[1]) || trades(pair[1], pair[0]); });
}

}  // namespace

void offer_keywords(NearestName& nearest, Syntax syntax, Dialect dialect, bool (*fits)(Word)) {
  for (const Spelling& spelling : spellings(syntax)) {
    if (spelling.exists_in(dialect) && fits(spelling.word) && is_ascii_letter(spelling.text.front())) {
      nearest.offer(spelling.text);
    }
  }
}

Suggestion suggestion_of(std::string_view name) {
  return name.empty() ? Suggestion() : Suggestion{std::string(name), messages::core::did_you_mean(name)};
}

Suggestion suggest(std::string_view typed, const NearestName& nearest) {
  const std::string& best = nearest.best();
  if (best.empty() || best == typed || are_opposed(to_lower(typed), to_lower(best))) {
    return {};
  }
  if (to_lower(typed) == to_lower(best)) {
    return {best, nearest.question() + messages::karel_lang::case_matters()};
  }
  return suggestion_of(is_negative(typed) && !is_negative(best) ? opposite_of(best) : best);
}

Suggestion translate_or_suggest(std::string_view typed, const NearestName& nearest, Syntax syntax, bool (*fits)(Word)) {
  const std::optional<Word> word = foreign_meaning(typed, syntax);
  const bool is_only_case = to_lower(typed) == to_lower(nearest.best());
  return word && fits(*word) && !is_only_case ? suggestion_of(spelling_of(*word, syntax)) : suggest(typed, nearest);
}

}  // namespace jugada::karel
