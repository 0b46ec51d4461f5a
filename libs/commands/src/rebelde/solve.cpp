#include "json.hpp"
#include "karel/compass.hpp"
#include "rebelde/commands.hpp"
#include "rebelde/explain.hpp"

namespace jugada::commands {
namespace {

using karel::Cell;
using rebelde::Answer;
using rebelde::Goal;
using rebelde::Path;
using rebelde::Proof;

Json cell_json(Cell cell) { return Json::array({cell.x, cell.y}); }

Json cells_json(const std::vector<Cell>& cells) { return json_list(cells, cell_json); }

Json proof_json(const Proof& proof) {
  constexpr auto kKinds =
      std::to_array<std::string_view>({"unreachable", "below_minimum", "parity", "above_bound", "search", "frontier"});
  Json entry = {{"exit", cell_json(proof.exit)}, {"kind", kKinds.at(static_cast<std::size_t>(proof.kind))}};
  if (proof.kind == Proof::Kind::below_minimum || proof.kind == Proof::Kind::above_bound) {
    entry[proof.kind == Proof::Kind::below_minimum ? "minimum" : "bound"] = proof.number;
  }
  return entry;
}

Json question_json(const MazeQuestion& question) {
  constexpr std::size_t kExactBits = 53;
  const bool is_small = bit_length(question.changes) <= kExactBits;
  return {{"width", question.maze.width()},
          {"height", question.maze.height()},
          {"n", is_small ? Json(question.bounded_changes()) : Json(question.changes.get_str())}};
}

void add_rest(Json& json, const Answer& answer, const Call& call) {
  json["proofs"] = json_list(answer.proofs, proof_json);
  if (answer.limit) {
    json["undecided"] = cells_json(answer.undecided);
    json["nearest"] = answer.nearest ? Json(*answer.nearest) : Json();
    json["error"] = {{"code", name_of(answer.limit->limit)}, {"message", call.text_of(answer.limit->message)}};
  }
}

Json solution_json(const MazeQuestion& question, const Answer& answer, const Call& call) {
  Json json = question_json(question);
  json["found"] = answer.limit ? Json() : Json(!answer.paths.empty());
  if (answer.paths.empty()) {
    add_rest(json, answer, call);
    return json;
  }
  const Path& path = answer.paths.front();
  json["exit"] = cell_json(path.back());
  if (const std::optional<Cell> cell = question.in_world(path.back())) {
    json["world_exit"] = cell_json(*cell);
  }
  json["path"] = cells_json(path);
  json["changes"] = json_list(changes_along(question.maze, path), [](const rebelde::Change& change) {
    return Json{{"at", cell_json(change.at)}, {"arrow", json_name(change.arrow)}, {"move", json_name(change.move)}};
  });
  return json;
}

Json exits_json(const MazeQuestion& question, const Answer& answer, const Call& call) {
  Json json = question_json(question);
  json["exits"] = json_list(answer.paths, [](const Path& path) { return cell_json(path.back()); });
  if (call.has("--paths")) {
    json["paths"] = json_list(answer.paths, cells_json);
  }
  add_rest(json, answer, call);
  return json;
}

Reply answer_question(Call& call, Goal goal) {
  const MazeQuestion question = read_maze_question(call);
  const Answer answer = solve(question.maze, question.bounded_changes(), question.exits, goal, call.budget());
  verify(question.maze, question.bounded_changes(), question.exits, goal, answer);

  Reply reply;
  if (call.wants_json()) {
    reply = json_reply((goal == Goal::one_exit ? solution_json : exits_json)(question, answer, call));
  } else {
    reply.document = goal == Goal::one_exit ? explain_solution(question, answer)
                                            : explain_exits(question, answer, call.has("--paths"));
  }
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
