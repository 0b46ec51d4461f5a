#include "jugada/messages/judge_command.hpp"
#include "karel_commands.hpp"
#include "karel_options.hpp"
#include "packages.hpp"
#include "standings.hpp"

namespace jugada::commands {
namespace {

Reply answer(Call& call, const Standings& standings) {
  Reply reply;
  if (call.wants_json()) {
    reply = standings_in_json(call, standings);
  } else {
    reply = call.has(karel_option::kCsv) ? standings_in_csv(standings) : standings_in_words(call, standings);
    for (const karel::Finding& warning : standings.judgement.warnings) {
      reply.remarks += call.render(complaint_of(standings.package_path, warning, true));
    }
  }
  for (std::size_t who = 0; who < standings.contestants.size(); ++who) {
    if (const std::optional<LimitReached>& reached = standings.judgement.limits_reached[who]) {
      const InputError cause(messages::judge_command::no_verdict(reached->message));
      reply.remarks += call.render(Source{.name = standings.contestants[who].name}.locate(cause));
      reply.exit = exit_code::kLimit;
    }
  }
  for (const Complaint& error : standings.unreadable) {
    reply.remarks += call.render(error);
    reply.exit = exit_code::kBadInput;
  }
  return reply;
}

}  // namespace

Standings judge_all(Call& call, karel::Judge& judge) {
  Standings standings{judge, call.operands().front()};
  for (const std::string& path : std::span(call.operands()).subspan(1)) {
    try {
      standings.contestants.push_back(judge.enrol(path, call.read_bytes(path, karel::kMostSourceBytes)));
    } catch (const InputError& error) {
      standings.unreadable.push_back(complaint(error.message));
    }
  }
  if (standings.contestants.empty()) {
    throw Refusal::of_all(standings.unreadable);
  }
  standings.judgement = judge.try_all(standings.contestants);

  std::vector<karel::Finding>& warnings = standings.judgement.warnings;
  warnings.insert(warnings.begin(), judge.package().findings.begin(), judge.package().findings.end());
  return standings;
}

Reply karel_judge(Call& call) {
  call.refuse_together(karel_option::kCsv, common_option::kJson);
  return with_judge(call, [&](karel::Judge& judge) { return answer(call, judge_all(call, judge)); });
}

}  // namespace jugada::commands
