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

report::Document as_document(const CountFindings& found, Call& call) {
  const frog::Frog& frog = found.question.frog;
  report::Document document = open_with_question(call, FrogCommand::count, found.question);
  add_count(document, found, call.has(frog_option::kRegion), call.has(frog_option::kJumps));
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
  document.append(found.explanation.document());
  return document;
}

/// Returns nothing if it takes a search: with walls, or with jumps that give too many pieces.
std::optional<frog::Proof> try_to_prove(const frog::Frog& frog, const frog::CountAnswer& answer, Budget& budget) try {
  return answer.search && (frog.has_walls() || frog.limit) ? std::nullopt : std::optional(frog::prove(frog, budget));
} catch (const LimitReached& stop) {
  if (stop.limit != Limit::size || !answer.search) {
    throw;
  }
  return std::nullopt;
}

void add_evidence(CountFindings& found, Budget& budget) {
  const FrogQuestion& question = found.question;
  found.proof = try_to_prove(question.frog, found.answer, budget);
  if (found.proof) {
    frog::verify(*found.proof);
    if (!frog::asks_for_formula(question.frog, question.region)) {
      found.tally = frog::tally(question.frog, question.region, *found.proof, found.answer, budget);
    }
  }
}

}  // namespace

Reply lattice_count(Call& call) {
  CountFindings found{.question = read_frog_question(call, FrogCommand::count)};
  const frog::Frog& frog = found.question.frog;
  const frog::Region& region = found.question.region;
  found.answer = frog::count(frog, region, call.budget());
  if (call.has(frog_option::kList)) {
    frog::verify(frog, region, found.answer,
                 found.points.emplace(frog::list_points(frog, region, found.answer, call.budget())));
  }
  if (call.has(common_option::kExplain)) {
    add_evidence(found, call.budget());
    found.explanation = report::Explanation::computation(explain_count(found, call.has(frog_option::kJumps)));
  }
  Reply reply = call.wants_json() ? as_json(found, call) : Reply{.document = as_document(found, call)};
  const std::optional<Int>& points = found.answer.points;
  reply.figures = {{say::heading_points(),
                    found.answer.formula ? say::a_formula() : count_in_brief(points, found.question.modulus)}};
  return reply;
}

}  // namespace jugada::commands
