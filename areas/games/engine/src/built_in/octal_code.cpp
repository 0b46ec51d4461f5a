#include <utility>

#include "built_in/table.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/built_in_games.hpp"

namespace jugada::games {

Rules read_octal(std::string_view text, SourceRange range) {
  const std::string_view word = range.in(text);
  const std::size_t point = word.find('.');
  if (point > 1 || word == "." || (point == 1 && word[0] != '0' && word[0] != '4')) {
    throw InputError(messages::built_in_games::octal_start(), range);
  }
  if (const std::size_t bad = word.find_first_not_of("01234567", point + 1); bad != std::string_view::npos) {
    std::size_t end = range.begin + bad;
    next_character(text, end);
    throw InputError(messages::built_in_games::octal_digit(), SourceRange::between(range.begin + bad, end));
  }
  if (word.size() - point - 1 > OctalCode::kMostDigits) {
    throw InputError(messages::built_in_games::octal_too_long(OctalCode::kMostDigits), range);
  }
  OctalCode code{.digits = {word[0] == '4' ? OctalCode::kSplit : std::uint8_t{0}}};
  for (const char digit : word.substr(point + 1, word.find_last_not_of('0') - point)) {
    code.digits.push_back(static_cast<std::uint8_t>(digit - '0'));
  }
  std::vector<std::string> moves;
  for (std::size_t taken = 0; taken < code.digits.size(); ++taken) {
    const std::string rest = "n - " + std::to_string(taken);
    for (const auto& [bit, move] : {std::pair{OctalCode::kWhole, "0 if " + rest + " = 0"},
                                    {OctalCode::kLeave, rest + " if " + rest + " > 0"},
                                    {OctalCode::kSplit, "[a, " + rest + " - a] for a in 1..(" + rest + ") / 2"}}) {
      if ((code.digits[taken] & bit) != 0) {
        moves.push_back(move);
      }
    }
  }
  Rules rules{.code = std::move(code)};
  set_rule(rules, "n -> " + (moves.empty() ? "-1" : join(moves, ";")));
  return rules;
}

bool is_octal_move(const OctalCode& code, const Int& heap, const Position& to) {
  const Int taken = heap - to.front()[0] - (to.size() == 2 ? to.back()[0] : 0);
  if (to.size() > 2 || taken < 0 || taken >= exactly(code.digits.size())) {
    return false;
  }
  const std::uint8_t digit = code.digits[taken.get_ui()];
  if (to.size() == 2) {
    return (digit & OctalCode::kSplit) != 0 && to[0][0] > 0 && (code.allows_halves || to[0] != to[1]);
  }
  return (digit & (to[0][0] == 0 ? OctalCode::kWhole : OctalCode::kLeave)) != 0;
}

}  // namespace jugada::games
