#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "table.hpp"

namespace jugada::commands {

/// The only values that an option takes; none if it takes any.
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

/// As the help shows it: `-o, --output FILE`.
inline std::string spelled(const Option& option) {
  std::string term(option.short_name);
  term.append(term.empty() ? "" : ", ").append(option.name).append(option.value.empty() ? "" : " ");
  return term.append(option.value);
}

}  // namespace jugada::commands
