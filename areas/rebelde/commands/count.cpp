#include "jugada/rebelde/count.hpp"

#include <utility>

#include "explain_maze.hpp"
#include "karel_input.hpp"
#include "maze_json.hpp"
#include "maze_options.hpp"
#include "rebelde_commands.hpp"

namespace jugada::commands {
namespace {

Json by_changes_json(const rebelde::Tally& tally) {
  Json::object_t counts;
  for (const auto& [changes, paths] : tally.by_changes) {
    // The keys differ, and `operator[]` would look through them all.
    counts.emplace_back(std::to_string(changes), paths.get_str());
  }
  return counts;
}

Reply count_json(AnswerJson json, const rebelde::Count& count) {
  json.add("total", count.paths.total.get_str());
  json.add("by_changes", by_changes_json(count.paths));
  json.add_list("by_exit", count.by_exit, [](const rebelde::ExitTally& tally) {
    return Json{{"exit", cell_json(tally.exit)},
                {"total", tally.paths.total.get_str()},
                {"by_changes", by_changes_json(tally.paths)}};
  });
  return std::move(json).reply();
}

}  // namespace

Reply rebelde_count(Call& call) {
  const MazeQuestion question = read_maze(call, read_world_text(call, call.operands().front()));
  const bool has_changes = call.has(maze_option::kChanges);
  const rebelde::Count count =
      count_paths(question.maze, has_changes ? std::optional(question.bounded_changes()) : std::nullopt, call.budget());
  return call.reply([&] { return count_json(has_changes ? AnswerJson(question) : AnswerJson(question.maze), count); },
                    [&] { return explain_count(question, count, has_changes); });
}

}  // namespace jugada::commands
