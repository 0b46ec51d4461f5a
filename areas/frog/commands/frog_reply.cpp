/// Chooses the engine for a question about the frog.

#include "constants.hpp"
#include "frog_commands.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/count.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/frog/parse.hpp"
#include "lattice_arguments.hpp"
#include "walk_answers.hpp"
#include "walk_columns.hpp"

namespace jugada::commands {
namespace {

using namespace frog_option;

/// Whether the lattice engine has no such question.
bool needs_a_search(const Call& call, FrogCommand command) {
  return command == FrogCommand::expect || call.has(kClosed) || call.has(kMost) || call.has(kCost);
}

bool aims_at_a_region(const Call& call, FrogCommand command) {
  return command == FrogCommand::reach && call.has(kTo) && frog::is_region(call.option_source(kTo).text);
}

/// Returns nothing if the question takes a search.
std::optional<Reply> lattice_reply(Call& call, FrogCommand command, std::optional<bool> repeats) try {
  if (needs_a_search(call, command) || aims_at_a_region(call, command)) {
    return std::nullopt;
  }
  switch (command) {
    case FrogCommand::count: return lattice_count(call);
    case FrogCommand::reach: return lattice_reach(call);
    case FrogCommand::paths: return lattice_paths(call, repeats);
    default: return lattice_gaps(call);
  }
} catch (const LimitReached& reached) {
  if (reached.limit != Limit::unsupported || !call.has(kProbability)) {
    throw;
  }
  return std::nullopt;
}

/// With no walls, a probability that the lattice engine has refused most often needs infinitely many positions. The
/// search then stops sooner, unless the user says how far to go.
Arguments with_a_short_search(const Call& call, FrogCommand command) {
  Arguments arguments = call.arguments();
  if (call.has(kProbability) && !needs_a_search(call, command) && !call.has(kStay) && !call.has(kAvoid)) {
    arguments.options.try_emplace(rule_option::kMaxStates.name, "200000");
  }
  return arguments;
}

/// A search of infinitely many points never ends in a "no", and a count of the region does.
bool counts_no_target(Call& call, FrogCommand command) try {
  if (!aims_at_a_region(call, command)) {
    return false;
  }
  const FrogQuestion question = read_frog_question(call, command);
  return !question.frog.has_walls() && frog::count(question.frog, *question.targets.region, call.budget()).points == 0;
} catch (const LimitReached& reached) {
  if (reached.limit != Limit::unsupported && reached.limit != Limit::size) {
    throw;
  }
  return false;
}

Reply for_a_list(Call& whole, FrogCommand command, const Source& jumps, const rules::Constants& given) {
  Call call(with_values(whole, jumps, given), whole);
  if (std::optional<Reply> reply = lattice_reply(call, command, std::nullopt)) {
    return std::move(*reply);
  }
  const FrogQuestion asked = read_frog_question(call, command);
  RuleInput input(as_rule(asked, call.budget()), call.budget());
  const WalkQuestion question = as_walk_question(call, command, asked, input);
  Call search(with_a_short_search(call, command), whole);
  return input.guarded([&] {
    return counts_no_target(call, command) ? unreached_reply(call, input.rule, question)
                                           : walk_reply(search, command, input.rule, question);
  });
}

/// The lattice engine calls the coordinates x, y, z and w, whatever the rule calls them.
void say_how_the_axes_are_named(Reply& reply, const rules::Rule& rule) {
  const std::vector<std::string> axes = frog::variable_names(rule.head.size(), false);
  if (reply.document && rule.head.size() > 1 && rule.head != axes) {
    Message& question = std::get<report::Paragraph>(reply.document->blocks.front()).lines.back();
    question = question + say::axes_stand_for(join(axes, ", "), shortened(join(rule.head, ", ")));
  }
}

Reply for_a_rule(Call& whole, FrogCommand command, const Source& jumps, const rules::Constants& given) {
  RuleInput input(jumps, rules::Use::frog, given, whole.budget());
  Call call(input.with_numbers(whole, {kExactly, kAtMost, kMod, rule_option::kMaxStates}), whole);
  const WalkQuestion question = read_walk_question(call, command, input);
  std::optional<LatticeArguments> plain =
      needs_a_search(call, command) ? std::nullopt : as_lattice_arguments(call, command, input.rule, question);
  if (plain) {
    Call simpler(std::move(plain->arguments), whole);
    if (std::optional<Reply> reply = lattice_reply(simpler, command, plain->repeats_a_move)) {
      say_how_the_axes_are_named(*reply, input.rule);
      return std::move(*reply);
    }
    if (counts_no_target(simpler, command)) {
      return unreached_reply(call, input.rule, question);
    }
  }
  if (command == FrogCommand::gaps) {
    throw InputError(say::bad_coins());
  }
  Call search(plain ? with_a_short_search(call, command) : call.arguments(), whole);
  return input.guarded([&] { return walk_reply(search, command, input.rule, question); });
}

}  // namespace

Reply frog_reply(Call& call, FrogCommand command) {
  check_options(call, command);
  const Source jumps = rule_source(call, call.value(kJumps), std::string(kJumps.name));
  const auto answer_row = [&](Call& whole, const rules::Constants& given) {
    return is_written_as_rule(jumps.text) ? for_a_rule(whole, command, jumps, given)
                                          : for_a_list(whole, command, jumps, given);
  };
  return for_each_constant(call, jumps.text, answer_row, Rows::several,
                           [&](const auto&... table) { return walk_columns(call, command, jumps, table...); });
}

}  // namespace jugada::commands
