#include <algorithm>
#include <any>
#include <memory>

#include "jugada/core/line_index.hpp"
#include "jugada/karel_lang/outline.hpp"
#include "jugada/karel_vm/timeline.hpp"
#include "karel_input.hpp"
#include "karel_options.hpp"
#include "page_json.hpp"
#include "place.hpp"
#include "request.hpp"
#include "run_report.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::studio_command;
using karel::Moment;
using karel::Timeline;

/// A run is explored this far at first, which is all of it under the usual limit. A longer one goes on when asked.
constexpr std::uint64_t kFirstHorizon = 20'000'000;
constexpr std::ptrdiff_t kLongestTrail = 20'000;

/// Holds a run under the debugger. It is the host's debug_session until the program or the world changes.
struct Session {
  Session(std::string inputs, KarelTask read)
      : key(std::move(inputs)),
        task(std::move(read)),
        lines(task.source.text),
        timeline(task.program, task.world,
                 {.skipped = skipped_pauses(karel::compile(task.source.text, {program().dialect}))}) {}

  const karel::Program& program() const { return task.program.program(); }
  std::uint32_t line_of(std::size_t pause) const { return lines.line_of(program().pauses[pause].text.begin); }

  std::string key;
  KarelTask task;
  LineIndex lines;
  Timeline timeline;
};

std::shared_ptr<Session> session_for(Call& call) {
  std::string key = call.value(karel_option::kDialect);
  for (const std::string& path : call.operands()) {
    const std::string bytes = call.read_whole(path, Call::kMostInputBytes);
    key.append(":").append(std::to_string(bytes.size())).append(":").append(bytes);
  }
  std::any& debug_session = call.host().debug_session;
  if (const auto* kept = std::any_cast<std::shared_ptr<Session>>(&debug_session);
      kept != nullptr && (*kept)->key == key) {
    return *kept;
  }
  debug_session.reset();
  KarelTask task = read_task(call, call.operands().front(), call.operands().back());
  if (task.source.text.empty()) {
    throw InputError(say::needs_source());
  }
  auto session = std::make_shared<Session>(std::move(key), std::move(task));
  debug_session = session;
  return session;
}

DebugRequest request_for(Call& call, const Session& session) {
  DebugRequest request = read_debug_request(call);
  // Of the statements that share a line, only the first stops; or any, in a loop, whose body comes round on its own.
  const std::vector<std::uint32_t>& lines = request.lines;
  for (std::size_t pause = 0; pause < session.program().pauses.size(); ++pause) {
    const bool is_first = pause == 0 || session.line_of(pause - 1) != session.line_of(pause);
    request.stops.pauses.push_back((is_first || session.program().pauses[pause].loop_end != 0) &&
                                   std::ranges::find(lines, session.line_of(pause)) != lines.end());
  }
  return request;
}

struct Landing {
  std::uint64_t step = 0;
  bool is_stop = false;  // It is the user's stop, and not just the end of the move.
};

Landing make_move(Timeline& timeline, const DebugRequest& request, Budget& budget) {
  if (request.move.empty()) {
    return {request.step};
  }
  const std::uint64_t end = request.is_backwards ? 0 : Timeline::kNever;
  const Moment start = timeline.at(request.step, budget, 0);
  std::uint64_t target = end;
  if (request.move != "continue" && (request.move != "out" || start.run.depth > 0)) {
    const std::uint64_t depth = start.run.depth - (request.move == "out" ? 1 : 0);
    const karel::Stops next{.shallow = request.move == "into" ? Timeline::kNever : depth};
    target = start.step;
    for (std::uint64_t done = 0; done < request.count && target != end; ++done) {
      target = timeline.find(target, end, next, budget).value_or(end);
    }
  }
  const std::optional<std::uint64_t> stop = timeline.find(start.step, target, request.stops, budget);
  return {stop.value_or(target), stop.has_value()};
}

/// Returns the piles that are not as they were at the start, the emptied ones too.
Json changed_piles(const karel::World& start, const karel::World& now) {
  std::vector<karel::Pile> changed;
  std::ranges::copy_if(now.piles, std::back_inserter(changed),
                       [&](const karel::Pile& pile) { return start.pile_at(pile.cell) != pile.count; });
  for (const karel::Pile& pile : start.piles) {
    if (now.pile_at(pile.cell) == 0) {
      changed.push_back({pile.cell, 0});
    }
  }
  return flat_piles(changed);
}

