#include <algorithm>
#include <variant>

#include "explain_frog.hpp"
#include "jugada/messages/frog_arguments.hpp"
#include "jugada/messages/frog_command.hpp"
#include "jugada/messages/frog_explain.hpp"
#include "solutions.hpp"

namespace jugada::commands {
namespace {

namespace argue = messages::frog_arguments;
namespace say = messages::frog_command;
namespace tell = messages::frog_explain;
using frog::point_text;
using frog::Reason;
using frog::argument::Verdict;

/// A reader checks a walk of this many jumps one by one.
constexpr std::size_t kLongestWalkChecked = 60;

/// Says what the computer did, where no short argument stops the frog.
report::Document searched(const ReachFindings& found, bool lists_all) {
  const Reason& reason = found.answer.reason;
  report::Document document;
  if (reason.pen) {
    document.say((reason.pens_target ? tell::target_penned : tell::start_penned)(reason.pen->size()));
    if (lists_all || reason.pen->size() <= frog::kMostTableRows) {
      document.say(say::whole_pen());
      document.add(in_lines(*reason.pen));
    }
  } else {
    document.say(reason.kind == Reason::Kind::search     ? tell::walls_and_limit()
                 : reason.kind == Reason::Kind::enclosed ? tell::large_pen()
                                                         : tell::no_sum_found());
  }
  return document;
}

/// Joins the verdicts' texts. `rest` gives what follows one that is not complete, from its index.
template <typename Rest>
solution::Text of_verdicts(const frog::Frog& frog, const std::vector<Verdict>& verdicts, Rest rest) {
  solution::Text all{verdicts.size() > 1 ? argue::idea_each_target() : Message()};
  for (std::size_t index = 0; index < std::min(verdicts.size(), frog::kMostTableRows); ++index) {
    const Verdict& verdict = verdicts[index];
    const bool is_shown = verdict.is_complete() || (verdict.lengths && verdict.lengths->ceiling);
    solution::Text text = is_shown ? solution::of_verdict(frog, verdict) : solution::Text();
    if (!verdict.is_complete()) {
      text.idea = {};
      text.body.append(rest(index));
    }
    if (verdicts.size() == 1) {
      return text;
    }
    if (frog.dimension() > 1 && !text.body.blocks.empty()) {
      // One idea is enough, except on the line, where each says what x is.
      text.idea = {};
    }
    all.body.append(text.after(argue::about_target(point_text(verdict.targets.front()))));
  }
  if (verdicts.size() > frog::kMostTableRows) {
    all.body.say(tell::more_targets(verdicts.size() - frog::kMostTableRows));
  }
  return all;
}

solution::Text why_not(const ReachEvidence& evidence, bool lists_all) {
  return of_verdicts(evidence.frog, evidence.verdicts,
                     [&](std::size_t index) { return searched(evidence.targets[index], lists_all); });
}

/// Returns the text with its idea, if it has one, as a paragraph of its own.
report::Document with_no_answer(const solution::Text& text) { return text.idea.empty() ? text.body : text.after({}); }

Message refusal(const std::vector<ReachFindings>& all) {
  const std::optional<frog::JumpLimit>& limit = all.front().frog.limit;
  if (all.size() > 1) {
    std::vector<frog::Vector> targets(all.size());
    std::ranges::transform(all, targets.begin(), &ReachFindings::target);
    return argue::reaches_none(
        all.size() <= frog::argument::kMostTargetsChecked ? argue::none_of(listed(targets)) : argue::any_of_those(),
        limit ? (limit->is_exact ? say::in_exactly : say::in_at_most)(limit->jumps.value()) : Message());
  }
  const std::string target = point_text(all.front().target);
  return limit ? (limit->is_exact ? say::not_in_exactly : say::not_in_at_most)(limit->jumps.value(), target)
               : say::not_reached(target);
}

Message in_any_order(const ReachFindings& found) {
  const frog::Frog& frog = found.frog;
  const lattice::Combination& steps = found.answer.steps.value();
  std::vector<Message> kinds;
  for (const auto& [jump, times] : steps) {
    kinds.push_back(argue::jumps_of(times, point_text(frog.jumps[jump])));
  }
  const std::string move = point_text(lattice::difference(found.target, frog.start));
  return (lattice::is_zero(frog.start) ? Message() : argue::has_to_move(point_text(frog.start), move)) +
         (lattice::total_of(steps) == 1
              ? argue::this_jump(move)
              : argue::these_jumps(all_of(kinds), sum_text(frog.jumps, steps) + " = " + move));
}

report::Explanation explain_arrival(const ReachEvidence& evidence) {
  const ReachFindings& found = evidence.targets.front();
  const frog::Frog& frog = found.frog;
  const lattice::Combination& steps = found.answer.steps.value();
  const Int jumps = lattice::total_of(steps);
  const std::string target = point_text(found.target);
  if (jumps == 0) {
    return report::Explanation::proof(solution::Text().after(say::already_there(target)));
  }
  const std::string start = lattice::is_zero(frog.start) ? "" : point_text(frog.start) + " + ";
  const std::string equation = solution::worked_out(start + sum_text(frog.jumps, steps), target);
  const std::optional<std::vector<frog::Vector>>& path = found.answer.path;
  const bool has_checked_walk = !frog.has_walls() || (path && path->size() <= kLongestWalkChecked + 1);
  solution::Text fewer;
  if (found.wants_fewest && jumps == 1) {
    fewer.idea = argue::start_is_no_target();
  } else if (found.wants_fewest) {
    fewer = of_verdicts(evidence.frog, evidence.verdicts, [&](std::size_t /*index*/) {
      return report::Document{
          {report::Paragraph{{(frog.has_walls() ? tell::fewest_by_layers : tell::no_shorter_sum)(jumps)}}}};
    });
  }
  if (!has_checked_walk || !frog::argument::is_proof(evidence.frog, evidence.verdicts)) {
    report::Document document;
    document.say((frog.has_walls() ? tell::witness_among_walls : tell::witness)(equation, jumps));
    document.append(fewer.body.blocks.empty() ? with_no_answer(fewer) : fewer.body);
    return report::Explanation::computation(document);
  }
  const Message route = frog.has_walls() ? argue::this_walk() : in_any_order(found);
  const Message answer = (found.wants_fewest ? argue::fewest_is : argue::reaches_in)(jumps, target);
  report::Document document;
  if (found.wants_fewest && jumps > 1) {
    document.say(answer + fewer.idea);
    document.say(route);
  } else {
    document.say(answer + fewer.idea + route);
  }
  if (frog.has_walls()) {
    document.add(in_lines(path.value(), " → "));
  }
  if (!fewer.body.blocks.empty()) {
    solution::first_line(fewer.body) = argue::now_fewer() + solution::first_line(fewer.body);
    const auto& obstacle = evidence.verdicts.front().obstacle;
    if (evidence.verdicts.size() == 1 && obstacle && std::holds_alternative<frog::argument::Ceiling>(*obstacle)) {
      Message& last = std::get<report::Paragraph>(fewer.body.blocks.back()).lines.back();
      last = last + argue::so_at_least(jumps);
    }
    document.append(fewer.body);
  }
  return report::Explanation::proof(document);
}

}  // namespace

report::Document reach_answer(const ReachEvidence& evidence, bool gives_reason) {
  const ReachFindings& found = evidence.targets.front();
  const frog::ReachAnswer& answer = found.answer;
  const std::string target = point_text(found.target);
  report::Document document;
  if (!answer.steps) {
    return (gives_reason ? why_not(evidence, false) : solution::Text()).after(refusal(evidence.targets));
  }
  if (answer.steps->empty()) {
    document.say(say::already_there(target));
    return document;
  }
  document.say(say::reached(lattice::total_of(*answer.steps), target, sum_text(found.frog.jumps, *answer.steps)) +
               (found.wants_fewest ? say::no_fewer() : Message()));
  if (answer.path) {
    document.add(in_lines(*answer.path, " → "));
  } else if (found.frog.has_walls()) {
    document.say(say::path_too_long(frog::kMostListed));
  }
  return document;
}

report::Explanation explain_reach(const ReachEvidence& evidence) {
  if (evidence.targets.front().answer.steps) {
    return explain_arrival(evidence);
  }
  const solution::Text text = why_not(evidence, true);
  return frog::argument::is_proof(evidence.frog, evidence.verdicts)
             ? report::Explanation::proof(text.after(refusal(evidence.targets)))
             : report::Explanation::computation(with_no_answer(text));
}

}  // namespace jugada::commands
