#include "statement.hpp"

#include "explain_maze.hpp"
#include "jugada/messages/rebelde_package.hpp"
#include "jugada/rebelde/contest.hpp"
#include "large_cases.hpp"
#include "world_figure.hpp"

namespace jugada::commands {

namespace packaging = messages::rebelde_package;

report::Document statement(const rebelde::ContestMaze& example, const rebelde::Answer& answer, bool has_subtasks) {
  const karel::World world = world_of(example);
  report::Document document;
  document.add(report::Heading{packaging::story_title()});
  document.say(packaging::story());
  document.say(packaging::maze());
  document.add(report::Table{{packaging::beepers(), packaging::meaning()},
                             {{verbatim(0), packaging::exit()},
                              {verbatim(1), packaging::north()},
                              {verbatim(2), packaging::east()},
                              {verbatim(3), packaging::south()},
                              {verbatim(4), packaging::west()}},
                             2});
  document.say(packaging::changes());

  document.add(report::Heading{packaging::problem_title()});
  document.say(packaging::problem());

  document.add(report::Heading{packaging::example_title()});
  document.say(packaging::example_world(example.changes));
  add_world(document, world, {rebelde::kStart, {world.width, world.height}});
  document.say(packaging::example_arrows());
  add_answer(document, {example.maze, example.protrusion, to_int(example.changes), example.maze.exits()}, answer);

  const Message few_paths = packaging::few_paths(rebelde::kMostPrefixes);
  document.add(report::Heading{packaging::notes_title()});
  for (const Message& note :
       {packaging::start(), packaging::room(), packaging::first_exit(), packaging::blocked_arrow(),
        packaging::solvable(),
        packaging::limits(world.limits.steps, world.limits.depth) + (has_subtasks ? Message() : few_paths),
        packaging::judged(), packaging::groups()}) {
    document.say(note);
  }

  if (has_subtasks) {
    document.add(report::Heading{packaging::subtasks_title()});
    document.say(packaging::small_subtask(kSmallSubtaskPoints) + few_paths);
    for (const auto& [side, most_changes, points] : kLargeSubtasks) {
      document.say(packaging::large_subtask(points, side, most_changes));
    }
  }

  document.add(report::Heading{packaging::credit_title()});
  document.say(packaging::credit(packaging::source()));
  return document;
}

}  // namespace jugada::commands
