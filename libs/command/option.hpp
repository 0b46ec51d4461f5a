#pragma once

/// An option is declared once, with the type of its value. A command's row lists it and its handler reads it through
/// that declaration, so a misspelt use, or a value asked of a flag, does not compile.

#include <string_view>

#include "jugada/core/message.hpp"

namespace jugada::commands {

using Wording = Message (*)();

struct Option {
  std::string_view name;
  std::string_view value;  // The help shows it after the name. With `|`, it lists the only values allowed.
  Wording help = nullptr;  // The options of the drop-in tools and of the studio's page have none.
  std::string_view short_name;
  bool may_repeat = false;

  /// Returns the same option as one command's help describes it.
  constexpr Option described(Wording own_help, std::string_view own_value = "") const {
    return {name, own_value.empty() ? value : own_value, own_help, short_name, may_repeat};
  }
  constexpr bool is(const Option& other) const { return name == other.name; }
};

struct Flag : Option {
  constexpr explicit Flag(std::string_view word, Wording meaning = nullptr, std::string_view letter = "")
      : Option{word, "", meaning, letter} {}
};

struct TextOption : Option {
  constexpr TextOption(std::string_view word, std::string_view value_name, Wording meaning = nullptr,
                       std::string_view letter = "")
      : Option{word, value_name, meaning, letter} {}
};

/// It may be given several times.
struct ListOption : Option {
  constexpr ListOption(std::string_view word, std::string_view value_name, Wording meaning)
      : Option{word, value_name, meaning, "", true} {}
};

/// Its value is an integer of any size, from `kLeast` up.
template <int kLeast>
struct NumberOption : TextOption {
  using TextOption::TextOption;
};

/// Its value's name lists the choices in the order of the enumerators.
template <typename Enum>
struct ChoiceOption : TextOption {
  using TextOption::TextOption;
};

}  // namespace jugada::commands
