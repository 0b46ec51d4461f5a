#pragma once

#include <array>

#include "jugada/messages/cli.hpp"
#include "jugada/report/render.hpp"
#include "option.hpp"

namespace jugada::commands::common_option {

inline constexpr Flag kJson{"--json", messages::cli::help_json};
inline constexpr ChoiceOption<Language> kLang{"--lang", "es|en", messages::cli::help_lang};
inline constexpr ChoiceOption<report::Format> kFormat{"--format", "text|markdown|latex|svg",
                                                      messages::cli::help_format};
inline constexpr TextOption kTimeout{"--timeout", "S", messages::cli::help_timeout};
inline constexpr Flag kHelp{"--help", messages::cli::help_help, "-h"};
inline constexpr Flag kVersion{"--version", messages::cli::help_version};
inline constexpr Flag kPage{"--page"};

/// Every command takes these.
inline constexpr std::array<Option, 7> kAll = {kJson, kLang, kFormat, kTimeout, kHelp, kVersion, kPage};

/// Several areas take this one.
inline constexpr Flag kExplain{"--explain", messages::cli::help_explain};

}  // namespace jugada::commands::common_option
