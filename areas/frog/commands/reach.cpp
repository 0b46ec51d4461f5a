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

report::Document as_document(const ReachFindings& found, const Call& call) {
  const frog::ReachAnswer& answer = found.answer;
  const std::string target = frog::point_text(found.target);
  report::Document document;
  if (!answer.steps) {
    const std::optional<frog::JumpLimit>& limit = found.frog.limit;
    document.say(limit ? (limit->is_exact ? say::not_in_exactly : say::not_in_at_most)(limit->jumps.value(), target)
                       : say::not_reached(target));
    document.say(reason_text(found.frog, found.target, answer.reason));
    if (call.has(common_option::kExplain) && answer.reason.pen && answer.reason.pen->size() > frog::kMostTableRows) {
      document.say(say::whole_pen());
      document.add(in_lines(*answer.reason.pen));
    }
    return document;
  }
  if (answer.steps->empty()) {
    document.say(say::already_there(target));
    return document;
  }
  const Int jumps = lattice::total_of(*answer.steps);
  document.say(say::reached(jumps, target, sum_text(found.frog.jumps, *answer.steps)) +
               (found.wants_fewest ? say::no_fewer() : Message()));
  if (answer.path) {
    document.add(in_lines(*answer.path, " → "));
  } else if (found.frog.has_walls()) {
    document.say(say::path_too_long(frog::kMostListed));
  }
  document.append(found.explanation.document());
  return document;
}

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

void add_evidence(ReachFindings& found, Call& call) {
  const std::optional<frog::Combination>& steps = found.answer.steps;
  if (!steps && (call.has(common_option::kExplain) || !call.wants_json())) {
    frog::add_shortfall(found.frog, found.target, found.answer.reason, call.budget());
  }
  if (call.has(common_option::kExplain)) {
    if (steps && !steps->empty() && found.wants_fewest && !found.frog.has_walls()) {
      found.lower_bound = frog::lower_bound(found.frog, found.target, lattice::total_of(*steps), call.budget());
      frog::verify(found.frog, found.target, *found.lower_bound);
    }
    found.explanation = report::Explanation::computation(explain_reach(found));
  }
}

}  // namespace

Reply lattice_reach(Call& call) {
  const FrogQuestion question = read_frog_question(call, FrogCommand::reach);
  std::vector<ReachFindings> all = find_for_each_target(question, call);
  std::ranges::for_each(all, [&](ReachFindings& found) { add_evidence(found, call); });
  Reply reply = call.reply([&] { return as_json(all, call); },
                           [&] {
                             report::Document document = open_with_question(call, FrogCommand::reach, question);
                             std::ranges::for_each(
                                 all, [&](const ReachFindings& found) { document.append(as_document(found, call)); });
                             return document;
                           });
  const std::optional<frog::Combination>& steps = all[0].answer.steps;
  reply.figures = route_in_brief(call, steps.has_value(), steps ? lattice::total_of(*steps) : Int(), 0);
  return reply;
}

}  // namespace jugada::commands
