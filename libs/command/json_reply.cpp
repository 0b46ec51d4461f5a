#include "json_reply.hpp"

#include "jugada/core/text.hpp"

namespace jugada::commands {

Reply json_reply(const Json& answer, int exit) {
  return {.json = JsonWriter().value(answer).take_pieces(), .exit = exit};
}

JsonObject to_json(const Complaint& complaint, Language language) {
  JsonObject object;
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

Json to_json(const std::vector<Complaint>& complaints, Language language) {
  return json_list(complaints, [language](const Complaint& complaint) { return to_json(complaint, language); });
}

Json to_json(const report::Document& document, Language language) {
  const std::string text = report::render(document, report::Format::text, language);
  std::vector<std::string_view> lines = split_lines(text);
  std::erase(lines, "");
  return lines;
}

void add_explanation(JsonObject& json, const report::Explanation& explanation, Language language) {
  json["explanation"] = to_json(explanation.document(), language);
  json["explanation_is_proof"] = explanation.is_proof();
}

}  // namespace jugada::commands
