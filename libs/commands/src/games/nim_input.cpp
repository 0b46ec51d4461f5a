#include "games/nim_input.hpp"

#include <algorithm>
#include <iterator>

#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/nim_command.hpp"

namespace jugada::commands {

std::vector<Int> read_rows(Call& call) {
  std::vector<Int> rows;
  for (const std::string& operand : call.operands()) {
    const Source source =
        operand == "-" ? call.read_text(operand) : Source{Source::Kind::option, "nim", decode_text(operand).text};
    std::vector<Int> more = source.read([&](std::string_view text) { return parse_naturals(text, call.budget()); });
    if (rows.empty()) {
      rows = std::move(more);
    } else {
      std::ranges::move(more, std::back_inserter(rows));
    }
  }
  if (rows.empty()) {
    throw InputError(messages::nim_command::no_rows());
  }
  return rows;
}

games::NimAnalysis checked_analysis(const std::vector<Int>& rows, games::Play play, Budget& budget) {
  games::NimAnalysis analysis = games::analyze_nim(rows, play, budget);
  games::verify(rows, play, analysis);
  return analysis;
}

}  // namespace jugada::commands
