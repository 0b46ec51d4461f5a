#include "rebelde/explain.hpp"

#include <algorithm>
#include <span>

#include "jugada/core/text.hpp"
#include "jugada/messages/rebelde_command.hpp"
#include "jugada/report/grid.hpp"
#include "karel/compass.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::rebelde_command;
using karel::Cell;
using rebelde::Path;
using rebelde::Proof;

constexpr std::int32_t kWidestSpacious = 20;
constexpr std::size_t kMostCellsDrawn = 40'000;
constexpr std::size_t kMostLinesListed = 30;
constexpr std::size_t kMostCellsListed = 200;
constexpr std::size_t kMostPathsDrawn = 10;

/// A line for each of the first items, and one that counts the rest.
template <typename Item, typename Describe>
void list_some(report::Paragraph& paragraph, const std::vector<Item>& items, Describe describe) {
  for (std::size_t index = 0; index < std::min(items.size(), kMostLinesListed); ++index) {
    paragraph.lines.push_back(describe(items[index], index + 1));
  }
  if (items.size() > kMostLinesListed) {
    paragraph.lines.push_back(say::and_more(items.size() - kMostLinesListed));
  }
}

Message cells_text(const std::vector<Cell>& cells) {
  std::vector<std::string> names(std::min(cells.size(), kMostCellsListed));
  std::ranges::transform(std::span(cells).first(names.size()), names.begin(), cell_text);
  return verbatim(join(names, " ")) +
         (names.size() < cells.size() ? say::and_more(cells.size() - names.size()) : Message());
}

void add_maze(report::Document& document, const rebelde::Maze& maze, const Path& path) {
  if (maze.size() > kMostCellsDrawn) {
    document.say(say::too_large_to_draw(kMostCellsDrawn));
    return;
  }
  report::Grid grid(maze.width(), maze.height());
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      constexpr auto kArrows = std::to_array<std::string_view>({"←", "↑", "→", "↓"});
      const Cell cell{x + 1, y + 1};
      report::Grid::Cell& picture = grid.at(x, y);
      picture.is_shaded = maze.is_exit(cell);
      picture.label = maze.is_exit(cell) ? "X" : kArrows.at(static_cast<std::size_t>(maze.arrow(cell)));
      for (const karel::Direction side : karel::kDirections) {
        const bool is_entrance = cell == rebelde::kStart && side == karel::Direction::south;
        picture.walls |= maze.contains(neighbour(cell, side)) || is_entrance ? std::uint8_t{0} : bit_of(side);
      }
    }
  }
  for (const Cell cell : path) {
    grid.path.push_back({cell.x - 1, cell.y - 1});
  }
  std::size_t number = 0;
  for (const rebelde::Change& change : changes_along(maze, path)) {
    grid.at(change.at.x - 1, change.at.y - 1).badge = ++number;
  }
  document.add(report::draw(grid, maze.width() > kWidestSpacious));
}

void add_path(report::Document& document, const MazeQuestion& question, const Path& path) {
  add_maze(document, question.maze, path);
  const std::optional<Cell> in_world = question.in_world(path.back());
  report::Paragraph text{{say::reaches(cell_text(path.back()), say::changes(question.changes)) +
                              (in_world ? say::in_the_world(cell_text(*in_world)) : Message()),
                          say::path(cells_text(path))}};
  list_some(text, changes_along(question.maze, path), [](const rebelde::Change& change, std::size_t number) {
    return say::change(number, cell_text(change.at), in_words(change.arrow), in_words(change.move));
  });
  document.add(text);
}

Message describe(const Proof& proof, const Int& changes) {
  const std::string exit = cell_text(proof.exit);
  switch (proof.kind) {
    case Proof::Kind::unreachable: return say::unreachable(exit);
    case Proof::Kind::below_minimum: return say::below_minimum(exit, say::changes(proof.number));
    case Proof::Kind::parity: return changes % 2 == 0 ? say::always_odd(exit) : say::always_even(exit);
    case Proof::Kind::above_bound: return say::above_bound(exit, say::changes(proof.number));
    default: return say::searched(exit);
  }
}

/// The exits that are refused or left open.
void add_rest(report::Document& document, report::Paragraph text, const MazeQuestion& question,
              const rebelde::Answer& answer) {
  if (question.exits.empty()) {
    text.lines.push_back(say::no_exits());
  }
  list_some(text, answer.proofs,
            [&](const Proof& proof, std::size_t /*number*/) { return describe(proof, question.changes); });
  if (!answer.undecided.empty()) {
    text.lines.push_back(say::undecided(answer.undecided.size(), cells_text(answer.undecided)) +
                         (answer.nearest ? say::nearest(say::changes(*answer.nearest)) : Message()));
  }
  document.add(text);
}

report::Document opening(const MazeQuestion& question) {
  report::Document document;
  document.say(say::maze(question.maze.width(), question.maze.height(), question.changes));
  return document;
}

}  // namespace

report::Document explain_solution(const MazeQuestion& question, const rebelde::Answer& answer) {
  report::Document document = opening(question);
  if (!answer.paths.empty()) {
    add_path(document, question, answer.paths.front());
    return document;
  }
  add_maze(document, question.maze, {});
  const Message changes = say::changes(question.changes);
  const Message refusal =
      question.exits.size() == 1 ? say::no_path_to(cell_text(question.exits.front()), changes) : say::no_path(changes);
  add_rest(document, {{answer.undecided.empty() ? refusal : say::not_known()}}, question, answer);
  return document;
}

report::Document explain_exits(const MazeQuestion& question, const rebelde::Answer& answer, bool with_paths) {
  report::Document document = opening(question);
  add_maze(document, question.maze, {});
  std::vector<Cell> valid(answer.paths.size());
  std::ranges::transform(answer.paths, valid.begin(), [](const Path& path) { return path.back(); });
  const Message changes = say::changes(question.changes);
  const Message without_any = answer.undecided.empty() ? say::no_path(changes) : say::not_known();
  add_rest(document, {{valid.empty() ? without_any : say::valid_exits(valid.size(), changes, cells_text(valid))}},
           question, answer);
  if (with_paths) {
    for (const Path& path : std::span(answer.paths).first(std::min(valid.size(), kMostPathsDrawn))) {
      add_path(document, question, path);
    }
    if (valid.size() > kMostPathsDrawn) {
      document.say(say::and_more(valid.size() - kMostPathsDrawn));
    }
  }
  return document;
}

}  // namespace jugada::commands
