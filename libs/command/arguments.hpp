#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "jugada/core/message.hpp"

namespace jugada::commands {

struct Arguments {
  CommandTable table;
  std::optional<Name> area;
  const Command* command = nullptr;  // It is null if the words stop at an area that needs one, or before it.
  std::vector<std::string> operands;
  std::map<std::string_view, std::string> options;        // They are keyed by long name; a flag's value is empty.
  std::multimap<std::string_view, std::string> repeated;  // It has every value of the options that may repeat.
  /// Holds the first thing wrong. Reading goes on past it, so that it can be reported in the language and form asked
  /// for.
  Message mistake;
};

/// Options may stand anywhere. `--name value` and `--name=value` are the same, and `--` ends the options. A word such
/// as `-5` or `-` is an operand.
Arguments parse_arguments(const std::vector<std::string>& words, CommandTable table);

/// Returns the name as typed: `jugada karel run`.
std::string full_name(const Command& command, Language language);

}  // namespace jugada::commands
