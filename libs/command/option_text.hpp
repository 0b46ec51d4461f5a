#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "command.hpp"
#include "jugada/messages/cli.hpp"

namespace jugada::commands {

/// Returns the only values that an option takes; none if it takes any.
inline std::vector<std::string_view> choices_of(const Option& option) {
  std::vector<std::string_view> choices;
  if (option.value.find('|') != std::string_view::npos) {
    for (std::size_t begin = 0, end = 0; end < option.value.size(); begin = end + 1) {
      end = std::min(option.value.find('|', begin), option.value.size());
      choices.push_back(option.value.substr(begin, end - begin));
    }
  }
  return choices;
}

/// Returns what stands for an option's value. A letter, or a list of choices, is the same in both languages.
inline Message value_name(const Option& option) {
  namespace say = messages::cli;
  constexpr auto kNames = std::to_array<std::pair<std::string_view, Wording>>({{"COINS", say::value_coins},
                                                                               {"DIR", say::value_dir},
                                                                               {"FILE", say::value_file},
                                                                               {"NAME", say::value_word},
                                                                               {"NAME=VALUE", say::value_constant},
                                                                               {"POINT", say::value_point},
                                                                               {"POINTS", say::value_points},
                                                                               {"PROGRAM", say::value_program},
                                                                               {"REGION", say::value_region}});
  const auto found = std::ranges::find_if(kNames, [&](const auto& name) { return name.first == option.value; });
  return found == kNames.end() ? verbatim(option.value) : found->second();
}

/// Writes an option as the help shows it: `-o, --output FILE`.
inline std::string spelled(const Option& option, Language language) {
  std::string term(option.short_name);
  term.append(term.empty() ? "" : ", ").append(option.name).append(option.value.empty() ? "" : " ");
  return term.append(to_text(value_name(option), language));
}

}  // namespace jugada::commands
