#include "jugada/karel_lang/words.hpp"

#include <algorithm>

#include "json.hpp"
#include "jugada/karel_world/compass.hpp"
#include "jugada/messages/karel_words.hpp"
#include "studio/commands.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::karel_words;
using karel::Syntax;
using karel::Word;

constexpr auto kHelp = std::to_array<std::pair<Word, Wording>>({
    {Word::program_begin, say::program_begin},
    {Word::program_end, say::program_end},
    {Word::main_begin, say::main_begin},
    {Word::main_end, say::main_end},
    {Word::use, say::use},
    {Word::as, say::as},
    {Word::define_void, say::define_void},
    {Word::define_int, say::define_int},
    {Word::define_bool, say::define_bool},
    {Word::prototype_void, say::prototype},
    {Word::prototype_int, say::prototype},
    {Word::prototype_bool, say::prototype},
    {Word::move, say::move},
    {Word::turn_left, say::turn_left},
    {Word::pick, say::pick},
    {Word::drop, say::drop},
    {Word::stop, say::stop},
    {Word::leave, say::leave},
    {Word::break_loop, say::break_loop},
    {Word::continue_loop, say::continue_loop},
    {Word::block_begin, say::block_begin},
    {Word::block_end, say::block_end},
    {Word::when, say::when},
    {Word::then, say::when},
    {Word::otherwise, say::otherwise},
    {Word::while_loop, say::while_loop},
    {Word::perform, say::while_loop},
    {Word::repeat, say::repeat},
    {Word::times, say::repeat},
    {Word::either, say::either},
    {Word::both, say::both},
    {Word::negate, say::negate},
    {Word::succ, say::succ},
    {Word::pred, say::pred},
    {Word::is_zero, say::is_zero},
    {Word::is_infinite, say::is_infinite},
    {Word::front_clear, say::front_clear},
    {Word::front_blocked, say::front_blocked},
    {Word::left_clear, say::left_clear},
    {Word::left_blocked, say::left_blocked},
    {Word::right_clear, say::right_clear},
    {Word::right_blocked, say::right_blocked},
    {Word::on_beeper, say::on_beeper},
    {Word::not_on_beeper, say::not_on_beeper},
    {Word::bag_has_beepers, say::bag_has_beepers},
    {Word::bag_is_empty, say::bag_is_empty},
});

/// By `Global`.
constexpr std::array kGlobalHelp = {say::bag, say::pile, say::row, say::column, say::truth, say::falsehood};

/// Nothing for punctuation.
Message help_for(Word word) {
  if (word >= Word::facing_west) {
    const int index = static_cast<int>(word) - static_cast<int>(Word::facing_west);
    return (index % 2 == 0 ? say::facing : say::not_facing)(in_words(karel::kDirections.at(index / 2)));
  }
  const auto found = std::ranges::find(kHelp, word, &std::pair<Word, Wording>::first);
  return found == kHelp.end() ? Message() : found->second();
}

std::string_view kind_of(Word word, Syntax syntax) {
  if (word >= Word::move && word <= Word::stop) {
    return "action";
  }
  // In Java, braces follow the words that start the program and its main block.
  if (word == Word::block_begin ||
      (syntax == Syntax::pascal && (word == Word::program_begin || word == Word::main_begin))) {
    return "opener";
  }
  if (word == Word::block_end || word == Word::main_end || word == Word::program_end) {
    return "closer";
  }
  if (word == Word::otherwise) {
    return "otherwise";
  }
  return word > Word::negate ? "question" : "keyword";
}

Json words_of(Syntax syntax, const Call& call) {
  Json words = Json::array();
  for (const karel::Spelling& spelling : spellings(syntax)) {
    if (const Message help = help_for(spelling.word); !help.empty()) {
      words.push_back({{"text", spelling.text},
                       {"kind", kind_of(spelling.word, syntax)},
                       {"is_usual", spelling.text == spelling_of(spelling.word, syntax)},
                       {"rekarel_only", spelling.rekarel_only},
                       {"help", call.text_of(help)}});
    }
  }
  for (std::size_t index = 0; index < kGlobalHelp.size(); ++index) {
    words.push_back({{"text", global_names(syntax)[index]},
                     {"kind", "global"},
                     {"is_usual", true},
                     {"rekarel_only", true},
                     {"help", call.text_of(kGlobalHelp.at(index)())}});
  }
  return words;
}

}  // namespace

Reply studio_words(Call& call) {
  return json_reply({{"pascal", words_of(Syntax::pascal, call)}, {"java", words_of(Syntax::java, call)}});
}

}  // namespace jugada::commands
