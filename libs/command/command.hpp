#pragma once

/// Defines a row of the command table. Parsing, help and dispatch all come from the rows, so a new command is one row
/// and its handler.

#include <cstddef>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "jugada/core/message.hpp"
#include "option.hpp"

namespace jugada::commands {

class Call;
struct Reply;

struct Name {
  std::string_view english;
  std::string_view spanish;

  bool is(std::string_view word) const { return !word.empty() && (word == english || word == spanish); }
  std::string_view in(Language language) const { return language == Language::es ? spanish : english; }
};

struct Command {
  static constexpr std::size_t kAny = std::numeric_limits<std::size_t>::max();

  Name area;
  Name name;  // It is empty for the command that is the area's word alone.
  Wording summary = nullptr;
  Wording operands = nullptr;
  std::size_t least_operands = 0;
  std::size_t most_operands = 0;
  std::vector<Option> options;
  std::string_view example;  // It follows the command's name, and runs from the root of the project.
  Reply (*handler)(Call&) = nullptr;
  double default_timeout = 60;
  bool is_batch = false;  // It has no time limit because its work is long, and not because it waits for the user.

  /// Only the studio's page asks for it. No help shows it, and it may change with the page.
  bool is_private() const { return summary == nullptr; }
};

using CommandTable = std::span<const Command>;

}  // namespace jugada::commands
