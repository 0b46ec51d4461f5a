#include "maze_input.hpp"

#include <utility>

#include "directions.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/number_list.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "jugada/karel_world/world_file.hpp"
#include "jugada/messages/rebelde_command.hpp"
#include "maze_options.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::rebelde_command;
using karel::Cell;

bool is_grid(std::string_view text) try {
  rebelde::parse_grid(text);
  return true;
} catch (const InputError&) {
  return false;
}

MazeQuestion parse_maze(Call& call, const Source& source) {
  return source.read([&](std::string_view text) -> MazeQuestion {
    // A contest's world has walls and empty cells or settings, which tells it from a faulty grid.
    const bool may_be_world =
        text.find_first_of("|_") != std::string_view::npos && text.find_first_of(".:") != std::string_view::npos;
    if (text.find("<ejecucion") == std::string_view::npos && (!may_be_world || is_grid(text))) {
      return {rebelde::parse_grid(text)};
    }
    const karel::WorldFile file(karel::as_xml(text));
    const karel::WorldReading reading = file.read(file.likely_dialect());
    call.warn(as_warnings(source, reading.warnings));
    rebelde::ContestMaze contest = rebelde::maze_in(reading.world);
    return {std::move(contest.maze), contest.protrusion, to_int(contest.changes)};
  });
}

Cell parse_exit(std::string_view text, const rebelde::Maze& maze, Budget& budget) {
  const SourceRange whole = SourceRange::between(0, text.size());
  const Cell cell = parse_cell(text, budget);
  if (!maze.contains(cell)) {
    throw InputError(say::outside_maze(maze.width(), maze.height()), whole);
  }
  if (!maze.is_exit(cell)) {
    throw InputError(say::not_an_exit(cell_text(cell)), whole);
  }
  return cell;
}

}  // namespace

Cell parse_cell(std::string_view text, Budget& budget) {
  // Brackets become spaces, which keeps every column in its place.
  std::string bare(text);
  for (char& character : bare) {
    character = std::string_view("()[]").find(character) == std::string_view::npos ? character : ' ';
  }
  const std::vector<Int> numbers = parse_naturals(bare, SourceRange::between(0, bare.size()), Commas::plain, budget);
  if (numbers.size() != 2) {
    throw InputError(say::bad_cell(), SourceRange::between(0, text.size()));
  }
  const auto bounded = [](const Int& number) {
    constexpr std::int64_t kPast = karel::kMostCells + 1;
    return static_cast<std::int32_t>(std::min(to_int64(number).value_or(kPast), kPast));
  };
  return {bounded(numbers[0]), bounded(numbers[1])};
}

MazeQuestion read_maze(Call& call, const Source& source) {
  MazeQuestion question = parse_maze(call, source);
  question.changes = call.number(maze_option::kChanges).value_or(question.changes);
  if (call.has(maze_option::kExit)) {
    question.exits = {call.option_source(maze_option::kExit).read([&](std::string_view text) {
      return parse_exit(text, question.maze, call.budget());
    })};
  } else {
    question.exits = question.maze.exits();
  }
  return question;
}

MazeQuestion read_maze_question(Call& call, const Source& source) {
  MazeQuestion question = read_maze(call, source);
  if (!question.protrusion && !call.has(maze_option::kChanges)) {
    throw InputError(say::needs_changes());
  }
  return question;
}

}  // namespace jugada::commands
