#include <gtest/gtest.h>

#include "jugada/karel_lang/rewrite.hpp"
#include "jugada/karel_vm/run.hpp"
#include "random_karel.hpp"

namespace jugada::karel {
namespace {

TEST(Translation, ThereAndBackKeepsResultsStepsAndComments) {
  check_on_tapes(1500, [](Tape& tape) -> std::optional<std::string> {
    const SourceStyle style{tape.among({Syntax::pascal, Syntax::java}),
                            tape.among({Dialect::classic, Dialect::rekarel}), !tape.one_in(4)};
    const World world = random_world(tape, style.dialect);
    const Compilation source = compile(random_source(tape, style));
    const Compilation there = compile(translate(source, style.syntax == Syntax::java ? Syntax::pascal : Syntax::java));
    const Compilation back = compile(translate(there, style.syntax));
    const auto behaviour = [&](const Compilation& version) {
      Budget budget;
      const karel::Run done = run(VerifiedProgram(*version.program), world, budget);
      std::size_t notes = 0;
      for (std::size_t at = 0; (at = version.text.find("note", at)) != std::string::npos; ++at) {
        ++notes;
      }
      return std::tuple(done.result, done.steps, version.dialect, notes);
    };
    const bool is_right =
        there.syntax != style.syntax && behaviour(there) == behaviour(source) && behaviour(back) == behaviour(source);
    return is_right ? std::nullopt : std::optional(source.text + "\n---\n" + there.text + "---\n" + back.text);
  });
}

}  // namespace
}  // namespace jugada::karel
