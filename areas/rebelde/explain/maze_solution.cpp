#include "maze_solution.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "directions.hpp"
#include "explain_maze.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/rebelde_command.hpp"
#include "jugada/messages/rebelde_solution.hpp"
#include "maze_figure.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::rebelde_command;
namespace tell = messages::rebelde_solution;
using karel::Cell;
using rebelde::Path;
using rebelde::Refutation;

constexpr std::size_t kMostStepsShown = 100;
constexpr std::size_t kMostExitsNamed = 30;

karel::Direction move_between(Cell from, Cell to) {
  return *std::ranges::find(karel::kDirections, to, [&](karel::Direction move) { return neighbour(from, move); });
}

Message named_cells(const std::vector<Cell>& cells, Message (*list)(const std::vector<Message>&) = all_of) {
  std::vector<Message> names(cells.size());
  std::ranges::transform(cells, names.begin(), [](Cell cell) { return verbatim(cell_text(cell)); });
  return list(names);
}

void add_steps(report::Document& document, const MazeQuestion& question, const Path& path, bool is_first) {
  const std::optional<Cell> in_world = question.in_world(path.back());
  document.say(tell::this_path(cell_text(path.back()), say::changes(question.changes)) +
               (in_world ? say::in_the_world(cell_text(*in_world)) : Message()) +
               (is_first ? tell::what_a_change_is() : Message()));
  report::Table table{{tell::column_from(), tell::column_arrow(), tell::column_move(), tell::column_to(),
                       tell::column_changes_so_far()},
                      {},
                      4};
  std::size_t changes = 0;
  for (std::size_t step = 1; step < path.size(); ++step) {
    const karel::Direction arrow = question.maze.arrow(path[step - 1]);
    const karel::Direction move = move_between(path[step - 1], path[step]);
    changes += move == arrow ? 0 : 1;
    table.rows.push_back({verbatim(cell_text(path[step - 1])), verbatim(arrow_symbol(arrow)),
                          (move == arrow ? tell::obeys : tell::disobeys)(arrow_symbol(move)),
                          verbatim(cell_text(path[step])), verbatim(changes)});
  }
  document.add(std::move(table));
}

void add_routes(report::Document& document, const rebelde::Maze& maze, const std::vector<Path>& routes,
                const std::optional<Int>& most_changes) {
  document.say(most_changes ? tell::routes_within(say::changes(*most_changes)) : tell::routes_in_all());
  report::Table table{{tell::column_steps(), tell::column_end(), say::column_changes()}, {}, 2};
  for (const Path& route : routes) {
    std::vector<std::string> steps;
    for (std::size_t step = 1; step < route.size(); ++step) {
      const karel::Direction move = move_between(route[step - 1], route[step]);
      steps.push_back(std::string(arrow_symbol(move)) + (move == maze.arrow(route[step - 1]) ? "" : "*"));
    }
    table.rows.push_back({verbatim(steps.empty() ? "–" : join(steps, " ")),
                          (maze.is_exit(route.back()) ? tell::ends_on_exit : tell::gets_stuck)(cell_text(route.back())),
                          verbatim(changes_along(maze, route).size())});
  }
  document.add(std::move(table));
}

class RefutationText {
 public:
  /// With `is_of_all`, the refutation covers every exit and need not name them. With `is_painted`, an earlier one has
  /// brought in the colours.
  RefutationText(report::Document& document, const MazeQuestion& question, const Refutation& refutation, bool is_of_all,
                 bool is_painted)
      : document_(document),
        question_(question),
        refutation_(refutation),
        changes_(say::changes(question.changes)),
        exits_(is_of_all ? tell::an_exit()
                         : tell::the_exits(refutation.exits.size(), named_cells(refutation.exits, any_of))),
        is_painted_(is_painted) {}

  void add() const {
    using Kind = Refutation::Kind;
    switch (refutation_.kind) {
      case Kind::starts_on_exit: return document_.say(tell::starts_on_exit());
      case Kind::few_arrows:
        return document_.say(tell::few_arrows(refutation_.black_arrows + refutation_.white_arrows, changes_));
      case Kind::few_steps: return document_.say(step_bound() + tell::few_steps(changes_));
      case Kind::cut_off: return add_pocket();
      case Kind::least_changes:
        add_table(tell::least_changes(changes_));
        return document_.say(
            (question_.changes == 0 ? tell::closed_for_none() : tell::closed_for_changes(question_.changes)) +
            tell::no_number(exits_, changes_));
      case Kind::parity:
        add_table(tell::parities());
        return document_.say(tell::closed_for_parities() + (question_.changes % 2 == 0
                                                                ? tell::only_odd
                                                                : tell::only_even)(exits_, question_.changes));
      case Kind::least_obeyed: return add_least_obeyed();
      case Kind::every_route:
        add_routes(document_, question_.maze, refutation_.routes, question_.changes);
        return document_.say(tell::no_route(exits_, changes_));
    }
  }

 private:
  Message step_bound() const {
    const std::int64_t steps = refutation_.most_steps;
    return (is_painted_ ? Message() : tell::chessboard(refutation_.black_arrows, refutation_.white_arrows)) +
           (rebelde::is_black(refutation_.exits[0]) ? tell::to_black(exits_, steps / 2, steps)
                                                    : tell::to_white(exits_, steps / 2 + 1, steps / 2, steps));
  }

  void add_pocket() const {
    std::vector<Cell> cells;
    std::ranges::for_each(refutation_.cells, [&](const auto& entry) { cells.push_back(entry.first); });
    const std::string exit = cell_text(refutation_.exits[0]);
    document_.say(cells.empty() ? tell::walled_in(exit) : tell::in_a_pocket(exit, named_cells(cells)));
  }

