#include "explain_frog.hpp"
#include "frog_commands.hpp"
#include "frog_json.hpp"
#include "frog_options.hpp"
#include "jugada/messages/frog_command.hpp"
#include "question_text.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;

report::Document as_document(const FrogQuestion& question, const GapsFindings& found, const Call& call) {
  report::Document document = open_with_question(call, FrogCommand::gaps, question);
  const report::Explanation& explanation = found.explanation;
  if (explanation.is_proof()) {
    document.append(explanation.document());
  } else {
    document.say(gaps_answer(found.answer));
  }
  if (found.gaps && !found.gaps->empty()) {
    std::vector<frog::Vector> points;
    std::ranges::for_each(*found.gaps, [&](const Int& gap) { points.push_back({gap}); });
    document.add(in_lines(points));
  }
  document.append(explanation.is_proof() ? report::Document() : explanation.document());
  return document;
}

}  // namespace

Reply lattice_gaps(Call& call) {
  const FrogQuestion question = read_frog_question(call, FrogCommand::gaps);
  GapsFindings found{.frog = question.frog};
  found.answer = frog::gaps(found.frog, call.budget());
  if (call.has(frog_option::kList)) {
    found.gaps = frog::list_gaps(found.frog, found.answer, call.budget());
    ensure(to_int(std::ssize(*found.gaps)) == found.answer.figures->count, "the list is as long as the count");
  }
  if (call.has(common_option::kExplain)) {
    found.table = frog::argument::coin_table(found.frog.jumps);
    found.explanation = explain_gaps(found);
  }
  Reply reply = call.wants_json() ? as_json(found, call) : Reply{.document = as_document(question, found, call)};
  const std::optional<frog::GapsAnswer::Figures>& figures = found.answer.figures;
  reply.figures = {
      {say::heading_gaps(), count_in_brief(figures ? std::optional(figures->count) : std::nullopt)},
      {say::heading_largest(), figures && figures->count > 0 ? verbatim(figures->frobenius) : verbatim("–")}};
  return reply;
}

}  // namespace jugada::commands
