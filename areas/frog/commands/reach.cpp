#include "explain_frog.hpp"
#include "frog_commands.hpp"
#include "frog_json.hpp"
#include "frog_options.hpp"
#include "jugada/frog/verify.hpp"
#include "question_text.hpp"
#include "within_limits.hpp"

namespace jugada::commands {
namespace {

/// Returns the findings for a target that is reached, the nearest if that is asked; or those for all, if none is.
std::vector<ReachFindings> find_for_each_target(const FrogQuestion& question, Call& call) {
  std::vector<ReachFindings> all;
  for (const frog::Vector& target : question.targets.points) {
    ReachFindings found{question.frog, target, call.has(frog_option::kFewest)};
    found.answer = frog::reach(found.frog, target, found.wants_fewest, call.budget());
    frog::verify(found.frog, target, found.answer);
    const std::optional<frog::Combination>& steps = found.answer.steps;
    if (all.empty() || !all[0].answer.steps ||
        (steps && lattice::total_of(*steps) < lattice::total_of(*all[0].answer.steps))) {
      all.erase(steps ? all.begin() : all.end(), all.end());
      all.push_back(std::move(found));
    }
    if (all[0].answer.steps && !all[0].wants_fewest) {
      break;
    }
  }
  return all;
}

/// Looks for why the frog gets to no target, or to none in fewer jumps.
void add_verdicts(ReachEvidence& evidence, const FrogQuestion& question, Budget& budget) {
  const ReachFindings& first = evidence.targets.front();
  if (const std::optional<frog::Combination>& steps = first.answer.steps) {
    if (!first.wants_fewest || lattice::total_of(*steps) <= 1) {
      return;
    }
    evidence.frog.limit = {false, lattice::total_of(*steps) - 1};
  }
  const std::vector<frog::Vector>& targets = question.targets.points;
  std::ranges::for_each(targets, [&](const frog::Vector& target) { evidence.verdicts.push_back({{target}}); });
  within_limits([&] { evidence.verdicts = frog::argument::refute(evidence.frog, targets, budget); });
}

report::Document as_document(const ReachEvidence& evidence, const FrogQuestion& question, const Call& call) {
  report::Document document = open_with_question(call, FrogCommand::reach, question);
  if (!evidence.explanation.is_proof()) {
    document.append(reach_answer(evidence, !call.has(common_option::kExplain)));
  }
  document.append(evidence.explanation.document());
  return document;
}

}  // namespace

Reply lattice_reach(Call& call) {
  const FrogQuestion question = read_frog_question(call, FrogCommand::reach);
  ReachEvidence evidence{find_for_each_target(question, call), question.frog};
  const std::optional<frog::Combination>& steps = evidence.targets[0].answer.steps;
  if (call.has(common_option::kExplain) || (!steps && !call.wants_json())) {
    add_verdicts(evidence, question, call.budget());
  }
  if (call.has(common_option::kExplain)) {
    evidence.explanation = explain_reach(evidence);
  }
  Reply reply =
      call.reply([&] { return as_json(evidence, call); }, [&] { return as_document(evidence, question, call); });
  reply.figures = route_in_brief(call, steps.has_value(), steps ? lattice::total_of(*steps) : Int(), 0);
  return reply;
}

}  // namespace jugada::commands
