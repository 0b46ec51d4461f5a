#include "jugada/rebelde/count.hpp"

#include "explain_maze.hpp"
#include "karel_input.hpp"
#include "maze_json.hpp"
#include "maze_options.hpp"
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

Reply count_json(JsonObject json, const rebelde::Count& count) {
  json["total"] = count.paths.total.get_str();
  json["by_changes"] = by_changes_json(count.paths);
  json["by_exit"] = json_list(count.by_exit, [](const rebelde::ExitTally& tally) {
    return Json{{"exit", cell_json(tally.exit)},
                {"total", tally.paths.total.get_str()},
                {"by_changes", by_changes_json(tally.paths)}};
  });
  return json_reply(json);
}

}  // namespace

Reply rebelde_count(Call& call) {
  const MazeQuestion question = read_maze(call, read_world_text(call, call.operands().front()));
  const bool has_changes = call.has(maze_option::kChanges);
  const rebelde::Count count =
      count_paths(question.maze, has_changes ? std::optional(question.bounded_changes()) : std::nullopt, call.budget());
  return call.reply([&] { return count_json(has_changes ? question_json(question) : maze_json(question.maze), count); },
                    [&] { return explain_count(question, count, has_changes); });
}

}  // namespace jugada::commands
