#include "rebelde/input.hpp"

#include <limits>
#include <utility>

#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_world/world_file.hpp"
#include "jugada/messages/rebelde_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::rebelde_command;
using karel::Cell;

MazeQuestion read_maze(Call& call) {
  const Source source = call.read_text(call.operands().front());
  return source.read([&](std::string_view text) -> MazeQuestion {
    if (text.find("<ejecucion") == std::string_view::npos) {
      return {rebelde::parse_grid(text)};
    }
    const karel::WorldFile file(text);
    const karel::WorldReading reading = file.read(file.likely_dialect());
    call.warn(as_warnings(source, reading.warnings));
    rebelde::ContestMaze contest = rebelde::maze_in(reading.world);
    return {std::move(contest.maze), contest.protrusion, to_int(contest.changes)};
  });
}

Int parse_changes(std::string_view text) {
  Int changes = parse_integer(text);
  if (changes < 0) {
    throw InputError(say::negative_changes(shortened(text)), SourceRange::between(0, text.size()));
  }
  return changes;
}

Cell parse_exit(std::string_view text, const rebelde::Maze& maze, Budget& budget) {
  const SourceRange whole = SourceRange::between(0, text.size());
  // Brackets become spaces, which keeps every column in its place.
  std::string bare(text);
  for (char& character : bare) {
    character = std::string_view("()[]").find(character) == std::string_view::npos ? character : ' ';
  }
  const std::vector<Int> numbers = parse_naturals(bare, budget);
  if (numbers.size() != 2) {
    throw InputError(say::bad_cell(), whole);
  }
  const std::string name = shortened("(" + numbers[0].get_str() + "," + numbers[1].get_str() + ")");
  if (numbers[0] < 1 || numbers[0] > maze.width() || numbers[1] < 1 || numbers[1] > maze.height()) {
    throw InputError(say::outside_maze(name, maze.width(), maze.height()), whole);
  }
  const Cell cell{static_cast<std::int32_t>(numbers[0].get_si()), static_cast<std::int32_t>(numbers[1].get_si())};
  if (!maze.is_exit(cell)) {
    throw InputError(say::not_an_exit(name), whole);
  }
  return cell;
}

}  // namespace

std::int64_t MazeQuestion::bounded_changes() const {
  return to_int64(changes).value_or(std::numeric_limits<std::int64_t>::max());
}

std::optional<Cell> MazeQuestion::in_world(Cell cell) const {
  return protrusion ? std::optional(Cell{protrusion->x + cell.x - 1, protrusion->y + cell.y}) : std::nullopt;
}

MazeQuestion read_maze_question(Call& call) {
  MazeQuestion question = read_maze(call);
  if (call.has("--changes")) {
    question.changes = call.option_source("--changes").read(parse_changes);
  } else if (!question.protrusion) {
    throw InputError(say::needs_changes());
  }
  if (call.has("--exit")) {
    question.exits = {call.option_source("--exit").read(
        [&](std::string_view text) { return parse_exit(text, question.maze, call.budget()); })};
  } else {
    question.exits = question.maze.exits();
  }
  return question;
}

}  // namespace jugada::commands
