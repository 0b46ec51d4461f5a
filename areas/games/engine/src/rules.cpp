#include "jugada/games/rules.hpp"

#include <algorithm>

#include "built_in/table.hpp"
#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/games.hpp"
#include "notation/tree.hpp"
#include "typed_text.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

Rules read_built_in(const Game& game, std::string_view text, SourceRange whole, std::size_t colon) {
  const SourceRange argument = trimmed(text, std::min<std::size_t>(colon + 1, whole.end), whole.end);
  const bool takes_argument = !game.example_argument.empty();
  if (takes_argument ? argument.begin == argument.end : colon < whole.end) {
    const std::string_view name = text.substr(whole.begin, colon - whole.begin);
    throw InputError(takes_argument ? say::needs_argument(name, game.example_argument) : say::takes_no_argument(name),
                     whole);
  }
  Rules rules{.game = &game, .name = game.english, .most_numbers = Rules::kAnyLength};
  if (!game.rule.empty()) {
    set_rule(rules, game.rule);
  }
  if (game.read != nullptr) {
    game.read(rules, text, argument);
  }
  return rules;
}

Message known_games() {
  const auto names_in = [](Language language) {
    std::vector<std::string> names;
    for (const Game* game : kGames) {
      names.emplace_back(game->name_in(language)).append(game->example_argument.empty() ? "" : ":");
      names.back().append(game->example_argument);
    }
    return join(names, ", ");
  };
  return say::known_games(in_each_language(names_in(Language::es), names_in(Language::en)));
}

}  // namespace

std::string rules_text(const Rules& rules, Language language) {
  if (rules.game != nullptr) {
    const std::string name(rules.game->name_in(language));
    return rules.game->argument == nullptr ? name : name + ":" + rules.game->argument(rules);
  }
  if (!rules.code) {
    return text_of(*rules.tree->rule, language);
  }
  std::string code;
  for (const std::uint8_t digit : rules.code->digits) {
    code.append(std::to_string(digit)).append(code.size() == 1 ? "." : "");
  }
  return code;
}

Rules parse_rules(std::string_view text) {
  if (rules::is_rule(text)) {
    Rules rules;
    set_rule(rules, text);
    return rules;
  }
  const SourceRange whole = trimmed(text, 0, text.size());
  const std::string_view word = whole.in(text);
  if (word.find('.') <= word.find_first_not_of("0123456789") && word.find('.') != std::string_view::npos) {
    return read_octal(text, whole);
  }
  const std::size_t colon = std::min<std::size_t>(text.find(':'), whole.end);
  const std::string name = to_lower(trim(text.substr(0, colon)));
  NearestName nearest(name);
  for (const Game* known : kGames) {
    if (name == known->english || name == known->spanish) {
      return read_built_in(*known, text, whole, colon);
    }
    nearest.offer(known->english);
    nearest.offer(known->spanish);
  }
  throw InputError(say::unknown_game(shortened(word)) + (nearest.best().empty() ? known_games() : nearest.question()),
                   whole);
}

}  // namespace jugada::games
