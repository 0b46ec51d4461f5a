#include <algorithm>
#include <vector>

#include "explain_maze.hpp"
#include "json_reply.hpp"
#include "karel_input.hpp"
#include "maze_json.hpp"
#include "maze_options.hpp"
#include "maze_solution.hpp"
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

JsonObject solution_json(const MazeQuestion& question, const Answer& answer, const Call& call) {
  JsonObject json = question_json(question);
  json["found"] = answer.limit ? Json() : Json(!answer.paths.empty());
  if (answer.paths.empty()) {
    add_rest(json, answer, call);
    return json;
  }
  const rebelde::Path& path = answer.paths.front();
  json["exit"] = cell_json(path.back());
  if (const std::optional<karel::Cell> cell = question.in_world(path.back())) {
    json["world_exit"] = cell_json(*cell);
  }
  json["path"] = cells_json(path);
  json["changes"] = changes_json(changes_along(question.maze, path));
  return json;
}

JsonObject exits_json(const MazeQuestion& question, const Answer& answer, const Call& call) {
  JsonObject json = question_json(question);
  json["exits"] = cells_json(answer.valid_exits());
  if (call.has(maze_option::kPaths)) {
    json["paths"] = json_list(answer.paths, cells_json);
  }
  add_rest(json, answer, call);
  return json;
}

/// An answer that a limit cut short is no exact result, and so has no written solution.
WrittenSolution solution_of(const MazeQuestion& question, Goal goal, const Answer& answer) {
  if (answer.limit) {
    return std::nullopt;
  }
  std::vector<karel::Cell> refused(answer.proofs.size());
  std::ranges::transform(answer.proofs, refused.begin(), &rebelde::Proof::exit);
  return maze_solution(question, goal, answer, refute_by_hand(question.maze, question.bounded_changes(), refused));
}

Reply answer_question(Call& call, Goal goal) {
  const MazeQuestion question = read_maze_question(call, read_world_text(call, call.operands().front()));
  const Answer answer = solve(question.maze, question.bounded_changes(), question.exits, goal, call.budget());
  verify(question.maze, question.bounded_changes(), question.exits, goal, answer);

  const bool wants_one = goal == Goal::one_exit;
  const bool explains = call.has(common_option::kExplain);
  const WrittenSolution solution = explains ? solution_of(question, goal, answer) : std::nullopt;
  const auto as_json = [&] {
    JsonObject json = (wants_one ? solution_json : exits_json)(question, answer, call);
    if (solution) {
      add_explanation(json, *solution, call.language());
    } else if (explains) {
      json.update({{"explanation", Json()}, {"explanation_is_proof", false}});
    }
    return json_reply(json);
  };
  Reply reply = call.reply(as_json, [&] {
    return wants_one ? explain_solution(question, answer, solution)
                     : explain_exits(question, answer, call.has(maze_option::kPaths), solution);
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
