#include <utility>

#include "explain_maze.hpp"
#include "karel_input.hpp"
#include "maze_json.hpp"
#include "maze_options.hpp"
#include "rebelde_commands.hpp"

namespace jugada::commands {
namespace {

using rebelde::Answer;
using rebelde::Goal;

void add_rest(AnswerJson& json, const Answer& answer, const Call& call) {
  json.add_list("proofs", answer.proofs, proof_json);
  if (answer.limit) {
    json.add_cells("undecided", answer.undecided);
    json.add("nearest", answer.nearest ? Json(*answer.nearest) : Json());
    json.add("error", {{"code", name_of(answer.limit->limit)}, {"message", call.text_of(answer.limit->message)}});
  }
}

Reply solution_json(const MazeQuestion& question, const Answer& answer, const Call& call) {
  AnswerJson json(question);
  json.add("found", answer.limit ? Json() : Json(!answer.paths.empty()));
  if (answer.paths.empty()) {
    add_rest(json, answer, call);
    return std::move(json).reply();
  }
  const rebelde::Path& path = answer.paths.front();
  json.add("exit", cell_json(path.back()));
  if (const std::optional<karel::Cell> cell = question.in_world(path.back())) {
    json.add("world_exit", cell_json(*cell));
  }
  json.add_cells("path", path);
  json.add_changes("changes", changes_along(question.maze, path));
  return std::move(json).reply();
}

Reply exits_json(const MazeQuestion& question, const Answer& answer, const Call& call) {
  AnswerJson json(question);
  json.add_cells("exits", answer.valid_exits());
  if (call.has(maze_option::kPaths)) {
    json.add_paths("paths", answer.paths);
  }
  add_rest(json, answer, call);
  return std::move(json).reply();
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
