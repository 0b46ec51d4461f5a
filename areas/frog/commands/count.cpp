#include <cstdint>

#include "explain_frog.hpp"
#include "frog_commands.hpp"
#include "frog_json.hpp"
#include "frog_options.hpp"
#include "jugada/frog/verify.hpp"
#include "jugada/messages/frog_command.hpp"
#include "question_text.hpp"
#include "within_limits.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;

report::Document as_document(const CountFindings& found, Call& call) {
  const frog::Frog& frog = found.question.frog;
  report::Document document = open_with_question(call, FrogCommand::count, found.question);
  const report::Explanation& explanation = found.explanation;
  document.append(explanation.is_proof()
                      ? explanation.document()
                      : count_answer(found, call.has(frog_option::kRegion), call.has(frog_option::kJumps)));
  if (found.points && !found.points->empty()) {
    document.add(in_lines(*found.points));
  }
  const bool can_draw = call.format() == report::Format::svg || call.format() == report::Format::latex;
  if (can_draw && frog.dimension() <= 2 && !frog::asks_for_formula(frog, found.question.region)) {
    const frog::Picture picture = frog::picture_of(frog, found.question.region, found.answer, call.budget());
    document.add(plot(picture, frog.start));
    document.say(say::legend() + (picture.holes.empty() ? Message() : say::legend_holes()) +
                 (picture.omits_holes ? say::too_many_holes() : Message()) +
                 (picture.shows_everything ? Message() : say::only_a_part()));
  }
  document.append(explanation.is_proof() ? report::Document() : explanation.document());
  return document;
}

/// `work` is what the count took.
void add_evidence(CountFindings& found, std::uint64_t work, Call& call) {
  Budget& budget = call.budget();
  // A tally counts again slice by slice, which is too slow after a count that took this much work.
  constexpr std::uint64_t kMostWorkToTally = 20'000'000;
  const frog::Frog& frog = found.question.frog;
  const frog::Region& region = found.question.region;
  within_limits([&] {
    found.argument = frog::argument::find_count_argument(frog, region, budget);
    if (found.argument && !frog::argument::agrees(*found.argument, frog, found.answer)) {
      found.argument.reset();
    }
  });
  const bool has_proof = !found.answer.search || (!frog.has_walls() && !frog.limit);
  if (has_proof && (call.wants_json() || !found.argument)) {
    within_limits([&] { frog::verify(found.proof.emplace(frog::prove(frog, budget))); });
  }
  if (found.argument) {
    return;
  }
  if (frog.limit && frog.limit->is_exact) {
    found.colouring = frog::argument::find_colouring(frog.jumps);
  } else if (!frog.limit && !frog.has_walls()) {
    within_limits([&] { found.converse = frog::argument::find_triangular(frog, budget); });
  }
  if (found.proof && work <= kMostWorkToTally && !frog::asks_for_formula(frog, region)) {
    within_limits([&] { found.tally = frog::tally(frog, region, *found.proof, found.answer, budget); });
  }
}

}  // namespace

Reply lattice_count(Call& call) {
  CountFindings found{.question = read_frog_question(call, FrogCommand::count)};
  const frog::Frog& frog = found.question.frog;
  const frog::Region& region = found.question.region;
  const std::uint64_t spent_before = call.budget().spent();
  found.answer = frog::count(frog, region, call.budget());
  const std::uint64_t work = call.budget().spent() - spent_before;
  if (call.has(frog_option::kList)) {
    frog::verify(frog, region, found.answer,
                 found.points.emplace(frog::list_points(frog, region, found.answer, call.budget())));
  }
  if (call.has(common_option::kExplain)) {
    add_evidence(found, work, call);
    found.explanation = explain_count(found, call.has(frog_option::kRegion), call.has(frog_option::kJumps));
  }
  Reply reply = call.wants_json() ? as_json(found, call) : Reply{.document = as_document(found, call)};
  const std::optional<Int>& points = found.answer.points;
  reply.figures = {{say::heading_points(),
                    found.answer.formula ? say::a_formula() : count_in_brief(points, found.question.modulus)}};
  return reply;
}

}  // namespace jugada::commands
