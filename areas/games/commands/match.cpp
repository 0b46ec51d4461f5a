#include "match.hpp"

#include "game_options.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/nim_command.hpp"

namespace jugada::commands {

namespace nim = messages::nim_command;

Match::Match(Call& call) : call_(call), dialogue_(call.wants_json() ? Stream::error : Stream::output) {}

void Match::show(const report::Document& document) { call_.write(dialogue_, call_.render(document, dialogue_) + "\n"); }

void Match::show_help() {
  report::Document help = introduction();
  help.say(nim::other_words());
  show(help);
}

std::variant<Match::Made, Match::Request> Match::ask() {
  while (true) {
    call_.write(dialogue_, call_.text_of(nim::prompt()) + " ");
    const std::optional<std::string> line = call_.read_line();
    if (!line || call_.host().terminal_columns(Stream::input) == 0) {
      call_.write(dialogue_, "\n");  // No Enter was echoed.
    }
    const std::string typed = line.value_or("quit");
    const std::string_view text = trim(typed);
    const std::string word = to_lower(text);
    if (word == "salir" || word == "quit" || word == "exit") {
      return Request::quit;
    }
    if (word == "deshacer" || word == "undo") {
      return Request::undo;
    }
    if (word == "ayuda" || word == "help") {
      show_help();
      show(board());
    } else if (word == "pista" || word == "hint" || word == "?") {
      show(hint());
    } else if (!text.empty()) {
      try {
        return make_typed_move(text);
      } catch (const InputError& error) {
        ++rejected_;
        tell(error.message);
      }
    }
  }
}

Match::Ending Match::by_last_move(bool is_humans_turn, const Message& if_human_wins,
                                  const Message& if_engine_wins) const {
  return is_humans_turn == call_.has(game_option::kMisere) ? Ending{if_human_wins, "human"}
                                                           : Ending{if_engine_wins, "engine"};
}

report::Document Match::hint_from(games::Outcome outcome, const WrittenArgument& argument) {
  report::Document document;
  document.say(opening_for({}, outcome, true).sentence(argument));
  const std::vector<report::Block>& blocks = argument.body.blocks;
  if (!blocks.empty() && (std::holds_alternative<report::Listing>(blocks[0]) || outcome == games::Outcome::draw)) {
    document.blocks.push_back(blocks[0]);
  }
  return document;
}

Reply Match::play() {
  std::vector<JsonObject> moves;
  std::optional<Ending> end;
  // Each is from before a move of the player's, with the number of moves made until then.
  std::vector<std::pair<std::function<void()>, std::size_t>> bookmarks;
  show_help();
  for (bool is_humans_turn = call_.choice(game_option::kFirst) != game_option::Player::engine;;) {
    if (is_over()) {
      end = ending(is_humans_turn);
      tell(end->sentence);
      break;
    }
    show(board());
    const std::function<void()> before = is_humans_turn ? bookmark() : nullptr;
    const std::variant<Made, Request> answer = is_humans_turn ? ask() : make_engines_move();
    const Made* made = std::get_if<Made>(&answer);
    if (made == nullptr && std::get<Request>(answer) == Request::quit) {
      tell(nim::unfinished());
      break;
    }
    if (made == nullptr) {
      tell(bookmarks.empty() ? nim::nothing_to_undo() : nim::undone());
      if (!bookmarks.empty()) {
        bookmarks.back().first();
        moves.resize(bookmarks.back().second);
        bookmarks.pop_back();
      }
      continue;
    }
    if (is_humans_turn) {
      bookmarks.emplace_back(before, moves.size());
    }
    tell(made->sentence);
    moves.push_back({{"by", is_humans_turn ? "human" : "engine"}});
    moves.back().update(made->record);
    is_humans_turn = is_humans_turn == made->keeps_turn;
  }
  return call_.wants_json() ? json_reply({{"moves", moves},
                                          {"rejected", rejected_},
                                          {"finished", end.has_value()},
                                          {"winner", end ? end->winner : std::nullopt}})
                            : Reply();
}

}  // namespace jugada::commands
