#include "jugada/core/message.hpp"

#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/core/writing_watch.hpp"
#include "jugada/messages/core.hpp"

namespace jugada {
namespace {

constexpr char kSlotMark = '\x01';  // The next character is 'a' plus the index of the slot.
constexpr char kFormulaMark = '$';

void append(std::vector<Span>& spans, bool is_formula, std::string_view text) {
  if (text.empty()) {
    return;
  }
  if (spans.empty() || spans.back().is_formula != is_formula) {
    spans.push_back({.is_formula = is_formula});
  }
  spans.back().text += text;
}

void expand(const Message& message, Language language, bool is_formula, std::vector<Span>& spans) {
  if (message.empty()) {
    return;
  }
  const Phrase& phrase = *message.phrase;
  const Phrase::Forms& forms = phrase.forms.at(static_cast<std::size_t>(language));
  const bool singular = phrase.plural_slot >= 0 && message.arguments.at(phrase.plural_slot).text == "1";
  const std::string_view form = singular ? forms.singular : forms.plural;
  for (std::size_t at = 0; at < form.size(); ++at) {
    if (form[at] == kFormulaMark) {
      is_formula = !is_formula;
    } else if (form[at] == kSlotMark) {
      const Argument& argument = message.arguments.at(form[++at] - 'a');
      append(spans, is_formula, legible(argument.text));
      expand(argument.message, language, is_formula, spans);
    } else {
      append(spans, is_formula, form.substr(at, 1));
    }
  }
}

Message enumerate(const std::vector<Message>& items, Message (*join_last)(const Argument&, const Argument&)) {
  Message list = items.empty() ? Message() : items.front();
  for (std::size_t index = 1; index < items.size(); ++index) {
    list = (index + 1 == items.size() ? join_last : messages::core::list_comma)(std::move(list), items[index]);
  }
  return list;
}

}  // namespace

Message::Message() = default;
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message::Message(const Phrase& entry, std::initializer_list<const Argument*> values) : phrase(&entry) {
  arguments.reserve(values.size());
  for (const Argument* value : values) {
    arguments.push_back(*value);
  }
}

Argument::Argument(std::string value) : text(std::move(value)) { WritingWatch::note(text.size()); }
Argument::Argument(std::string_view value) : text(value) {}
Argument::Argument(const char* value) : text(value) {}
Argument::Argument(Message value) : message(std::move(value)) {}
Argument::Argument(const Argument& other) = default;
Argument::Argument(Argument&& other) noexcept = default;
Argument& Argument::operator=(const Argument& other) = default;
Argument& Argument::operator=(Argument&& other) noexcept = default;
Argument::~Argument() = default;

Message verbatim(const Argument& text) { return messages::core::verbatim(text); }

Message in_each_language(const Argument& spanish, const Argument& english) {
  // A catalogue refuses an entry that leaves out a slot.
  static constexpr Phrase kPhrase{"core.in_each_language", {{{"\001a", "\001a"}, {"\001b", "\001b"}}}, -1};
  return {kPhrase, {&spanish, &english}};
}

Message formula(const Argument& text) { return messages::core::formula(text); }

Message all_of(const std::vector<Message>& items) { return enumerate(items, messages::core::list_and); }

Message any_of(const std::vector<Message>& items) { return enumerate(items, messages::core::list_or); }

Message operator+(const Message& first, const Message& second) {
  if (first.empty() || second.empty()) {
    return first.empty() ? second : first;
  }
  return messages::core::sentences(first, second);
}

std::vector<Span> to_spans(const Message& message, Language language) {
  std::vector<Span> spans;
  expand(message, language, false, spans);
  return spans;
}

std::string to_text(const Message& message, Language language) {
  std::string text;
  for (const Span& span : to_spans(message, language)) {
    text += span.text;
  }
  return text;
}

}  // namespace jugada
