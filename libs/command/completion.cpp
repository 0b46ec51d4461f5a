#include "completion.hpp"

#include <algorithm>
#include <map>

#include "common_options.hpp"
#include "option_text.hpp"

namespace jugada::commands {
namespace {

using Candidates = std::map<std::string, Message>;

/// A command's own option hides a common one of the same name.
std::vector<Option> options_of(const Arguments& typed) {
  std::vector<Option> options = typed.command == nullptr ? std::vector<Option>() : typed.command->options;
  options.insert(options.end(), common_option::kAll.begin(), common_option::kAll.end());
  std::erase_if(options, [](const Option& option) { return option.help == nullptr; });
  return options;
}

Candidates names_after(const Arguments& typed, Language language) {
  Candidates names;
  const bool has_name = typed.command != nullptr && !typed.command->name.english.empty();
  for (const Command& command : typed.table) {
    if (command.is_private() || has_name || !typed.operands.empty()) {
      continue;
    }
    if (!typed.area) {
      names.emplace(command.area.in(language), command.name.english.empty() ? command.summary() : Message());
    } else if (command.area.is(typed.area->english) && !command.name.english.empty()) {
      names.emplace(command.name.in(language), command.summary());
    }
  }
  return names;
}

Candidates candidates_for(CommandTable table, const std::vector<std::string>& before, std::string_view word,
                          Language language) {
  const Arguments typed = parse_arguments(before, table);
  const std::string_view stem = word.starts_with("--") ? word.substr(0, word.find('=') + 1) : "";
  const std::string_view previous = before.empty() ? std::string_view() : before.back();
  const std::string_view valued = stem.empty() ? previous : stem.substr(0, stem.size() - 1);
  Candidates flags;
  for (const Option& option : options_of(typed)) {
    if (!option.value.empty() && !valued.empty() && (option.name == valued || option.short_name == valued)) {
      Candidates values;
      for (const std::string_view choice : choices_of(option)) {
        values[std::string(stem).append(choice)];
      }
      return values;
    }
    flags.emplace(option.name, option.help());
  }
  return word.starts_with('-') ? flags : names_after(typed, language);
}

}  // namespace

Reply complete(Call& call) {
  std::vector<std::string> before = call.operands();
  const std::string word = before.back();
  before.pop_back();
  Reply reply;
  // A command's other name is offered only when no name in the user's language starts so.
  for (const Language language : {call.language(), call.language() == Language::es ? Language::en : Language::es}) {
    for (const auto& [candidate, meaning] : candidates_for(call.arguments().table, before, word, language)) {
      if (candidate.starts_with(word)) {
        reply.text += candidate + "\t" + call.text_of(meaning) + "\n";
      }
    }
    if (!reply.text.empty()) {
      break;
    }
  }
  return reply;
}

}  // namespace jugada::commands
