#pragma once

/// JSON is only written here, never held as a tree: a list or an object becomes text as soon as it is made.
///
///     const Json cell = {{"at", Json::list({3, 4})}, {"beepers", 7}};  // {"at":[3,4],"beepers":7}

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "jugada/core/int.hpp"

namespace jugada::commands {

using TextPiece = std::shared_ptr<const std::string>;
std::string joined(const std::vector<TextPiece>& pieces);

struct JsonMember;
class JsonObject;

/// Holds one value. The default is null, and so is an absent `std::optional`.
class Json {
 public:
  Json() = default;
  Json(std::nullptr_t /*null*/) {}
  template <std::same_as<bool> Bool>
  Json(Bool flag) : value_(flag) {}
  template <typename Whole>
    requires std::signed_integral<Whole> || std::is_enum_v<Whole>
  Json(Whole number) : value_(static_cast<std::int64_t>(number)) {}
  template <std::unsigned_integral Whole>
    requires(!std::same_as<Whole, bool>)
  Json(Whole number) : value_(std::uint64_t{number}) {}
  Json(double number) : value_(number) {}
  Json(std::string text) : value_(std::move(text)) {}
  Json(std::string_view text) : value_(std::string(text)) {}
  Json(const char* text) : value_(std::string(text)) {}
  template <typename Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}
  template <typename Item>
  Json(const std::vector<Item>& items);
  template <typename Item, std::size_t kSize>
  Json(const std::array<Item, kSize>& items);
  Json(std::initializer_list<JsonMember> members);
  Json(const JsonObject& object);

  static Json list(std::initializer_list<Json> items = {});
  /// Requires a text that is one JSON value.
  static Json from_text(std::string text);

  std::string text() const;
  /// Returns the text with a line for each item, for a file that people edit.
  std::string indented() const;

 private:
  friend class JsonWriter;
  struct Written {
    std::vector<TextPiece> pieces;
  };

  std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string, Written> value_;
};

struct JsonMember {
  std::string_view key;
  Json value;
};

/// Represents an object whose members are added one by one. They keep their order.
class JsonObject {
 public:
  JsonObject() = default;
  JsonObject(std::initializer_list<JsonMember> members) : members_(members) {}

  /// Adds the key if it is new. It must outlive the object.
  Json& operator[](std::string_view key);
  void update(const JsonObject& other);
  const std::vector<JsonMember>& members() const { return members_; }

 private:
  std::vector<JsonMember> members_;
};

/// Writes one value piece by piece, for a list so long that even a `Json` for each item would cost too much.
class JsonWriter {
 public:
  JsonWriter();
  JsonWriter(const JsonWriter&) = delete;
  JsonWriter& operator=(const JsonWriter&) = delete;
  ~JsonWriter();

  JsonWriter& begin_list();
  JsonWriter& end_list();
  JsonWriter& begin_object();
  JsonWriter& end_object();
  /// Requires a name with nothing to escape, as `word` does.
  JsonWriter& key(std::string_view name);
  JsonWriter& value(const Json& json);
  JsonWriter& members(const JsonObject& object);
  /// Requires the text of an object.
  JsonWriter& members_in(const std::string& text);
  JsonWriter& number(std::int64_t whole);
  /// Writes a string that is valid UTF-8, with no quote, backslash or control character.
  JsonWriter& word(std::string_view text);
  /// Writes an integer as a decimal string.
  JsonWriter& digits(const Int& whole);

  /// Returns what was written since the last call, so that a long answer can be printed as it is made.
  std::vector<TextPiece> take_pieces();
  std::string take_text() { return joined(take_pieces()); }
  Json finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Returns the list of what `write` writes for each item.
template <typename Items, typename Write>
Json written_list(const Items& items, Write write) {
  JsonWriter out;
  out.begin_list();
  for (const auto& item : items) {
    write(out, item);
  }
  return out.end_list().finish();
}

/// Returns the list of what `convert` makes of each item.
template <typename Items, typename Convert>
Json json_list(const Items& items, Convert convert) {
  return written_list(items, [&](JsonWriter& out, const auto& item) { out.value(convert(item)); });
}

template <typename Item>
Json::Json(const std::vector<Item>& items) : Json(json_list(items, [](const Item& item) { return Json(item); })) {}

template <typename Item, std::size_t kSize>
Json::Json(const std::array<Item, kSize>& items)
    : Json(json_list(items, [](const Item& item) { return Json(item); })) {}

}  // namespace jugada::commands
