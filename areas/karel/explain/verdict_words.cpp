#include "verdict_words.hpp"

#include "jugada/core/text.hpp"
#include "jugada/karel_world/compass.hpp"
#include "jugada/messages/judge_command.hpp"
#include "run_report.hpp"

namespace jugada::commands {

namespace judging = messages::judge_command;
using karel::Verdict;

Message in_words(karel::Verdict verdict) {
  constexpr std::array kWords = {judging::compile_error, judging::runtime_error, judging::time_limit,
                                 judging::output_limit,  judging::wrong,         judging::partial,
                                 judging::accepted};
  return judging::verdict(name_of(verdict), kWords.at(static_cast<std::size_t>(verdict))());
}

Message reason_for(const karel::CaseResult& result, const karel::Limits& limits, const LineIndex& source) {
  if (result.mark.verdict == Verdict::output_limit) {
    return judging::output_too_long();
  }
  if (result.outcome != karel::Outcome::finished) {
    const std::uint32_t line = result.line.value_or(1);
    return cause_of(result.outcome, limits) +
           judging::stopped_at(cell_text(result.cell), line, shortened(trim(source.line_text(line - 1))));
  }
  if (!result.differences.empty()) {
    return describe(result.differences.front()) +
           (result.differences.size() > 1 ? judging::more_differences() : Message());
  }
  const std::string_view errors = result.validator_errors ? trim(*result.validator_errors) : "";
  return (result.validator_failed ? judging::validator_failed()
                                  : judging::validator_gives(karel::rounded_text(result.mark.fraction * 100))) +
         (errors.empty() ? Message() : judging::validator_says(karel::last_words(errors)));
}

}  // namespace jugada::commands
