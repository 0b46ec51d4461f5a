#include "jugada/rebelde/stop.hpp"

#include "jugada/core/error.hpp"
#include "jugada/karel_world/result.hpp"
#include "jugada/karel_world/result_summary.hpp"
#include "jugada/messages/rebelde.hpp"

namespace jugada::rebelde {

namespace say = messages::rebelde;

Stop read_stop(std::string_view text, std::size_t offset) {
  const std::size_t begin = text.find("<resultados", offset);
  if (begin == std::string_view::npos) {
    throw InputError(say::no_result());
  }
  const karel::ResultSummary summary = karel::read_summary(text, begin);
  if (summary.ending.empty()) {
    throw InputError(say::result_without_ending(), SourceRange::between(begin, begin + 1));
  }
  if (karel::outcome_worded(summary.ending) != karel::Outcome::finished) {
    return {summary.ending, summary.cell};
  }
  if (!summary.cell) {
    throw InputError(summary.shows_position ? say::bad_position() : say::result_without_position(), summary.place);
  }
  return {.cell = summary.cell};
}

}  // namespace jugada::rebelde
