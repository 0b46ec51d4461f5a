#include "json.hpp"

#include <rapidjson/internal/itoa.h>
#include <rapidjson/prettywriter.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <new>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/core/writing_watch.hpp"

namespace jugada::commands {

/// RapidJSON's stream, over pieces of text. A long answer is so never moved, and a long value is never copied.
class PieceStream {  // NOLINT(*-member-init): writing fills the block.
 public:
  using Ch = char;

  [[gnu::always_inline]] void Put(char byte) {
    if (used_ == block_.size()) {
      empty_block();
    }
    block_[used_++] = byte;
  }
  void Flush() {}

  void write(std::string_view text) {
    if (text.size() > block_.size() - used_) {
      empty_block();
      open_.append(text);
    } else {
      used_ += text.copy(block_.data() + used_, text.size());
    }
  }
  void share(const TextPiece& piece) {
    if (piece->size() < kPieceBytes / 2) {
      write(*piece);
    } else {
      close_piece();
      pieces_.push_back(piece);
    }
  }
  std::vector<TextPiece> take() {
    close_piece();
    return std::exchange(pieces_, {});
  }

 private:
  static constexpr std::size_t kPieceBytes = 1 << 16;

  void empty_block() {
    if (open_.size() + used_ > kPieceBytes) {
      pieces_.push_back(std::make_shared<const std::string>(std::exchange(open_, {})));
      open_.reserve(kPieceBytes);
    }
    open_.append(block_.data(), std::exchange(used_, 0));
  }
  void close_piece() {
    empty_block();
    pieces_.push_back(std::make_shared<const std::string>(std::exchange(open_, {})));
  }

  std::array<char, 900> block_;
  std::size_t used_ = 0;
  std::string open_;
  std::vector<TextPiece> pieces_;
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
  PieceStream stream;
  ThrowingAllocator allocator;
  rapidjson::Writer<PieceStream, rapidjson::UTF8<>, rapidjson::UTF8<>, ThrowingAllocator> out{stream, &allocator};

  /// Requires a text with nothing to escape. The library writes the comma or the colon before it.
  void write_plain(std::string_view text) {
    out.RawValue("", 0, rapidjson::kStringType);
    stream.Put('"');
    stream.write(text);
    stream.Put('"');
  }
};

Json::Json(std::initializer_list<JsonMember> members) : Json(JsonObject(members)) {}

Json::Json(const JsonObject& object) : Json(JsonWriter().begin_object().members(object).end_object().finish()) {}

Json Json::list(std::initializer_list<Json> items) {
  return written_list(items, [](JsonWriter& out, const Json& item) { out.value(item); });
}

std::string joined(const std::vector<TextPiece>& pieces) {
  std::string text;
  std::ranges::for_each(pieces, [&](const TextPiece& piece) { text += *piece; });
  return text;
}

Json Json::from_text(std::string text) {
  text.erase(text.find_last_not_of('\n') + 1);
  Json json;
  json.value_ = Written{{std::make_shared<const std::string>(std::move(text))}};
  return json;
}

std::string Json::text() const { return JsonWriter().value(*this).take_text(); }

std::string Json::indented() const {
  const std::string compact = text();
  rapidjson::StringStream in(compact.c_str());
  PieceStream stream;
  rapidjson::PrettyWriter<PieceStream> out(stream);
  out.SetIndent(' ', 2);
  ensure(!rapidjson::Reader().Parse<rapidjson::kParseFullPrecisionFlag>(in, out).IsError(), "our JSON reads back");
  return joined(stream.take());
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
  state_->write_plain(name);
  return *this;
}

JsonWriter& JsonWriter::number(std::int64_t whole) {
  state_->out.Int64(whole);
  return *this;
}

JsonWriter& JsonWriter::word(std::string_view text) {
  WritingWatch::note(text.size());
  state_->write_plain(text);
  return *this;
}

JsonWriter& JsonWriter::digits(const Int& whole) {
  if (!whole.fits_ulong_p()) {
    return word(whole.get_str());
  }
  std::array<char, 20> text{};
  return word({text.data(), rapidjson::internal::u64toa(whole.get_ui(), text.data())});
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
    WritingWatch::note(text->size());
    const std::string valid = decode_text(*text).text;  // A file's name may be any bytes.
    out.String(valid.data(), length_of(valid));
  } else if (const auto* written = std::get_if<Json::Written>(&json.value_)) {
    out.RawValue("", 0, rapidjson::kObjectType);
    std::ranges::for_each(written->pieces, [&](const TextPiece& piece) { state_->stream.share(piece); });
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

JsonWriter& JsonWriter::members_in(const std::string& text) {
  using Writer = decltype(state_->out);
  struct WithoutBraces : rapidjson::BaseReaderHandler<> {
    Writer* out = nullptr;
    int depth = 0;

    bool Null() const { return out->Null(); }
    bool Bool(bool flag) const { return out->Bool(flag); }
    bool RawNumber(const char* digits, rapidjson::SizeType length, bool /*copy*/) const {
      return out->RawValue(digits, length, rapidjson::kNumberType);
    }
    bool String(const char* bytes, rapidjson::SizeType length, bool /*copy*/) const {
      return out->String(bytes, length);
    }
    bool Key(const char* bytes, rapidjson::SizeType length, bool /*copy*/) const { return out->Key(bytes, length); }
    bool StartObject() { return depth++ == 0 || out->StartObject(); }
    bool EndObject(rapidjson::SizeType /*members*/) { return --depth == 0 || out->EndObject(); }
    bool StartArray() const { return out->StartArray(); }
    bool EndArray(rapidjson::SizeType /*items*/) const { return out->EndArray(); }
  } handler;
  handler.out = &state_->out;
  rapidjson::StringStream in(text.c_str());
  ensure(!rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(in, handler).IsError(),
         "our JSON reads back");
  return *this;
}

std::vector<TextPiece> JsonWriter::take_pieces() { return state_->stream.take(); }

Json JsonWriter::finish() {
  Json json;
  json.value_ = Json::Written{take_pieces()};
  return json;
}

}  // namespace jugada::commands
