#include "karel.hpp"

#include <optional>

#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_lang/outline.hpp"
#include "jugada/karel_lang/rewrite.hpp"
#include "jugada/karel_vm/run.hpp"
#include "jugada/karel_world/world_file.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "target.hpp"

namespace jugada::fuzz {
namespace {

using namespace karel;

std::optional<Run> run_on(const VerifiedProgram& program, Tier tier) try {
  const World world{.width = 4,
                    .height = 3,
                    .piles = {{{1, 1}, 2}, {{1, 2}, kInfinite}},
                    .walls = {{{2, 2}, Direction::east}},
                    .karel = {.bag = 3},
                    .limits = {.steps = 300, .depth = 20}};
  Budget budget = small_budget();
  return run(program, world, budget, tier);
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

void check_program(const VerifiedProgram& program) {
  const std::optional<Run> plain = run_on(program, Tier::plain);
  ensure(run_on(program, Tier::fused) == plain, "the fused tier agrees with the plain one");
  ensure(run_on(program, Tier::native) == plain, "the native tier agrees with the plain one");
}

void try_source(std::string_view bytes, Syntax syntax) {
  const Syntax other = syntax == Syntax::pascal ? Syntax::java : Syntax::pascal;
  if (syntax_of(as_text(bytes)) == other) {
    return;
  }
  const Compilation source = compile(std::string(bytes));
  ensure(source.program.has_value() == source.errors.empty(), "there is a program or an error");
  for (const CompileError& error : source.errors) {
    check_place(error.range, source.text);
    check_place(error.fix.value_or(Fix()).range, source.text);
  }
  for (const Diagnostic& warning : source.warnings) {
    check_place(warning.range, source.text);
  }
  for (const Outline& function : outline(source)) {
    check_place(function.whole, source.text);
  }
  if (!source.program) {
    return;
  }
  const VerifiedProgram program = read_bytecode(write_bytecode(*source.program));
  attempt(source.text, [&] {
    const std::string formatted = format(source);
    ensure(format(compile(formatted)) == formatted, "formatting twice is formatting once");
    translate(source, other);
    check_program(program);
  });
}

void check_world(const World& world) {
  const std::string text = write_world(world);
  try {
    ensure(write_world(WorldFile(text).read(Dialect::rekarel).world) == text, "a written world reads back the same");
  } catch (const InputError& error) {
    throw std::logic_error(std::string("a written world is refused: ") + error.what());
  }
}

}  // namespace jugada::fuzz
