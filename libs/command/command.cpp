#include "command.hpp"

#include "jugada/messages/cli.hpp"

namespace jugada::commands {

const std::vector<Option>& common_options() {
  static const std::vector<Option> kOptions = {
      {"--json", "", messages::cli::help_json},
      {"--lang", "es|en", messages::cli::help_lang},
      {"--format", "text|markdown|latex|svg", messages::cli::help_format},
      {"--timeout", "S", messages::cli::help_timeout},
      {"--help", "", messages::cli::help_help, "-h"},
      {"--version", "", messages::cli::help_version},
      {"--page"},
  };
  return kOptions;
}

}  // namespace jugada::commands
