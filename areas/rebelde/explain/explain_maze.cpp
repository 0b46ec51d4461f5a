#include "explain_maze.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "directions.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/rebelde_command.hpp"
#include "maze_figure.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::rebelde_command;
using karel::Cell;
using rebelde::Path;
using rebelde::Proof;

constexpr std::size_t kMostLinesListed = 30;
constexpr std::size_t kMostCellsListed = 200;
constexpr std::size_t kMostPathsDrawn = 10;
constexpr std::size_t kMostRows = 200;

/// Adds a line for each of the first items, and one that counts the rest.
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

void add_path(report::Document& document, const MazeQuestion& question, const Path& path,
              Message (*label)(const Argument&) = say::path) {
  add_maze(document, question.maze, path);
  const std::optional<Cell> in_world = question.in_world(path.back());
  report::Paragraph text{{say::reaches(cell_text(path.back()), say::changes(question.changes)) +
                              (in_world ? say::in_the_world(cell_text(*in_world)) : Message()),
                          label(cells_text(path))}};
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
    case Proof::Kind::frontier: return say::swept(exit, say::changes(changes));
    default: return say::searched(exit, say::changes(changes));
  }
}

/// Adds the exits that are refused or left open.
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

/// The reasons are bare facts, so a reader is told not to take them for an argument, as a written solution would.
void add_verdict(report::Document& document, const MazeQuestion& question, const rebelde::Answer& answer,
                 const WrittenSolution& solution) {
  add_rest(document, {{verdict_of(question, answer)}}, question, answer);
  if (!answer.proofs.empty() && !solution) {
    document.say(say::by_computer());
  }
}

bool is_a_proof(const WrittenSolution& solution) { return solution && solution->is_proof(); }

void add_solution(report::Document& document, const WrittenSolution& solution) {
  if (solution) {
    document.append(solution->document());
  }
}

/// Returns the line that opens an answer: what was asked, and of which maze.
report::Document opening(const MazeQuestion& question, const Message& asked, bool has_changes = true) {
  const Message changes = has_changes ? say::with_n(question.changes) : Message();
  report::Document document;
  document.say((asked.empty() ? asked : messages::core::question(asked)) +
               say::maze(question.maze.width(), question.maze.height(), changes));
  return document;
}

void add_table(report::Document& document, report::Table table) {
  const std::size_t rows = table.rows.size();
  table.rows.resize(std::min(rows, kMostRows));
  document.add(std::move(table));
  if (rows > kMostRows) {
    document.say(say::and_more(rows - kMostRows));
  }
}

report::Table exit_table(const rebelde::Count& count, bool has_changes) {
  report::Table table{{say::column_exit(), say::column_paths(), say::column_fewest(), say::column_most()}};
  table.header.resize(has_changes ? 2 : table.header.size());
  for (const auto& [exit, paths] : count.by_exit) {
    const auto& made = paths.by_changes;
    table.rows.push_back({verbatim(cell_text(exit)), verbatim(paths.total),
                          made.empty() ? verbatim("—") : verbatim(made.begin()->first),
                          made.empty() ? verbatim("—") : verbatim(made.rbegin()->first)});
    table.rows.back().resize(table.header.size());
  }
  return table;
}

Message why_not(const MazeQuestion& question, const StopVerdict& verdict) {
  const std::string cell = cell_text(verdict.position.value_or(Cell()));
  switch (verdict.reason) {
    case StopVerdict::Reason::runtime_error: return say::crashed(shortened(verdict.error));
    case StopVerdict::Reason::outside_maze: return say::stopped_outside();
    case StopVerdict::Reason::not_an_exit: return say::stopped_on_arrow(cell);
    default: return say::stopped_on_wrong_exit(cell) + describe(verdict.answer.proofs.front(), question.changes);
  }
}

}  // namespace

report::Document explain_puzzle(const MazeQuestion& question) {
  report::Document document = opening(question, {});
  add_maze(document, question.maze, {});
  return document;
}

void add_answer(report::Document& document, const MazeQuestion& question, const rebelde::Answer& answer) {
  add_path(document, question, answer.paths.front());
  add_rest(document, {}, question, answer);
}

