#include "search_words.hpp"

#include <algorithm>

#include "jugada/karel_vm/javascript.hpp"
#include "jugada/messages/setting_command.hpp"
#include "run_report.hpp"
#include "shape_words.hpp"
#include "verdict_words.hpp"
#include "world_figure.hpp"

namespace jugada::commands {
namespace {

namespace setting = messages::setting_command;
using karel::FoundWorld;
using karel::SearchReport;

Message validation_of(const SearchReport& report, const FoundWorld& found) {
  if (found.is_validated) {
    return setting::validated_as(found.case_name);
  }
  return report.validator == karel::ValidatorUse::none ? setting::no_input_validator() : setting::not_validated();
}

void add_found(report::Document& document, const SearchReport& report, const FoundWorld& found) {
  const karel::World& world = found.world;
  add_world(document, world, part_in_use({&world}));
  report::Paragraph facts{{setting::world_is(world.width, world.height) + state_of(world.karel)}};
  for (const karel::Action action : karel::kActions) {
    if (world.limits.caps[action] != karel::kNoLimit) {
      facts.lines.push_back(setting::cap_is(action_word(action), world.limits.caps[action]));
    }
  }
  document.add(std::move(facts));

  report::Paragraph outcomes;
  for (std::size_t who = 0; who < report.programs.size(); ++who) {
    outcomes.lines.push_back(outcome_in_words(report, found, who));
  }
  if (found.outcomes.expected.outcome != karel::Outcome::finished) {
    outcomes.lines.push_back(setting::reference_is_the_one());
  }
  document.add(std::move(outcomes));

  report::Paragraph standing{{(found.is_generated ? setting::is_generated() : Message()) +
                              (!found.may_shrink  ? setting::left_whole()
                               : found.is_minimal ? setting::is_minimal()
                                                  : setting::may_not_be_minimal()) +
                              validation_of(report, found)}};
  if (!found.beyond.empty()) {
    standing.lines.push_back(setting::goes_beyond());
  }
  for (const karel::Excess& excess : found.beyond) {
    standing.lines.push_back(in_words(excess, report.layout));
  }
  document.add(std::move(standing));
}

void add_assumptions(report::Document& document, const SearchReport& report) {
  report::Paragraph assumed = assumptions_in_words(report);
  assumed.lines.insert(assumed.lines.begin(), setting::assumed());
  document.add(std::move(assumed));
  if (!report.found.empty()) {
    document.say(setting::compare_with_statement(report.found.size()));
  }
}

}  // namespace

Message outcome_in_words(const SearchReport& report, const FoundWorld& found, std::size_t who) {
  const karel::Contestant& program = report.programs[who];
  const karel::CaseResult& run = found.outcomes.runs[who];
  const Message name = who == 0 ? setting::the_reference(program.name) : verbatim(program.name);
  if (run.mark.verdict == karel::Verdict::accepted) {
    const bool was_compared = who > 0 && found.outcomes.expected.outcome == karel::Outcome::finished;
    return was_compared ? setting::is_accepted(name, in_words(run.mark.verdict))
                        : setting::ends_normally(run.steps, name);
  }
  const karel::Limits& limits = found.world.limits;
  return setting::fails(
      name, in_words(run.mark.verdict),
      reason_for(run, program.has_javascript_limits ? javascript_limits(limits) : limits, LineIndex(program.text)));
}

report::Document explain_shrink(const SearchReport& report, const std::optional<std::string>& case_name) {
  const std::string& solution = report.programs.at(1).name;
  report::Document document;
  if (report.found.empty()) {
    const bool is_disputed = std::ranges::count(report.warnings, "stale_out", &karel::Notice::code) > 0;
    document.say(report.stopped ? setting::stopped_early()
                 : is_disputed  ? setting::fails_no_sound_case(solution)
                 : case_name    ? setting::fails_not_this_case(solution, *case_name)
                                : setting::fails_no_case(solution));
    return document;
  }
  const FoundWorld& found = report.found.front();
  const std::int64_t items = size_of(found.world).items;
  document.say(setting::fails_here(solution, found.case_name) +
               (items < found.start_size.items ? setting::items_fell(found.start_size.items, items) : Message()));
  add_found(document, report, found);
  add_assumptions(document, report);
  return document;
}

report::Document explain_stress(const SearchReport& report) {
  report::Document document;
  document.say(setting::tried(report.worlds, report.programs.size()) +
               (report.found.empty() ? setting::nothing_found() : setting::kinds_found(report.found.size())));
  for (std::size_t index = 0; index < report.found.size(); ++index) {
    if (report.found.size() > 1) {
      document.add(report::Heading{setting::world_number(index + 1)});
    }
    add_found(document, report, report.found[index]);
  }
  add_assumptions(document, report);
  return document;
}

}  // namespace jugada::commands
