#include "json.hpp"

#include <rapidjson/prettywriter.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <new>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"

namespace jugada::commands {

/// RapidJSON writes to a string through this. The block spares a check of the string's capacity for each character.
class StringStream {  // NOLINT(*-member-init): `Put` fills the block.
 public:
  using Ch = char;

  void Put(char byte) {
    if (used_ == block_.size()) {
      Flush();
    }
    block_[used_++] = byte;
  }
  void Flush() { text_.append(block_.data(), std::exchange(used_, 0)); }
  std::string& text() {
    Flush();
    return text_;
  }

 private:
  std::array<char, 512> block_;
  std::size_t used_ = 0;
  std::string text_;
};

/// RapidJSON's own allocator returns null when memory runs out, and the library does not look.
struct ThrowingAllocator {
  static void* Realloc(void* block, std::size_t /*before*/, std::size_t bytes) {
    void* const moved = std::realloc(block, bytes);
    return moved == nullptr ? throw std::bad_alloc() : moved;
  }
  static void Free(void* block) { std::free(block); }
};

namespace {

rapidjson::SizeType length_of(std::string_view text) { return static_cast<rapidjson::SizeType>(text.size()); }

}  // namespace

struct JsonWriter::State {
  StringStream stream;
  ThrowingAllocator allocator;
  rapidjson::Writer<StringStream, rapidjson::UTF8<>, rapidjson::UTF8<>, ThrowingAllocator> out{stream, &allocator};
};

Json::Json(std::initializer_list<JsonMember> members) : Json(JsonObject(members)) {}

Json::Json(const JsonObject& object) : Json(JsonWriter().begin_object().members(object).end_object().finish()) {}

Json Json::list(std::initializer_list<Json> items) {
  return written_list(items, [](JsonWriter& out, const Json& item) { out.value(item); });
}

Json Json::from_text(std::string text) {
  text.erase(text.find_last_not_of('\n') + 1);
  Json json;
  json.value_ = Written{std::make_shared<const std::string>(std::move(text))};
  return json;
}

std::string Json::text() const { return JsonWriter().value(*this).take_text(); }

std::string Json::indented() const {
  const std::string compact = text();
  rapidjson::StringStream in(compact.c_str());
  StringStream stream;
  rapidjson::PrettyWriter<StringStream> out(stream);
  out.SetIndent(' ', 2);
  ensure(!rapidjson::Reader().Parse<rapidjson::kParseFullPrecisionFlag>(in, out).IsError(), "our JSON reads back");
  return stream.text();
}

Json& JsonObject::operator[](std::string_view key) {
  const auto found = std::ranges::find(members_, key, &JsonMember::key);
  return found == members_.end() ? members_.emplace_back(JsonMember{key, Json()}).value : found->value;
}

void JsonObject::update(const JsonObject& other) {
  for (const auto& [key, value] : other.members_) {
    (*this)[key] = value;
  }
}

JsonWriter::JsonWriter() : state_(std::make_unique<State>()) {}
JsonWriter::~JsonWriter() = default;

JsonWriter& JsonWriter::begin_list() {
  state_->out.StartArray();
  return *this;
}

JsonWriter& JsonWriter::end_list() {
  state_->out.EndArray();
  return *this;
}

JsonWriter& JsonWriter::begin_object() {
  state_->out.StartObject();
  return *this;
}

JsonWriter& JsonWriter::end_object() {
  state_->out.EndObject();
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  state_->out.Key(name.data(), length_of(name));
  return *this;
}

JsonWriter& JsonWriter::number(std::int64_t whole) {
  state_->out.Int64(whole);
  return *this;
}

JsonWriter& JsonWriter::word(std::string_view text) {
  state_->out.String(text.data(), length_of(text));
  return *this;
}

JsonWriter& JsonWriter::digits(const Int& whole) {
  if (!whole.fits_ulong_p()) {
    return word(whole.get_str());
  }
  std::array<char, 20> text{};
  return word({text.data(), std::to_chars(text.data(), text.data() + text.size(), whole.get_ui()).ptr});
}

JsonWriter& JsonWriter::value(const Json& json) {
  auto& out = state_->out;
  if (const auto* flag = std::get_if<bool>(&json.value_)) {
    out.Bool(*flag);
  } else if (const auto* whole = std::get_if<std::int64_t>(&json.value_)) {
    out.Int64(*whole);
  } else if (const auto* natural = std::get_if<std::uint64_t>(&json.value_)) {
    out.Uint64(*natural);
  } else if (const auto* real = std::get_if<double>(&json.value_); real != nullptr && std::isfinite(*real)) {
    out.Double(*real);
  } else if (const auto* text = std::get_if<std::string>(&json.value_)) {
    word(decode_text(*text).text);  // A file's name may be any bytes.
  } else if (const auto* written = std::get_if<Json::Written>(&json.value_)) {
    // The library writes the comma or the colon, and the string copies the text faster than the library would.
    out.RawValue("", 0, rapidjson::kObjectType);
    state_->stream.text() += *written->text;
  } else {
    out.Null();
  }
  return *this;
}

JsonWriter& JsonWriter::members(const JsonObject& object) {
  for (const JsonMember& member : object.members()) {
    key(member.key).value(member.value);
  }
  return *this;
}

std::string JsonWriter::take_text() { return std::exchange(state_->stream.text(), {}); }

}  // namespace jugada::commands
