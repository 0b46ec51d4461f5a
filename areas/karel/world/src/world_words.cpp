#include "jugada/karel_world/world_words.hpp"

#include <algorithm>

#include "jugada/core/accents.hpp"
#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/karel_text_world.hpp"

namespace jugada::karel {

bool is_word(std::string_view typed, const WorldWord& word) {
  const std::string plain = without_case_or_accents(typed);
  return plain == word.english || plain == without_case_or_accents(word.spanish) ||
         std::ranges::count(split_words(word.others), plain) > 0;
}

std::size_t word_among(std::string_view typed, std::span<const WorldWord> words, std::optional<SourceRange> place) {
  const auto found = std::ranges::find_if(words, [&](const WorldWord& word) { return is_word(typed, word); });
  if (found != words.end()) {
    return found - words.begin();
  }
  NearestName nearest(typed);
  std::vector<Message> choices;
  for (const WorldWord& word : words) {
    nearest.offer(word.english);
    nearest.offer(word.spanish);
    choices.push_back(in_each_language(word.spanish, word.english));
  }
  throw InputError(messages::karel_text_world::unknown_word(shortened(typed), any_of(choices)) + nearest.question(),
                   place);
}

bool& dump_at(Dumps& dumps, std::size_t index) {
  const std::array members = {&dumps.marked_piles, &dumps.all_piles, &dumps.position, &dumps.direction, &dumps.bag};
  return index < members.size() ? *members[index] : dumps.counts.values.at(index - members.size());
}

}  // namespace jugada::karel
