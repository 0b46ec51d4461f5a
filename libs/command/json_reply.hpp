#pragma once

/// These give the JSON of what every area's answers hold.

#include <vector>

#include "call.hpp"
#include "json.hpp"
#include "jugada/report/explanation.hpp"

namespace jugada::commands {

Reply json_reply(const Json& answer, int exit = 0);

JsonObject to_json(const Complaint& complaint, Language language);
Json to_json(const std::vector<Complaint>& complaints, Language language);
/// Returns the lines of a document as plain text, without the blank ones.
Json to_json(const report::Document& document, Language language);
/// Sets the keys `explanation` and `explanation_is_proof`.
void add_explanation(JsonObject& json, const report::Explanation& explanation, Language language);

}  // namespace jugada::commands
