#include "foreign_words.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "jugada/core/text.hpp"

namespace jugada::karel {
namespace {

/// Whether a typed word, in lower case, has the letters of a known one, whatever its hyphens and underscores.
bool has_same_letters(std::string_view typed, std::string_view known) {
  const auto drop_joiners = [](std::string_view& word) {
    word.remove_prefix(std::min(word.find_first_not_of("-_"), word.size()));
    return !word.empty();
  };
  while (drop_joiners(typed) && drop_joiners(known)) {
    const char letter = known.front();
    if (typed.front() != (is_ascii_letter(letter) ? letter | 0x20 : letter)) {
      return false;
    }
    typed.remove_prefix(1);
    known.remove_prefix(1);
  }
  return typed.empty() && known.empty();
}

/// Reads a name such as `pon-zumbador` or `takeBeeper`, whose nearest spelling may be the opposite action.
std::optional<Word> beeper_action(std::string_view word) {
  constexpr std::array kDropping = {"pon", "deja", "suelta", "tira", "coloca", "put", "drop", "place", "leave"};
  constexpr std::array kPicking = {"toma",  "recoge", "coge", "agarra", "levanta",
                                   "quita", "pick",   "take", "get",    "grab"};
  const auto opens = [&](std::string_view verb) { return word.starts_with(verb); };
  if (!word.ends_with("zumbador") && !word.ends_with("beeper")) {
    return std::nullopt;
  }
  if (std::ranges::any_of(kDropping, opens)) {
    return Word::drop;
  }
  return std::ranges::any_of(kPicking, opens) ? std::optional(Word::pick) : std::nullopt;
}

std::optional<Word> meaning_of(const std::string& word, Syntax other) {
  using enum Word;
  // clang-format off
  static constexpr auto kBorrowed = std::to_array<Spelling>({
      {repeat, "repeat"}, {repeat, "repite"}, {repeat, "for"}, {otherwise, "elif"},
      {times, "times"}, {then, "then"}, {perform, "do"}, {perform, "haz"},
      {block_begin, "begin"}, {block_end, "end"}, {main_begin, "main"},
      {define_void, "def"}, {define_void, "function"}, {define_void, "procedure"},
      {both, "and"}, {either, "or"}, {negate, "not"},
      {move, "forward"}, {move, "camina"}, {stop, "exit"}, {stop, "stop"},
  });
  // clang-format on
  for (const std::span<const Spelling> table : {spellings(other), std::span<const Spelling>(kBorrowed)}) {
    const auto found =
        std::ranges::find_if(table, [&](const Spelling& entry) { return has_same_letters(word, entry.text); });
    if (found != table.end()) {
      return found->word;
    }
  }
  return beeper_action(word);
}

}  // namespace

std::optional<Word> foreign_meaning(std::string_view typed, Syntax syntax) {
  constexpr std::size_t kLongestWord = 40;
  if (typed.empty() || typed.size() > kLongestWord) {
    return std::nullopt;
  }
  const std::optional<Word> word =
      meaning_of(to_lower(typed), syntax == Syntax::pascal ? Syntax::java : Syntax::pascal);
  return word && !spelling_of(*word, syntax).empty() ? word : std::nullopt;
}

}  // namespace jugada::karel
