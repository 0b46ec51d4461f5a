#pragma once

/// Represents a sentence that is not yet in any language. The functions of <jugada/messages/AREA.hpp> make them:
///
///     const Message message = messages::core::timeout("60");
///     to_text(message, Language::es);  // "Se acabó el tiempo (60 s)..."

#include <array>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace jugada {

enum class Language : std::uint8_t { es, en };

/// Represents one entry of a catalogue. Only the generated code defines these.
struct Phrase {
  struct Forms {
    std::string_view singular;
    std::string_view plural;
  };
  std::string_view id;
  std::array<Forms, 2> forms;  // They are indexed by `Language`.
  int plural_slot;             // The singular is used when this argument is "1". Negative if there is none.
};

struct Argument;

struct Message {
  Message();  // Says nothing.
  Message(const Phrase& entry, std::initializer_list<const Argument*> values);
  // These are out of line, so that the many places which build a message stay small.
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  /// Returns "AREA.name", which is the same in every language.
  std::string_view id() const { return phrase == nullptr ? std::string_view() : phrase->id; }
  bool empty() const { return phrase == nullptr; }

  const Phrase* phrase = nullptr;
  std::vector<Argument> arguments;
};

/// A slot is filled by text, a number or another message. Text is never read as markup.
struct Argument {
  Argument(std::string value);
  Argument(std::string_view value);
  Argument(const char* value);
  Argument(Message value);
  template <std::integral Number>
  Argument(Number value) : Argument(std::to_string(value)) {}
  template <typename BigNumber>
    requires requires(const BigNumber& number) { number.get_str(); }
  Argument(const BigNumber& value) : Argument(value.get_str()) {}
  Argument(const Argument& other);
  Argument(Argument&& other) noexcept;
  Argument& operator=(const Argument& other);
  Argument& operator=(Argument&& other) noexcept;
  ~Argument();

  std::string text;
  Message message;
};

/// Wraps text that needs no translation, such as a name or a number.
Message verbatim(const Argument& text);

/// Returns a text that the caller has in both languages.
Message in_each_language(const Argument& spanish, const Argument& english);

/// Wraps a formula in plain notation (`x² + y ≤ 3·5`), which a renderer may typeset.
Message formula(const Argument& text);

/// These return "a, b and c", and "a, b or c". Both are meant for short lists.
Message all_of(const std::vector<Message>& items);
Message any_of(const std::vector<Message>& items);

/// Puts one sentence after the other.
Message operator+(const Message& first, const Message& second);

/// Represents a run of text, or of formula.
struct Span {
  bool is_formula = false;
  std::string text;
};

/// Returns the message in one language. Its arguments are made `legible`.
std::vector<Span> to_spans(const Message& message, Language language);
std::string to_text(const Message& message, Language language);

}  // namespace jugada
