#include "jugada/karel_lang/accents.hpp"

#include <algorithm>
#include <array>

#include "jugada/core/text.hpp"

namespace jugada::karel {

char32_t composed(char32_t letter, char32_t accent) {
  struct Accent {
    char32_t mark;
    std::u32string_view plain;
    std::u32string_view accented;
  };
  constexpr auto kAccents = std::to_array<Accent>({{0x300, U"AEIOUaeiou", U"ÀÈÌÒÙàèìòù"},
                                                   {0x301, U"AEIOUYaeiouy", U"ÁÉÍÓÚÝáéíóúý"},
                                                   {0x302, U"AEIOUaeiou", U"ÂÊÎÔÛâêîôû"},
                                                   {0x303, U"ANOano", U"ÃÑÕãñõ"},
                                                   {0x308, U"AEIOUaeiouy", U"ÄËÏÖÜäëïöüÿ"},
                                                   {0x30A, U"Aa", U"Åå"},
                                                   {0x327, U"Cc", U"Çç"}});
  constexpr std::size_t kAbsent = std::u32string_view::npos;
  const auto found = std::ranges::find(kAccents, accent, &Accent::mark);
  const std::size_t index = found == kAccents.end() ? kAbsent : found->plain.find(letter);
  return index == kAbsent ? 0 : found->accented[index];
}

std::string with_composed_accents(std::string_view text) {
  const std::u32string characters = to_characters(text);
  std::string result;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    const char32_t letter = at + 1 < characters.size() ? composed(characters[at], characters[at + 1]) : 0;
    append_character(result, letter == 0 ? characters[at] : letter);
    at += letter == 0 ? 0 : 1;
  }
  return result;
}

}  // namespace jugada::karel