Json trail_json(const std::vector<karel::Crossing>& trail, std::uint64_t step) {
  const auto end = std::ranges::upper_bound(trail, step, {}, &karel::Crossing::step);
  std::vector<std::int64_t> flat;
  std::for_each(end - std::min(end - trail.begin(), kLongestTrail), end, [&](const karel::Crossing& crossing) {
    append_triple(flat, crossing.edge.cell, static_cast<int>(crossing.edge.side));
  });
  return flat;
}

/// A line's count is that of its busiest statement. A loop's test, which runs once more than its body, counts only
/// where nothing else has run.
Json visits_json(const Session& session, const Moment& moment) {
  std::map<std::uint32_t, std::pair<bool, std::uint64_t>> by_line;
  for (std::size_t pause = 0; pause < moment.visits.size(); ++pause) {
    if (moment.visits[pause] > 0) {
      auto& best = by_line[session.line_of(pause)];
      best = std::max(best, {session.program().pauses[pause].loop_end == 0, moment.visits[pause]});
    }
  }
  return json_list(by_line, [](const auto& line) { return Json::list({line.first, line.second.second}); });
}

Json ending_json(const Session& session, const Moment& moment, const Call& call) {
  const karel::Result& result = moment.run.result;
  JsonObject ending = {{"outcome", name_of(result.outcome)},
                       {"message", call.text_of(cause_of(result.outcome, result.world.limits))},
                       {"line", session.program().line_of(moment.run.stopped_at).value_or(0)},
                       {"result", write_result(result, session.program().dialect)}};
  if (result.outcome == karel::Outcome::instruction_limit && moment.hungry_loop) {
    const auto [pause, steps] = *moment.hungry_loop;
    ending["loop"] = {{"line", session.line_of(pause)},
                      {"message", call.text_of(say::hungry_loop(session.line_of(pause) + 1, steps, moment.run.steps))}};
  }
  return ending;
}

JsonObject moment_json(const Session& session, const Moment& moment, const Call& call) {
  const karel::Run& run = moment.run;
  const karel::Program& program = session.program();
  const auto call_json = [&](const karel::OpenCall& open) {
    return Json{{"text", call_text(session.task.program, open)},
                {"line", program.line_of(open.instruction).value_or(0)}};
  };
  const bool is_rekarel = program.dialect == karel::Dialect::rekarel;
  return {{"step", moment.step},
          {"explored", session.timeline.explored()},
          {"is_whole", session.timeline.last_step().has_value()},
          {"place", moment.pause ? place_json(session.lines, program.pauses[*moment.pause].text) : Json()},
          {"karel", robot_json(run.result.world.karel)},
          {"state", call.text_of(state_of(run.result.world.karel))},
          {"piles", changed_piles(session.task.world, run.result.world)},
          {"trail", trail_json(session.timeline.trail(), moment.step)},
          {"calls", json_list(run.calls, call_json)},
          {"returned", is_rekarel ? Json(value_text(moment.returned, program.dialect)) : Json()},
          {"counters",
           {{"steps", run.steps},
            {"depth", run.depth},
            {"memory", is_rekarel ? Json(moment.memory) : Json()},
            {"move", run.result.actions[karel::Action::move]},
            {"turn", run.result.actions[karel::Action::turn]},
            {"pick", run.result.actions[karel::Action::pick]},
            {"drop", run.result.actions[karel::Action::drop]}}},
          {"visits", visits_json(session, moment)},
          {"ending", moment.pause ? Json() : ending_json(session, moment, call)}};
}

}  // namespace

Reply studio_debug(Call& call) {
  const std::shared_ptr<Session> session = session_for(call);
  const DebugRequest request = request_for(call, *session);
  const Landing landing = make_move(session->timeline, request, call.budget());
  session->timeline.explore(kFirstHorizon, call.budget());
  JsonObject answer =
      moment_json(*session, session->timeline.at(landing.step, call.budget(), request.most_calls), call);
  answer["is_stop"] = landing.is_stop;
  return json_reply(answer);
}

}  // namespace jugada::commands
