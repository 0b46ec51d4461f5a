#include "rebelde/statement.hpp"

#include "jugada/messages/rebelde_package.hpp"
#include "jugada/rebelde/contest.hpp"
#include "karel/figure.hpp"
#include "rebelde/explain.hpp"

namespace jugada::commands {

namespace say = messages::rebelde_package;

report::Document statement(const rebelde::ContestMaze& example, const rebelde::Answer& answer) {
  const karel::World world = world_of(example);
  report::Document document;
  document.add(report::Heading{say::story_title()});
  document.say(say::story());
  document.say(say::maze());
  document.add(report::Table{{say::beepers(), say::meaning()},
                             {{verbatim(0), say::exit()},
                              {verbatim(1), say::north()},
                              {verbatim(2), say::east()},
                              {verbatim(3), say::south()},
                              {verbatim(4), say::west()}},
                             2});
  document.say(say::changes());

  document.add(report::Heading{say::problem_title()});
  document.say(say::problem());

  document.add(report::Heading{say::example_title()});
  document.say(say::example_world(example.changes));
  add_world(document, world, {rebelde::kStart, {world.width, world.height}});
  document.say(say::example_arrows());
  add_answer(document, {example.maze, example.protrusion, to_int(example.changes), example.maze.exits()}, answer);

  document.add(report::Heading{say::notes_title()});
  for (const Message& note :
       {say::start(), say::room(), say::first_exit(), say::blocked_arrow(), say::solvable(),
        say::limits(world.limits.steps, world.limits.depth, rebelde::kMostPrefixes), say::judged(), say::groups()}) {
    document.say(note);
  }

  document.add(report::Heading{say::credit_title()});
  document.say(say::credit(say::source()));
  return document;
}

}  // namespace jugada::commands
