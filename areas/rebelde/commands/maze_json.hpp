#pragma once

#include <string>
#include <vector>

#include "json_reply.hpp"
#include "jugada/rebelde/solve.hpp"
#include "maze_input.hpp"

namespace jugada::commands {

/// These two open an answer: with the maze's size, and then with N.
JsonObject maze_json(const rebelde::Maze& maze);
JsonObject question_json(const MazeQuestion& question);

Json cells_json(const std::vector<karel::Cell>& cells);
Json changes_json(const std::vector<rebelde::Change>& changes);

/// Returns the rows in digits, north first.
std::vector<std::string> rows_of(const rebelde::Maze& maze);
Json cell_json(karel::Cell cell);
Json proof_json(const rebelde::Proof& proof);

}  // namespace jugada::commands
