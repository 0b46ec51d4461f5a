#pragma once

#include <optional>
#include <string>

#include "jugada/karel_setting/search.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// `case_name` is the one that the user asked to start from.
report::Document explain_shrink(const karel::SearchReport& report, const std::optional<std::string>& case_name);
report::Document explain_stress(const karel::SearchReport& report);

/// Says how a program does on a world that was found.
Message outcome_in_words(const karel::SearchReport& report, const karel::FoundWorld& found, std::size_t who);

}  // namespace jugada::commands
