#pragma once

/// `jugada studio`, and the private commands that its page asks. Their JSON is declared in studio/src/*/protocol.ts.

#include <vector>

#include "call.hpp"
#include "command.hpp"

namespace jugada::commands {

/// This area's rows of the command table.
std::vector<Command> studio_commands();

Reply studio_page(Call& call);

/// Karel's keywords, each with its help.
Reply studio_words(Call& call);
/// PROGRAM: its errors and their fixes, its functions and its statements. `--draft` seeks no fixes, and `--problem`
/// holds it to a problem's dialect as the judge does.
Reply studio_code(Call& call);
/// FILE: whether its text is a program, a world or a result, and that text.
Reply studio_file(Call& call);
/// WORLD [KEC]: the world as lists. With no operand, the same for the lists on standard input.
Reply studio_world(Call& call);
/// PROGRAM WORLD, and on standard input a step and a move from it: the state of the run there.
Reply studio_debug(Call& call);
/// WORLD [--program FILE] [--expected FILE]: the expected world, the verdict and every difference.
Reply studio_compare(Call& call);
/// PACKAGE [SOLUTION...]: its cases, and how each solution fares on each.
Reply studio_judge(Call& call);
/// PACKAGE NAME: the world of a case, and its expected output.
Reply studio_case(Call& call);
/// MAZE, and on standard input the cells of a path: the maze, and how much of the path obeys the rules.
Reply studio_maze(Call& call);
/// The options of `frog count`, and a window: what lies in it.
Reply studio_window(Call& call);
/// RULES POSITION [--move MOVE]: the position, after the move if there is one, with its options and hints.
Reply studio_turn(Call& call);

}  // namespace jugada::commands
