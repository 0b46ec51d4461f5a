#include <vector>

#include "json_reply.hpp"
#include "jugada/rules/words.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {

Reply studio_rule_words(Call& /*call*/) {
  std::vector<Json> words;
  const auto add = [&](const rules::Keyword& word, std::string_view kind) {
    words.push_back({{"es", word.spanish}, {"en", word.english}, {"kind", kind}});
  };
  std::ranges::for_each(rules::keywords(), [&](const rules::Keyword& word) { add(word, "keyword"); });
  std::ranges::for_each(rules::built_in_functions(), [&](const rules::BuiltIn& known) { add(known.word, "function"); });
  std::ranges::for_each(rules::kinds_of_number(), [&](const rules::BuiltIn& known) { add(known.word, "constant"); });
  std::ranges::for_each(rules::named_constants(), [&](const rules::Keyword& word) { add(word, "constant"); });
  return json_reply({{"words", words}});
}

}  // namespace jugada::commands