  void add_least_obeyed() const {
    const Int most = to_int(refutation_.most_steps) - question_.changes;
    document_.say(step_bound() + tell::obeys_at_most(changes_, refutation_.most_steps, question_.changes, most));
    add_table(tell::least_obeyed(most));
    document_.say((most == 0 ? tell::closed_for_none_obeyed() : tell::closed_for_obeyed(most)) +
                  tell::obeys_more(exits_, most));
  }

  /// Shows the marked cells in their places, and those beside them.
  void add_table(const Message& introduction) const {
    const rebelde::Maze& maze = question_.maze;
    Cell corner = rebelde::kStart;
    for (const auto& [cell, number] : refutation_.cells) {
      corner = {std::max(corner.x, std::min(cell.x + 1, maze.width())),
                std::max(corner.y, std::min(cell.y + 1, maze.height()))};
    }
    const bool is_cropped = corner.x < maze.width() || corner.y < maze.height();
    document_.say(introduction + (is_cropped ? tell::rest_is_blank() : Message()));
    report::Table table{{Message()}, {}, static_cast<std::size_t>(corner.x) + 1};
    for (std::int32_t x = 1; x <= corner.x; ++x) {
      table.header.push_back(verbatim(x));
    }
    for (std::int32_t y = corner.y; y >= 1; --y) {
      std::vector<Message>& row = table.rows.emplace_back(1, verbatim(y));
      for (Cell cell{1, y}; cell.x <= corner.x; ++cell.x) {
        row.push_back(verbatim(maze.is_exit(cell) ? "X" : arrow_symbol(maze.arrow(cell))) + mark_of(cell));
      }
    }
    document_.add(std::move(table));
  }

  Message mark_of(Cell cell) const {
    const auto found = refutation_.cells.find(cell);
    if (found == refutation_.cells.end() || refutation_.kind != Refutation::Kind::parity) {
      return found == refutation_.cells.end() ? Message() : verbatim(found->second);
    }
    return found->second == 1 ? tell::mark_even() : found->second == 2 ? tell::mark_odd() : tell::mark_both();
  }

  report::Document& document_;
  const MazeQuestion& question_;
  const Refutation& refutation_;
  Message changes_;
  Message exits_;
  bool is_painted_;
};

/// Returns whether every refused exit got its argument.
bool add_refutations(report::Document& document, const MazeQuestion& question, const rebelde::HandProof& proof) {
  bool is_painted = false;
  bool is_complete = proof.unexplained.empty();
  if (question.exits.empty()) {
    document.say(say::no_exits());
  }
  for (const Refutation& refutation : proof.refutations) {
    const bool uses_colours =
        refutation.kind == Refutation::Kind::few_steps || refutation.kind == Refutation::Kind::least_obeyed;
    const bool is_of_all =
        !uses_colours && refutation.exits.size() > 1 && refutation.exits.size() == question.maze.exits().size();
    if (is_of_all || refutation.exits.size() <= kMostExitsNamed) {
      RefutationText(document, question, refutation, is_of_all, is_painted).add();
      is_painted = is_painted || uses_colours;
    } else {
      is_complete = false;
    }
  }
  return is_complete;
}

}  // namespace

report::Explanation maze_solution(const MazeQuestion& question, rebelde::Goal goal, const rebelde::Answer& answer,
                                  const rebelde::HandProof& proof) {
  report::Document text;
  std::size_t steps = 0;
  std::ranges::for_each(answer.paths, [&](const Path& path) { steps += path.size() - 1; });
  const bool shows_steps = steps <= kMostStepsShown;
  if (!answer.paths.empty() && steps == 0) {
    // The refutation of any other exit says the same.
    if (proof.refutations.empty()) {
      text.say(tell::starts_on_exit());
    }
  } else if (shows_steps) {
    std::ranges::for_each(answer.paths,
                          [&](const Path& path) { add_steps(text, question, path, &path == &answer.paths.front()); });
  } else {
    text.say(tell::too_many_steps(steps));
  }
  const bool is_refuted = add_refutations(text, question, proof);
  if (!is_refuted) {
    text.say(proof.unexplained.empty() || proof.unexplained.size() > kMostExitsNamed
                 ? tell::others_were_searched()
                 : tell::were_searched(proof.unexplained.size(), named_cells(proof.unexplained)));
  }
  if (!shows_steps || !is_refuted) {
    return report::Explanation::computation(text);
  }
  report::Document whole;
  if (goal == rebelde::Goal::every_exit || answer.paths.empty()) {
    whole.say(verdict_of(question, answer));
  }
  whole.append(text);
  return report::Explanation::proof(std::move(whole));
}

report::Explanation count_solution(const MazeQuestion& question, const rebelde::Count& count, bool has_changes,
                                   const std::optional<std::vector<Path>>& routes,
                                   const std::optional<rebelde::HandProof>& proof) {
  report::Document text;
  text.say(total_of(question, count, has_changes));
  if (report::Document refuted = text; proof && add_refutations(refuted, question, *proof)) {
    return report::Explanation::proof(std::move(refuted));
  }
  if (!routes) {
    return report::Explanation::computation({{report::Paragraph{{tell::counted_by_computer()}}}});
  }
  add_routes(text, question.maze, *routes, has_changes ? std::optional(question.changes) : std::nullopt);
  text.say(has_changes ? tell::count_those_with(say::changes(question.changes)) : tell::count_those());
  add_tallies(text, count, has_changes);
  return report::Explanation::proof(std::move(text));
}

}  // namespace jugada::commands
