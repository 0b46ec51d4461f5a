#include "json_file.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "jugada/core/headroom.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/karel_judge.hpp"

namespace jugada::karel {

namespace say = messages::karel_judge;
using Json = nlohmann::json;

namespace {

/// A tree allocates while it is destroyed, so running out of memory halfway through one ends the process.
void require_room_for_tree(std::string_view text) {
  constexpr std::uint64_t kBytesOfValue = 160;
  constexpr std::uint64_t kCopiesOfText = 6;
  const std::uint64_t values =
      std::ranges::count_if(text, [](char byte) { return byte == '[' || byte == '{' || byte == ',' || byte == ':'; });
  require_headroom(kBytesOfValue * values + kCopiesOfText * text.size());
}

}  // namespace

/// Holds a value, and the document that keeps it alive.
struct JsonValue::Node {
  std::shared_ptr<const Json> document;
  const Json& value;

  std::shared_ptr<const Node> part(const Json& inner) const {
    return inner.is_null() ? nullptr : std::make_shared<const Node>(Node{document, inner});
  }
};

JsonValue JsonValue::read(const Folder& folder, const std::string& path) {
  JsonValue root;
  root.file_ = path;
  if (!folder.has_file(path)) {
    return root;
  }
  const std::string text = folder.read_text(path);
  require_room_for_tree(text);
  try {
    const auto document = std::make_shared<const Json>(Json::parse(text));
    root.node_ = std::make_shared<const Node>(Node{document, *document});
  } catch (const Json::parse_error& error) {
    const std::size_t at = std::clamp<std::size_t>(error.byte, 1, text.size() + 1) - 1;
    throw PackageError(path, InputError(say::not_json(), SourceRange::between(at, at)), text);
  } catch (const Json::out_of_range&) {
    throw PackageError(path, say::huge_json_number());
  }
  return root;
}

JsonValue JsonValue::child(std::shared_ptr<const Node> node, const std::string& step) const {
  JsonValue found = *this;
  found.node_ = std::move(node);
  found.place_ += place_.empty() || step.starts_with('[') ? step : "." + step;
  return found;
}

JsonValue JsonValue::operator[](std::string_view key) const {
  for (const std::string& name : keys()) {
    if (to_lower(name) == to_lower(key)) {
      return child(node_->part(node_->value.at(name)), name);
    }
  }
  return child(nullptr, std::string(key));
}

std::vector<std::string> JsonValue::keys() const {
  std::vector<std::string> names;
  if (!node_) {
    return names;
  }
  if (!node_->value.is_object()) {
    refuse(say::wants_object());
  }
  for (const auto& item : node_->value.items()) {
    names.push_back(item.key());
  }
  return names;
}

std::vector<JsonValue> JsonValue::items() const {
  std::vector<JsonValue> values;
  if (!node_) {
    return values;
  }
  if (!node_->value.is_array()) {
    refuse(say::wants_list());
  }
  for (const Json& item : node_->value) {
    values.push_back(child(node_->part(item), "[" + std::to_string(values.size()) + "]"));
  }
  return values;
}

bool JsonValue::is_text() const { return node_ && node_->value.is_string(); }

std::string JsonValue::text() const {
  if (!is_text()) {
    refuse(say::wants_text());
  }
  return node_->value.get<std::string>();
}

double JsonValue::amount() const {
  if (!node_ || !node_->value.is_number() || node_->value.get<double>() < 0) {
    refuse(say::wants_amount());
  }
  return node_->value.get<double>();
}

bool JsonValue::flag() const {
  if (!node_ || !node_->value.is_boolean()) {
    refuse(say::wants_flag());
  }
  return node_->value.get<bool>();
}

void JsonValue::refuse(const Message& cause) const {
  throw PackageError(file_, place_.empty() ? cause : say::at_key(shortened(place_), cause));
}

std::size_t JsonValue::choice(const std::vector<std::string_view>& names) const {
  const std::string word = text();
  try {
    return choose(word, names);
  } catch (const InputError& error) {
    refuse(error.message);
  }
}

std::size_t choose(std::string_view word, const std::vector<std::string_view>& names) {
  std::vector<Message> choices;
  for (const std::string_view name : names) {
    if (to_lower(name) == to_lower(word)) {
      return choices.size();
    }
    choices.push_back(verbatim(name));
  }
  throw InputError(say::wants_choice(any_of(choices), shortened(word)));
}

}  // namespace jugada::karel
