#include "moves_in_words.hpp"

#include <map>

#include "game_wording.hpp"
#include "jugada/messages/game_command.hpp"

namespace jugada::commands {

std::vector<Message> moves_in_words(const games::Rules& rules) {
  namespace say = messages::game_command;
  using games::OctalCode;
  const std::map<std::string_view, Message> named = {{"nim", say::moves_nim()},
                                                     {"kayles", say::moves_kayles()},
                                                     {"grundy", say::moves_grundy()},
                                                     {"wythoff", say::moves_wythoff()},
                                                     {"euclid", say::moves_euclid()},
                                                     {"fibonacci", say::moves_fibonacci()},
                                                     {"chomp", say::moves_chomp()},
                                                     {"staircase", say::moves_staircase()},
                                                     {"moore", say::moves_moore(rules.parameter)}};
  if (const auto found = named.find(rules.name); found != named.end()) {
    return {found->second};
  }
  std::vector<Message> lines;
  if (rules.name == "sub") {
    for (const auto& [least, most] : rules.takes) {
      lines.push_back(least == most ? verbatim(least) : say::amounts_from_to(least, most));
    }
    return {say::moves_sub(any_of(lines))};
  }
  for (std::size_t taken = 0; rules.code && taken < rules.code->digits.size(); ++taken) {
    std::vector<Message> ways;
    for (const auto& [bit, way] :
         {std::pair(OctalCode::kWhole, say::leaves_nothing()), std::pair(OctalCode::kLeave, say::leaves_one_heap()),
          std::pair(OctalCode::kSplit, say::leaves_two_heaps())}) {
      if ((rules.code->digits[taken] & bit) != 0) {
        ways.push_back(way);
      }
    }
    if (!ways.empty()) {
      lines.push_back(say::moves_octal(taken, any_of(ways)));
    }
  }
  return lines;
}

}  // namespace jugada::commands
