#include "help.hpp"

#include <algorithm>
#include <utility>

#include "common_options.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/cli.hpp"
#include "option_text.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::cli;
using Entries = std::vector<std::pair<std::string, Message>>;

void add_section(report::Document& document, const Message& title, const Entries& entries) {
  std::size_t width = 0;
  for (const auto& [term, meaning] : entries) {
    width = std::max(width, character_count(term));
  }
  report::Listing listing{{title}};
  for (const auto& [term, meaning] : entries) {
    listing.lines.push_back(say::entry(pad_right(term, width), meaning));
  }
  listing.lines.emplace_back();
  if (!entries.empty()) {
    document.add(listing);
  }
}

Entries entries_of(std::span<const Option> options, Language language) {
  Entries entries;
  for (const Option& option : options) {
    if (option.help != nullptr) {
      entries.emplace_back(spelled(option, language), option.help());
    }
  }
  return entries;
}

}  // namespace

report::Document help(const Arguments& arguments, Language language) {
  if (arguments.command != nullptr && arguments.command->is_private()) {
    return help({.table = arguments.table}, language);
  }
  const Language other_language = language == Language::es ? Language::en : Language::es;
  const Command* example = arguments.command;
  Entries commands;
  for (const Command& command : arguments.table) {
    const bool is_below =
        !arguments.area || (command.area.is(arguments.area->english) && &command != arguments.command &&
                            (arguments.command == nullptr || arguments.command->name.english.empty()));
    if (is_below && !command.is_private()) {
      commands.emplace_back(full_name(command, language), command.summary());
      example = example == nullptr ? &command : example;
    }
  }

  report::Document document;
  if (const Command* command = arguments.command) {
    report::Paragraph opening{{command->summary()}};
    const std::string name = full_name(*command, language);
    opening.lines.push_back(
        say::usage(verbatim(name) + (command->operands == nullptr ? Message() : command->operands())));
    if (const std::string alias = full_name(*command, other_language); alias != name) {
      opening.lines.push_back(say::alias(alias));
    }
    document.add(opening);
    add_section(document, say::options(), entries_of(command->options, language));
  } else {
    document.add(report::Paragraph{{say::about(), say::more_help()}});
  }
  add_section(document, say::commands(), commands);
  add_section(document, say::common_options(), entries_of(common_option::kAll, language));
  if (example != nullptr) {
    const std::string line = full_name(*example, language) + " " + std::string(example->example);
    document.add(report::Listing{{say::example(), verbatim("  " + std::string(trim(line)))}});
  }
  return document;
}

}  // namespace jugada::commands
