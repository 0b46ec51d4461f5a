#include "nim_input.hpp"

#include <algorithm>
#include <iterator>

#include "bit_columns.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/nim_command.hpp"

namespace jugada::commands {

std::vector<Int> read_rows(Call& call) {
  std::vector<Int> rows;
  const std::vector<std::string>& operands = call.operands();
  for (auto operand = operands.begin(), end = operand; operand != operands.end(); operand = end) {
    // The words of `10 000` and of `1, 2, ..., 6` make sense only together.
    end = *operand == "-" ? operand + 1 : std::find(operand, operands.end(), "-");
    const Source source = *operand == "-"
                              ? call.read_text(*operand)
                              : Source{Source::Kind::option, "nim", decode_text(join({operand, end}, " ")).text};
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

report::Paragraph question_text(const std::vector<Int>& rows, games::Play play) {
  namespace nim = messages::nim_command;
  constexpr std::size_t kMostRowsRead = 20;
  std::vector<std::string> sizes;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row + 1 == kMostRowsRead && rows.size() > kMostRowsRead) {
      sizes.emplace_back("…");
      row = rows.size() - 1;
    }
    sizes.push_back(abbreviated(rows[row]));
  }
  const auto asks = play == games::Play::misere ? nim::asks_misere_winner : nim::asks_nim_winner;
  return {{messages::core::question(asks(rows.size(), join(sizes, ", ")))}};
}

}  // namespace jugada::commands
