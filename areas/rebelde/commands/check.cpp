
#include "explain_maze.hpp"
#include "jugada/messages/rebelde_command.hpp"
#include "jugada/rebelde/stop.hpp"
#include "karel_input.hpp"
#include "maze_json.hpp"
#include "maze_options.hpp"
#include "rebelde_commands.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::rebelde_command;
using karel::Cell;
using Reason = StopVerdict::Reason;

rebelde::Stop given_stop(Call& call, const Source& input, const MazeQuestion& question) {
  if (call.has(maze_option::kAt)) {
    return {.cell = call.option_source(maze_option::kAt).read([&](std::string_view text) {
      return parse_cell(text, call.budget());
    })};
  }
  if (!question.protrusion) {
    throw InputError(say::grid_needs_at());
  }
  if (call.has(maze_option::kResult) && call.value(maze_option::kResult) != call.operands().front()) {
    return read_xml(call, call.value(maze_option::kResult)).read([](std::string_view text) {
      return rebelde::read_stop(text);
    });
  }
  return input.read([](std::string_view text) { return rebelde::read_stop(text, text.find("<ejecucion")); });
}

StopVerdict verdict_on(const rebelde::Stop& stop, const MazeQuestion& question, Budget& budget) {
  StopVerdict verdict;
  if (stop.cell) {
    const Cell cell = question.protrusion ? rebelde::in_maze(*stop.cell, *question.protrusion) : *stop.cell;
    verdict.position = question.maze.contains(cell) ? std::optional(cell) : std::nullopt;
  }
  if (stop.error) {
    verdict.reason = Reason::runtime_error;
    verdict.error = *stop.error;
  } else if (!verdict.position) {
    verdict.reason = Reason::outside_maze;
  } else if (!question.maze.is_exit(*verdict.position)) {
    verdict.reason = Reason::not_an_exit;
  } else {
    const std::vector<Cell> exits{*verdict.position};
    verdict.answer = solve(question.maze, question.bounded_changes(), exits, rebelde::Goal::one_exit, budget);
    verify(question.maze, question.bounded_changes(), exits, rebelde::Goal::one_exit, verdict.answer);
    if (const std::optional<LimitReached>& limit = verdict.answer.limit) {
      throw LimitReached(limit->limit, say::not_known() + limit->message);
    }
    verdict.reason = verdict.answer.paths.empty() ? Reason::wrong_changes : Reason::ok;
  }
  return verdict;
}

Reply verdict_json(const MazeQuestion& question, const StopVerdict& verdict) {
  constexpr auto kReasons =
      std::to_array<std::string_view>({"runtime_error", "outside_maze", "not_an_exit", "wrong_changes", "ok"});
  JsonObject json = question_json(question);
  json["valid"] = verdict.reason == Reason::ok;
  json["reason"] = kReasons.at(static_cast<std::size_t>(verdict.reason));
  if (verdict.position) {
    json["position"] = cell_json(*verdict.position);
  }
  if (verdict.reason == Reason::wrong_changes) {
    json["proof"] = proof_json(verdict.answer.proofs.front());
  } else if (verdict.reason == Reason::ok) {
    json["path"] = cells_json(verdict.answer.paths.front());
  }
  return json_reply(json);
}

}  // namespace

Reply rebelde_check(Call& call) {
  call.refuse_together(maze_option::kAt, maze_option::kResult);
  const Source input = read_world_text(call, call.operands().front());
  const MazeQuestion question = read_maze_question(call, input);
  const rebelde::Stop stop = given_stop(call, input, question);
  const StopVerdict verdict = verdict_on(stop, question, call.budget());
  return call.reply([&] { return verdict_json(question, verdict); },
                    [&] { return explain_verdict(question, verdict); });
}

}  // namespace jugada::commands
