// A maze of Rebelde.

#include "jugada/rebelde/maze.hpp"
#include "target.hpp"

void jugada::fuzz::try_input(std::string_view bytes) {
  const std::string text = as_text(bytes);
  attempt(text, [&] {
    const rebelde::Maze maze = rebelde::parse_grid(text);
    ensure(rebelde::changes_along(maze, rebelde::obedient_path(maze)).empty(), "the obedient path has no change");
    const karel::World world = rebelde::world_of({.maze = maze, .changes = 1, .protrusion = {1, 1}});
    ensure(rebelde::maze_in(world).maze == maze, "a maze's world holds the maze");
  });
}
