#pragma once

/// Declares `jugada studio`, and the private commands that its page asks. Their JSON is declared in
/// studio/src/*/protocol.ts.

#include <vector>

#include "call.hpp"
#include "command.hpp"

namespace jugada::commands {

std::vector<Command> studio_commands();

Reply studio_page(Call& call);

/// Lists Karel's keywords, each with its help.
Reply studio_words(Call& call);
/// Takes PROGRAM, and gives its errors and their fixes, its functions and its statements. `--draft` seeks no fixes, and
/// `--problem` holds it to a problem's dialect as the judge does.
Reply studio_code(Call& call);
/// Takes FILE, and says whether its text is a program, a world or a result, and gives that text.
Reply studio_file(Call& call);
/// Takes ZIP, and lists its files but the hidden ones. Each that can be read is written, with its index as its name.
Reply studio_unzip(Call& call);
/// Takes WORLD [KEC], and gives the world as lists. With no operand, it does so for the lists on standard input.
Reply studio_world(Call& call);
/// Takes PROGRAM WORLD, and on standard input a step and a move from it. Gives the state of the run there.
Reply studio_debug(Call& call);
/// Takes WORLD [--program FILE] [--expected FILE], and gives the expected world, the verdict and every difference.
Reply studio_compare(Call& call);
/// Takes PACKAGE [SOLUTION...], and gives its cases, and how each solution fares on each.
Reply studio_judge(Call& call);
/// Takes PACKAGE NAME, and gives the world of a case, and its expected output.
Reply studio_case(Call& call);
/// Takes PACKAGE, and gives its statements by language. It writes the files that lie beside them.
Reply studio_statement(Call& call);
/// Takes PACKAGE, and gives the world of each example, and its expected output.
Reply studio_examples(Call& call);
/// Takes the bytes of a link of ReKarel's, and gives its world as XML.
Reply studio_link(Call& call);
/// These two take PACKAGE SOLUTION, and give a world that breaks the solution, with its expected output, or null.
Reply studio_shrink(Call& call);
Reply studio_stress(Call& call);
/// Takes PUPILS PACKAGE..., and gives the scoreboard. Its document has what follows the table.
Reply studio_class(Call& call);
/// Takes MAZE, and on standard input the cells of a path. Gives the maze, and how much of the path obeys the rules.
Reply studio_maze(Call& call);
/// Takes the options of `frog count` and a window, and gives what lies in it; for a rule, it may give its graph.
Reply studio_window(Call& call);
/// Takes RULES POSITION [--move MOVE], and gives the position, after the move if there is one, with its options and
/// hints.
Reply studio_turn(Call& call);
/// Takes RULES POSITION, and gives the graph of the game if it is small.
Reply studio_positions(Call& call);
/// Takes RULES --guess TEST, and gives a least heap at which the test is wrong about losing, or about `--answer`.
Reply studio_guess(Call& call);
/// Lists the words of the rule language, in both languages.
Reply studio_rule_words(Call& call);

}  // namespace jugada::commands
