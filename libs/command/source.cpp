#include "source.hpp"

#include <algorithm>

#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/cli.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::cli;

constexpr std::size_t kExcerptWidth = 100;
constexpr std::size_t kShownBeforeCaret = 60;

/// A long line is cut to a window around the caret, in a time that does not depend on the line's length. `caret` is a
/// byte of the line. With a `width` of 0 there is no caret.
std::string excerpt(const std::string& label, std::string_view line, std::size_t caret, std::size_t width) {
  constexpr std::size_t kLongestCharacter = 4;
  constexpr std::size_t kEnoughBytes = (kExcerptWidth + 1) * kLongestCharacter;
  if (line.size() < kEnoughBytes && trim(line).empty()) {
    return "";
  }
  const bool is_long = character_count(line.substr(0, kEnoughBytes)) > kExcerptWidth;
  std::size_t start = std::min(caret, line.size());
  std::size_t before = 0;
  while (start > 0 && (!is_long || before < kShownBeforeCaret)) {
    before += is_utf8_continuation(line[--start]) ? 0 : 1;
  }
  before += start > 0 ? 1 : 0;
  const std::string shown =
      (start > 0 ? "…" : "") + printable(shortened(line.substr(start, kEnoughBytes), kExcerptWidth));
  const std::string gutter = pad_left(label, 5);
  std::string text = gutter + " | " + shown + "\n";
  if (width > 0) {
    const std::size_t room = character_count(shown) - std::min(before, character_count(shown));
    text += repeat(" ", gutter.size()) + " | " + repeat(" ", before) + "^" +
            repeat("~", std::max<std::size_t>(std::min(width, room), 1) - 1) + "\n";
  }
  return text;
}

}  // namespace

Complaint complaint(const Message& message) {
  return {.message = message, .heading = say::in_source("jugada", message)};
}

std::vector<Complaint> Source::locate(const std::vector<Diagnostic>& diagnostics) const {
  std::vector<Complaint> complaints;
  const LineIndex lines(diagnostics.empty() ? std::string_view() : text);
  const auto end_of_words = static_cast<std::uint32_t>(text.find_last_not_of(" \t\r\n") + 1);
  for (const auto& [range, message] : diagnostics) {
    const std::uint32_t line = lines.line_of(range.begin);
    const std::uint32_t column = lines.column_of(range.begin);
    const std::size_t width = std::max<std::size_t>(character_count(range.in(text)), 1);
    Message heading = say::at_column(name, column + 1, message);
    if (kind != Kind::option) {
      heading = kind == Kind::data ? say::at_line(name, line + 1, message)
                                   : say::at_line_and_column(name, line + 1, column + 1, message);
    }
    // What is missing at the end of a text is shown after its last word.
    const std::uint32_t shown = range.begin < text.size() ? range.begin : end_of_words;
    const std::string label = kind == Kind::option ? "" : std::to_string(lines.line_of(shown) + 1);
    const std::string_view line_text = lines.line_text(lines.line_of(shown));
    const auto caret = std::max<std::ptrdiff_t>(shown - (line_text.data() - text.data()), 0);
    complaints.push_back({message, heading, name, line + 1, column + 1, excerpt(label, line_text, caret, width)});
  }
  return complaints;
}

Complaint Source::locate(const InputError& error) const {
  if (error.range) {
    return locate({{*error.range, error.message}}).front();
  }
  return {.message = error.message, .heading = say::in_source(name, error.message), .source = name};
}

Complaint Source::at_line(std::uint32_t line, const Message& message) const {
  return {.message = message,
          .heading = say::at_line(name, line + 1, message),
          .source = name,
          .line = line + 1,
          .excerpt = excerpt(std::to_string(line + 1), LineIndex(text).line_text(line), 0, 0)};
}

}  // namespace jugada::commands