Message verdict_of(const MazeQuestion& question, const rebelde::Answer& answer) {
  const Message changes = say::changes(question.changes);
  if (!answer.paths.empty()) {
    return say::valid_exits(answer.paths.size(), changes, cells_text(answer.valid_exits()));
  }
  return !answer.undecided.empty()    ? say::not_known()
         : question.exits.size() == 1 ? say::no_path_to(cell_text(question.exits.front()), changes)
                                      : say::no_path(changes);
}

report::Document explain_solution(const MazeQuestion& question, const rebelde::Answer& answer,
                                  const WrittenSolution& solution) {
  report::Document document = opening(
      question, question.exits.size() == 1 ? say::asks_path_to(cell_text(question.exits.front())) : say::asks_path());
  if (is_a_proof(solution)) {
    add_maze(document, question.maze, answer.paths.empty() ? Path() : answer.paths.front());
  } else if (!answer.paths.empty()) {
    add_path(document, question, answer.paths.front());
  } else {
    add_maze(document, question.maze, {});
    add_verdict(document, question, answer, solution);
  }
  add_solution(document, solution);
  return document;
}

report::Document explain_exits(const MazeQuestion& question, const rebelde::Answer& answer, bool with_paths,
                               const WrittenSolution& solution) {
  report::Document document = opening(question, say::asks_exits());
  add_maze(document, question.maze, {});
  const std::vector<Cell> valid = answer.valid_exits();
  if (!is_a_proof(solution)) {
    add_verdict(document, question, answer, solution);
  }
  add_solution(document, solution);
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

report::Document explain_verdict(const MazeQuestion& question, const StopVerdict& verdict) {
  report::Document document =
      opening(question, verdict.position ? say::asks_stop_at(cell_text(*verdict.position)) : say::asks_stop());
  if (verdict.reason != StopVerdict::Reason::ok) {
    add_maze(document, question.maze, {});
    document.say(say::incorrect() + why_not(question, verdict));
    return document;
  }
  document.say(say::correct(cell_text(verdict.answer.paths.front().back())));
  document.say(say::only_the_stop());
  add_path(document, question, verdict.answer.paths.front(), say::example_path);
  return document;
}

Message total_of(const MazeQuestion& question, const rebelde::Count& count, bool has_changes) {
  const Int& total = count.paths.total;
  return has_changes ? say::paths_with(total, say::changes(question.changes)) : say::paths_in_all(total);
}

void add_tallies(report::Document& document, const rebelde::Count& count, bool has_changes) {
  if (count.by_exit.empty()) {
    document.say(say::no_exits());
    return;
  }
  add_table(document, exit_table(count, has_changes));
  if (!has_changes) {
    report::Table table{{say::column_changes(), say::column_paths()}};
    for (const auto& [changes, paths] : count.paths.by_changes) {
      table.rows.push_back({verbatim(changes), verbatim(paths)});
    }
    add_table(document, std::move(table));
  }
}

report::Document explain_count(const MazeQuestion& question, const rebelde::Count& count, bool has_changes,
                               const WrittenSolution& solution) {
  report::Document document = opening(question, say::asks_paths(), has_changes);
  add_maze(document, question.maze, {});
  if (!is_a_proof(solution)) {
    document.say(total_of(question, count, has_changes));
    add_tallies(document, count, has_changes);
  }
  add_solution(document, solution);
  return document;
}

report::Document explain_package(const std::string& folder, const std::vector<PackageCase>& cases) {
  report::Document document;
  document.say(say::package_written(folder, cases.size()));
  report::Table table{{say::column_case(), say::column_points(), say::column_size(), verbatim("N"), say::column_exits(),
                       say::column_valid()}};
  for (const PackageCase& entry : cases) {
    const rebelde::Maze& maze = entry.contest.maze;
    table.rows.push_back({verbatim(entry.name), verbatim(entry.points),
                          verbatim(std::to_string(maze.width()) + " × " + std::to_string(maze.height())),
                          verbatim(entry.contest.changes), verbatim(maze.exits().size()),
                          cells_text(entry.valid_exits)});
  }
  document.add(std::move(table));
  document.say(say::package_groups());
  document.say(say::package_next(folder));
  return document;
}

}  // namespace jugada::commands
