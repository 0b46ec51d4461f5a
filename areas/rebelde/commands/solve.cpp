
#include "explain_maze.hpp"
#include "karel_input.hpp"
#include "maze_json.hpp"
#include "maze_options.hpp"
#include "rebelde_commands.hpp"

namespace jugada::commands {
namespace {

using rebelde::Answer;
using rebelde::Goal;

void add_rest(JsonObject& json, const Answer& answer, const Call& call) {
  json["proofs"] = json_list(answer.proofs, proof_json);
  if (answer.limit) {
    json["undecided"] = cells_json(answer.undecided);
    json["nearest"] = answer.nearest ? Json(*answer.nearest) : Json();
    json["error"] = {{"code", name_of(answer.limit->limit)}, {"message", call.text_of(answer.limit->message)}};
  }
}

Reply solution_json(const MazeQuestion& question, const Answer& answer, const Call& call) {
  JsonObject json = question_json(question);
  json["found"] = answer.limit ? Json() : Json(!answer.paths.empty());
  if (answer.paths.empty()) {
    add_rest(json, answer, call);
    return json_reply(json);
  }
  const rebelde::Path& path = answer.paths.front();
  json["exit"] = cell_json(path.back());
  if (const std::optional<karel::Cell> cell = question.in_world(path.back())) {
    json["world_exit"] = cell_json(*cell);
  }
  json["path"] = cells_json(path);
  json["changes"] = changes_json(changes_along(question.maze, path));
  return json_reply(json);
}

Reply exits_json(const MazeQuestion& question, const Answer& answer, const Call& call) {
  JsonObject json = question_json(question);
  json["exits"] = cells_json(answer.valid_exits());
  if (call.has(maze_option::kPaths)) {
    json["paths"] = json_list(answer.paths, cells_json);
  }
  add_rest(json, answer, call);
  return json_reply(json);
}

Reply answer_question(Call& call, Goal goal) {
  const MazeQuestion question = read_maze_question(call, read_world_text(call, call.operands().front()));
  const Answer answer = solve(question.maze, question.bounded_changes(), question.exits, goal, call.budget());
  verify(question.maze, question.bounded_changes(), question.exits, goal, answer);

  const bool wants_one = goal == Goal::one_exit;
  Reply reply = call.reply([&] { return (wants_one ? solution_json : exits_json)(question, answer, call); },
                           [&] {
                             return wants_one ? explain_solution(question, answer)
                                              : explain_exits(question, answer, call.has(maze_option::kPaths));
                           });
  if (answer.limit) {
    reply.exit = exit_code::kLimit;
    reply.remarks = call.render(complaint(answer.limit->message));
  }
  return reply;
}

}  // namespace

Reply rebelde_solve(Call& call) { return answer_question(call, Goal::one_exit); }

Reply rebelde_exits(Call& call) { return answer_question(call, Goal::every_exit); }

}  // namespace jugada::commands
