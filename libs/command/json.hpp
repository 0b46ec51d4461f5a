#pragma once

/// For the few files that write JSON; the library is slow to compile.

#include <nlohmann/json.hpp>

#include "call.hpp"

namespace jugada::commands {

using Json = nlohmann::ordered_json;

inline std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

inline Reply json_reply(const Json& answer, int exit = 0) { return {.text = json_text(answer) + "\n", .exit = exit}; }

/// A JSON array of what `convert` makes of each item.
template <typename Items, typename Convert>
Json json_list(const Items& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) {
    list.push_back(convert(item));
  }
  return list;
}

inline Json to_json(const Complaint& complaint, Language language) {
  Json object = Json::object();
  if (!complaint.source.empty()) {
    object["source"] = complaint.source;
  }
  if (complaint.line) {
    object["line"] = *complaint.line;
  }
  if (complaint.column) {
    object["column"] = *complaint.column;
  }
  object["message"] = to_text(complaint.message, language);
  return object;
}

inline Json to_json(const std::vector<Complaint>& complaints, Language language) {
  return json_list(complaints, [language](const Complaint& complaint) { return to_json(complaint, language); });
}

/// The lines of a document as plain text, without the blank ones.
inline Json to_json(const report::Document& document, Language language) {
  const std::string text = report::render(document, report::Format::text, language);
  Json lines = Json::array();
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = text.find('\n', begin);
    if (end > begin) {
      lines.push_back(text.substr(begin, end - begin));
    }
  }
  return lines;
}

}  // namespace jugada::commands
