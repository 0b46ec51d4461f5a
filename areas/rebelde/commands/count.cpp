#include "jugada/rebelde/count.hpp"

#include <limits>

#include "explain_maze.hpp"
#include "json_reply.hpp"
#include "karel_input.hpp"
#include "maze_json.hpp"
#include "maze_options.hpp"
#include "maze_solution.hpp"
#include "rebelde_commands.hpp"

namespace jugada::commands {
namespace {

Json by_changes_json(const rebelde::Tally& tally) {
  JsonWriter out;
  out.begin_object();
  for (const auto& [changes, paths] : tally.by_changes) {
    out.key(std::to_string(changes)).digits(paths);
  }
  return out.end_object().finish();
}

Reply count_json(JsonObject json, const rebelde::Count& count, const WrittenSolution& solution, Language language) {
  json["total"] = count.paths.total.get_str();
  json["by_changes"] = by_changes_json(count.paths);
  json["by_exit"] = json_list(count.by_exit, [](const rebelde::ExitTally& tally) {
    return Json{{"exit", cell_json(tally.exit)},
                {"total", tally.paths.total.get_str()},
                {"by_changes", by_changes_json(tally.paths)}};
  });
  if (solution) {
    add_explanation(json, *solution, language);
  }
  return json_reply(json);
}

report::Explanation solution_of_count(const MazeQuestion& question, const rebelde::Count& count, bool has_changes) {
  const std::int64_t most = has_changes ? question.bounded_changes() : std::numeric_limits<std::int64_t>::max();
  const bool has_none = count.paths.total == 0 && (has_changes || question.exits.empty());
  return count_solution(question, count, has_changes, all_routes(question.maze, most),
                        has_none ? std::optional(refute_by_hand(question.maze, most, question.exits)) : std::nullopt);
}

}  // namespace

Reply rebelde_count(Call& call) {
  const MazeQuestion question = read_maze(call, read_world_text(call, call.operands().front()));
  const bool has_changes = call.has(maze_option::kChanges);
  Host& host = call.host();
  const Cores cores{host.cores(), [&host](std::size_t lanes, const auto& work) { host.in_parallel(lanes, work); }};
  const rebelde::Count count = count_paths(
      question.maze, has_changes ? std::optional(question.bounded_changes()) : std::nullopt, call.budget(), cores);
  const WrittenSolution solution = call.has(common_option::kExplain)
                                       ? WrittenSolution(solution_of_count(question, count, has_changes))
                                       : std::nullopt;
  return call.reply(
      [&] {
        return count_json(has_changes ? question_json(question) : maze_json(question.maze), count, solution,
                          call.language());
      },
      [&] { return explain_count(question, count, has_changes, solution); });
}

}  // namespace jugada::commands
