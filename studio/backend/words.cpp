#include "jugada/karel_lang/words.hpp"

#include <algorithm>

#include "json_reply.hpp"
#include "jugada/karel_world/compass.hpp"
#include "jugada/messages/karel_words.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {
namespace {

namespace karel_words = messages::karel_words;
using karel::Syntax;
using karel::Word;

constexpr auto kHelp = std::to_array<std::pair<Word, Wording>>({
    {Word::program_begin, karel_words::program_begin},
    {Word::program_end, karel_words::program_end},
    {Word::main_begin, karel_words::main_begin},
    {Word::main_end, karel_words::main_end},
    {Word::use, karel_words::use},
    {Word::as, karel_words::as},
    {Word::define_void, karel_words::define_void},
    {Word::define_int, karel_words::define_int},
    {Word::define_bool, karel_words::define_bool},
    {Word::prototype_void, karel_words::prototype},
    {Word::prototype_int, karel_words::prototype},
    {Word::prototype_bool, karel_words::prototype},
    {Word::move, karel_words::move},
    {Word::turn_left, karel_words::turn_left},
    {Word::pick, karel_words::pick},
    {Word::drop, karel_words::drop},
    {Word::stop, karel_words::stop},
    {Word::leave, karel_words::leave},
    {Word::break_loop, karel_words::break_loop},
    {Word::continue_loop, karel_words::continue_loop},
    {Word::block_begin, karel_words::block_begin},
    {Word::block_end, karel_words::block_end},
    {Word::when, karel_words::when},
    {Word::then, karel_words::when},
    {Word::otherwise, karel_words::otherwise},
    {Word::while_loop, karel_words::while_loop},
    {Word::perform, karel_words::while_loop},
    {Word::repeat, karel_words::repeat},
    {Word::times, karel_words::repeat},
    {Word::either, karel_words::either},
    {Word::both, karel_words::both},
    {Word::negate, karel_words::negate},
    {Word::succ, karel_words::succ},
    {Word::pred, karel_words::pred},
    {Word::is_zero, karel_words::is_zero},
    {Word::is_infinite, karel_words::is_infinite},
    {Word::front_clear, karel_words::front_clear},
    {Word::front_blocked, karel_words::front_blocked},
    {Word::left_clear, karel_words::left_clear},
    {Word::left_blocked, karel_words::left_blocked},
    {Word::right_clear, karel_words::right_clear},
    {Word::right_blocked, karel_words::right_blocked},
    {Word::on_beeper, karel_words::on_beeper},
    {Word::not_on_beeper, karel_words::not_on_beeper},
    {Word::bag_has_beepers, karel_words::bag_has_beepers},
    {Word::bag_is_empty, karel_words::bag_is_empty},
});

/// They are indexed by `Global`.
constexpr std::array kGlobalHelp = {karel_words::bag,    karel_words::pile,  karel_words::row,
                                    karel_words::column, karel_words::truth, karel_words::falsehood};

/// Returns nothing for punctuation.
Message help_for(Word word) {
  if (word >= Word::facing_west) {
    const int index = static_cast<int>(word) - static_cast<int>(Word::facing_west);
    return (index % 2 == 0 ? karel_words::facing : karel_words::not_facing)(in_words(karel::kDirections.at(index / 2)));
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
  std::vector<Json> words;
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
