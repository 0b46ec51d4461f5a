#include "directions.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "karel_input.hpp"
#include "maze_json.hpp"
#include "maze_options.hpp"
#include "page_json.hpp"
#include "page_options.hpp"
#include "request.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::studio_command;
using karel::Cell;
using rebelde::Path;

JsonObject walk_json(const rebelde::Maze& maze, const Path& path, const Message& message, const Call& call) {
  const auto cell_of = [](const rebelde::Change& change) { return cell_json(change.at); };
  return {{"path", json_list(path, cell_json)},
          {"changes", json_list(changes_along(maze, path), cell_of)},
          {"message", call.text_of(message)}};
}

Json obedient_json(const rebelde::Maze& maze, const Call& call) {
  const Path path = obedient_path(maze);
  const Cell last = path.back();
  if (maze.is_exit(last)) {
    return walk_json(maze, path, say::obeying_exits(cell_text(last)), call);
  }
  const bool stays_inside = maze.contains(neighbour(last, maze.arrow(last)));
  return walk_json(maze, path, (stays_inside ? say::obeying_loops : say::obeying_leaves)(cell_text(last)), call);
}

/// Returns as much of the drawn path as keeps the rules. It leaves out the start.
Json drawn_json(const MazeQuestion& question, const std::vector<Cell>& drawn, const Call& call) {
  constexpr std::array kMissteps = {say::after_exit, say::outside, say::not_beside, say::repeated};
  Path path{rebelde::kStart};
  Message refusal;
  for (const Cell next : drawn) {
    if (const std::optional<rebelde::Misstep> wrong = misstep(question.maze, path, next)) {
      refusal = kMissteps.at(static_cast<std::size_t>(*wrong))(cell_text(next));
      break;
    }
    path.push_back(next);
  }
  const std::ptrdiff_t made = std::ssize(changes_along(question.maze, path));
  const bool is_out = question.maze.is_exit(path.back());
  const bool is_solved = is_out && made == question.bounded_changes();
  const Message unsolved = (is_out ? say::out_with_other_changes : say::changes_so_far)(made, question.changes);
  JsonObject walk = walk_json(question.maze, path, is_solved ? say::solved(made) : unsolved, call);
  walk["refusal"] = call.text_of(refusal);
  walk["is_solved"] = is_solved;
  return walk;
}

}  // namespace

Reply studio_maze(Call& call) {
  const MazeQuestion question = read_maze(call, read_world_text(call, call.operands().front()));
  JsonObject answer = {
      {"rows", rows_of(question.maze)},
      {"n", question.protrusion || call.has(maze_option::kChanges) ? Json(question.changes.get_str()) : Json()},
      {"obedient", obedient_json(question.maze, call)},
      {"drawn", drawn_json(question, read_cells_request(call), call)}};
  if (call.has(page_option::kWorld)) {
    if (question.changes > karel::kRekarelLargest) {
      throw InputError(say::changes_past_pile(karel::kRekarelLargest));
    }
    answer["world"] = write_world(world_of(rebelde::ContestMaze{question.maze, question.bounded_changes()}));
  }
  return json_reply(answer);
}

}  // namespace jugada::commands
