#include "explain_frog.hpp"
#include "frog_commands.hpp"
#include "frog_json.hpp"
#include "frog_options.hpp"
#include "jugada/frog/verify.hpp"
#include "jugada/messages/frog_command.hpp"
#include "question_text.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;

/// Returns the way to pay the least amount of each class modulo the first coin.
std::vector<frog::Combination> least_payments(const std::vector<Int>& coins, Budget& budget) {
  frog::Frog payer{.start = {0}};
  std::ranges::for_each(coins, [&](const Int& coin) { payer.jumps.push_back({coin}); });
  std::vector<frog::Combination> payments;
  for (const Int& least : frog::least_amounts(coins, budget)) {
    const frog::ReachAnswer way = frog::reach(payer, {least}, false, budget);
    frog::verify(payer, {least}, way);
    payments.push_back(way.steps.value());
  }
  return payments;
}

report::Document as_document(const FrogQuestion& question, const GapsFindings& found, const Call& call) {
  const std::optional<frog::GapsAnswer::Figures>& figures = found.answer.figures;
  report::Document document = open_with_question(call, FrogCommand::gaps, question);
  if (!figures || figures->count == 0) {
    document.say(figures ? say::no_gaps() : say::endless_gaps());
  } else {
    document.say(figures->count == 1 ? say::one_gap(figures->frobenius)
                                     : say::gaps(figures->count, figures->frobenius, figures->sum));
  }
  if (found.gaps && !found.gaps->empty()) {
    std::vector<frog::Vector> points;
    std::ranges::for_each(*found.gaps, [&](const Int& gap) { points.push_back({gap}); });
    document.add(in_lines(points));
  }
  document.append(found.explanation.document());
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
    if (found.answer.figures && found.answer.coins.front() <= to_int(frog::kMostTableRows)) {
      found.least_payments = least_payments(found.answer.coins, call.budget());
    }
    found.explanation = report::Explanation::computation(explain_gaps(found));
  }
  Reply reply = call.wants_json() ? as_json(found, call) : Reply{.document = as_document(question, found, call)};
  const std::optional<frog::GapsAnswer::Figures>& figures = found.answer.figures;
  reply.figures = {
      {say::heading_gaps(), count_in_brief(figures ? std::optional(figures->count) : std::nullopt)},
      {say::heading_largest(), figures && figures->count > 0 ? verbatim(figures->frobenius) : verbatim("–")}};
  return reply;
}

}  // namespace jugada::commands
