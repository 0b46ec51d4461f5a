#include "tool_arguments.hpp"

#include <algorithm>

#include "jugada/core/text.hpp"
#include "jugada/messages/cli.hpp"

namespace jugada::commands {

Arguments parse_tool_line(std::span<const std::string> words, std::span<const Option> options) {
  Arguments parsed;
  bool options_ended = false;
  for (std::size_t at = 0; at < words.size() && parsed.mistake.empty(); ++at) {
    const std::string& word = words[at];
    if (options_ended || word.size() < 2 || word.front() != '-') {
      parsed.operands.push_back(word);
      continue;
    }
    if (word == "--") {
      options_ended = true;
      continue;
    }
    const bool is_long = word.starts_with("--");
    const std::string name = word.substr(0, is_long ? word.find('=') : 2);
    const auto is_named = [&](const Option& option) {
      return is_long ? option.name.starts_with(name) : option.short_name == name;
    };
    const auto option = std::ranges::find_if(options, is_named);
    if (std::ranges::count_if(options, is_named) != 1) {
      parsed.mistake = messages::cli::unknown_option(shortened(name));
    } else if (name != word && option->value.empty()) {
      parsed.mistake = messages::cli::takes_no_value(option->name);
    } else if (name != word || option->value.empty()) {
      parsed.options[option->name] = word.substr(std::min(word.size(), name.size() + (is_long ? 1 : 0)));
    } else if (at + 1 < words.size()) {
      parsed.options[option->name] = words[++at];
    } else {
      parsed.mistake = messages::cli::needs_value(option->name, option->value);
    }
  }
  return parsed;
}

}  // namespace jugada::commands
