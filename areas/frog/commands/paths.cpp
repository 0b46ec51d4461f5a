#include "explain_frog.hpp"
#include "explain_paths.hpp"
#include "explain_walk.hpp"
#include "frog_commands.hpp"
#include "frog_json.hpp"
#include "frog_options.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/frog/verify.hpp"
#include "jugada/messages/frog_command.hpp"
#include "question_text.hpp"
#include "rule_input.hpp"
#include "walk_input.hpp"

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

/// States the question as one about a rule, for which the arguments are written.
std::optional<report::Explanation> written_proof(Call& call, const FrogQuestion& asked,
                                                 const PathsFindings& found) try {
  constexpr std::size_t kMostMoves = 64;
  if (found.question.moves(found.frog.jumps.size()) > kMostMoves) {
    return std::nullopt;
  }
  RuleInput input(as_rule(asked, call.budget()), call.budget());
  const WalkQuestion walk = as_walk_question(call, FrogCommand::paths, asked, input);
  frog::walk_proof::Question question = proof_question(call, input.rule, walk);
  const std::optional<Rational>& chance = found.answer.probability;
  question.quantity = chance ? frog::walk_proof::Quantity::chance : frog::walk_proof::Quantity::walks;
  const auto proof = prove_value(question, chance ? chance : std::optional<Rational>(found.answer.count),
                                 found.answer.fewest, call.budget());
  return proof ? std::optional(explain_walk(question, *proof, chance ? say::probability(*chance) : verdict(found)))
               : std::nullopt;
} catch (const LimitReached& reached) {
  if (reached.limit == Limit::cancelled) {
    throw;
  }
  return std::nullopt;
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
    std::optional<report::Explanation> proof = written_proof(call, asked, found);
    found.explanation = proof ? std::move(*proof) : report::Explanation::computation(explain_paths(found));
  }
  const bool repeats_a_move = repeats.value_or(!asked.copies.empty());
  Reply reply = call.reply([&] { return as_json(found, repeats_a_move, call); },
                           [&] {
                             report::Document document = open_with_question(call, FrogCommand::paths, asked);
                             if (!found.explanation.is_proof()) {
                               document.say(verdict(found));
                             }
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
