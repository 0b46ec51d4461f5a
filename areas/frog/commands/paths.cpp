#include "explain_frog.hpp"
#include "explain_paths.hpp"
#include "frog_commands.hpp"
#include "frog_json.hpp"
#include "frog_options.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/frog/verify.hpp"
#include "jugada/messages/frog_command.hpp"
#include "question_text.hpp"
#include "rule_input.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;

Message verdict(const PathsFindings& found) {
  const frog::PathsAnswer& answer = found.answer;
  const frog::PathsQuestion& question = found.question;
  if (!answer.count) {
    return question.is_unordered ? say::endless_choices() : say::endless_walks();
  }
  const Message count = question.modulus ? (question.is_unordered ? say::choices_remainder : say::walks_remainder)(
                                               *question.modulus, *answer.count)
                                         : (question.is_unordered ? say::choices : say::walks)(*answer.count);
  const bool never_jumps = question.stops_at_first && question.targets.contains(found.frog.start);
  return (never_jumps ? say::starts_on_target() : Message()) +
         (answer.fewest ? say::fewest_jumps(*answer.fewest) : Message()) + count +
         (answer.probability ? say::probability(*answer.probability) : Message());
}

}  // namespace

Reply lattice_paths(Call& call, std::optional<bool> repeats) {
  const FrogQuestion asked = read_frog_question(call, FrogCommand::paths);
  PathsFindings found{.frog = asked.frog,
                      .question = {.targets = asked.targets,
                                   .stops_at_first = stops_at_first(call),
                                   .wants_probability = call.has(frog_option::kProbability),
                                   .wants_fewest = call.has(frog_option::kFewest),
                                   .is_unordered = call.has(frog_option::kUnordered),
                                   .wants_table = call.has(common_option::kExplain),
                                   .modulus = asked.modulus,
                                   .copies = asked.copies}};
  found.answer = frog::count_paths(found.frog, found.question, call.budget());
  frog::verify(found.frog, found.answer);
  if (call.has(common_option::kExplain)) {
    found.explanation = report::Explanation::computation(explain_paths(found));
  }
  const bool repeats_a_move = repeats.value_or(!asked.copies.empty());
  Reply reply = call.reply([&] { return as_json(found, repeats_a_move, call); },
                           [&] {
                             report::Document document = open_with_question(call, FrogCommand::paths, asked);
                             document.say(verdict(found));
                             document.append(found.explanation.document());
                             return document;
                           });
  reply.figures = walks_in_brief(call, found.answer.count, found.answer.fewest, found.answer.probability);
  if (repeats_a_move) {
    add_warning(
        reply, call,
        repeats ? say::repeated_move(shortened(frog::point_text(asked.frog.start)), "{A, B}") : say::repeated_jump());
  }
  return reply;
}

}  // namespace jugada::commands
