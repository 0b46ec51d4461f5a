#pragma once

/// Holds text that came from the user, and how a complaint about it is shown.

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "jugada/core/error.hpp"

namespace jugada::commands {

/// Holds a message and its place, with all that is needed to show it once the text itself is gone.
struct Complaint {
  Message message;
  Message heading;  // It has the place in words, and the message.
  std::string source;
  std::optional<std::uint32_t> line;  // These two count from 1.
  std::optional<std::uint32_t> column;
  std::string excerpt;  // It has whole lines: the text, and a caret under it.
};

/// Wraps a message that has no place.
Complaint complaint(const Message& message);

struct Source {
  /// It decides how a place is written: `name:3:7:`, `name:3:` or `name, column 7:`.
  enum class Kind : std::uint8_t { program, data, option };

  Kind kind = Kind::data;
  std::string name;
  std::string text;

  /// Takes time linear in the text, so several are best asked for together.
  std::vector<Complaint> locate(const std::vector<Diagnostic>& diagnostics) const;
  Complaint locate(const InputError& error) const;
  /// Quotes a whole line, counted from 0, with no caret.
  Complaint at_line(std::uint32_t line, const Message& message) const;

  /// Returns `parse(text)`, and turns its `InputError` into a `Refusal` that shows the place.
  template <typename Parse>
  auto read(Parse parse) const;
};

/// Represents bad input, ready to be shown.
struct Refusal : std::exception {
  explicit Refusal(Complaint only) : errors{std::move(only)} {}
  Refusal(std::vector<Complaint> compile_errors, std::vector<Complaint> compile_warnings)
      : errors(std::move(compile_errors)), warnings(std::move(compile_warnings)), is_compile_error(true) {}

  /// Requires at least one.
  static Refusal of_all(const std::vector<Complaint>& several) {
    Refusal refusal(several.front());
    refusal.errors = several;
    return refusal;
  }

  std::vector<Complaint> errors;
  std::vector<Complaint> warnings;
  bool is_compile_error = false;
};

template <typename Parse>
auto Source::read(Parse parse) const {
  try {
    return parse(std::string_view(text));
  } catch (const InputError& error) {
    throw Refusal(locate(error));
  }
}

}  // namespace jugada::commands
