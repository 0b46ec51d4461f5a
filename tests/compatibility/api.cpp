// A program written against release 0.1. It must build and pass, unchanged, against every later one.

#include <iostream>
#include <jugada/commands/host.hpp>
#include <jugada/commands/memory_host.hpp>
#include <jugada/commands/run.hpp>
#include <jugada/core/budget.hpp>
#include <jugada/core/error.hpp>
#include <jugada/core/int.hpp>
#include <jugada/core/karel_dialect.hpp>
#include <jugada/core/message.hpp>
#include <jugada/core/number.hpp>
#include <jugada/core/random.hpp>
#include <jugada/core/system.hpp>
#include <jugada/core/text.hpp>
#include <jugada/frog/count.hpp>
#include <jugada/frog/frog.hpp>
#include <jugada/frog/gaps.hpp>
#include <jugada/frog/parse.hpp>
#include <jugada/frog/paths.hpp>
#include <jugada/frog/reach.hpp>
#include <jugada/frog/region.hpp>
#include <jugada/games/count.hpp>
#include <jugada/games/nim.hpp>
#include <jugada/games/resources.hpp>
#include <jugada/games/rules.hpp>
#include <jugada/games/sequence.hpp>
#include <jugada/games/solver.hpp>
#include <jugada/karel_judge/check.hpp>
#include <jugada/karel_judge/folder.hpp>
#include <jugada/karel_judge/judge.hpp>
#include <jugada/karel_judge/package.hpp>
#include <jugada/karel_judge/score.hpp>
#include <jugada/karel_judge/zip.hpp>
#include <jugada/karel_lang/bytecode.hpp>
#include <jugada/karel_lang/compile.hpp>
#include <jugada/karel_lang/rewrite.hpp>
#include <jugada/karel_vm/run.hpp>
#include <jugada/karel_vm/timeline.hpp>
#include <jugada/karel_world/legacy.hpp>
#include <jugada/karel_world/result.hpp>
#include <jugada/karel_world/world.hpp>
#include <jugada/karel_world/world_file.hpp>
#include <jugada/karel_world/world_writer.hpp>
#include <jugada/lattice/floor_sum.hpp>
#include <jugada/lattice/lattice.hpp>
#include <jugada/rebelde/count.hpp>
#include <jugada/rebelde/generate.hpp>
#include <jugada/rebelde/maze.hpp>
#include <jugada/rebelde/solve.hpp>
#include <jugada/report/document.hpp>
#include <jugada/report/render.hpp>

namespace {

using namespace jugada;

constexpr const char* kWalk = "class program { program() { while (frontIsClear) move(); } }";
constexpr const char* kWorld = R"(<ejecucion><mundos><mundo nombre="m" ancho="2" alto="4"/></mundos><programas>
    <programa xKarel="1" yKarel="1" direccionKarel="NORTE"><despliega tipo="POSICION"/></programa></programas></ejecucion>)";

void use_core() {
  ensure(parse_integer("2^10-1") == 1023 && decode_text("año").text == "año", "numbers and text");
  try {
    parse_integer("1/2");
    ensure(false, "bad input throws");
  } catch (const InputError& error) {
    ensure(error.range && to_text(error.message, Language::es) != error.what(),
           "an error has a place, in two languages");
  }
  try {
    Budget budget(Budget::Seconds(60), 1 << 20);
    budget.cancel();
    budget.spend();
    ensure(false, "a cancelled budget throws");
  } catch (const LimitReached& limit) {
    ensure(limit.limit == Limit::cancelled, "a limit says which");
  }
}

void use_karel(Budget& budget) {
  const karel::Compilation source = karel::compile(kWalk, {.required = karel::Dialect::classic});
  const karel::VerifiedProgram program = karel::read_bytecode(karel::write_bytecode(*source.program));
  const karel::World world = karel::WorldFile(kWorld).read(karel::Dialect::classic).world;
  const karel::Run run = karel::run(program, world, budget, karel::Tier::fastest);
  ensure(run.result.outcome == karel::Outcome::finished && run.result.world.karel.cell == karel::Cell{1, 4}, "a run");
  ensure(karel::Runner(program).run(world, budget).steps == run.steps, "a runner");
  ensure(karel::read_result(karel::write_result(run.result, karel::Dialect::classic), world).has_value(), "a result");
  ensure(karel::translate(source, karel::Syntax::pascal).starts_with("iniciar-programa"), "a translation");
  ensure(karel::compile(karel::format(source)).errors.empty(), "a layout");

  const karel::ZipFolder folder(
      karel::write_zip({{"cases/a.in", karel::write_world(world)}, {"solutions/solution.kj", kWalk}}));
  const karel::Package package = karel::read_package(folder);
  karel::Judge judge(package, {}, budget);
  const std::vector<karel::Contestant> pupils = {judge.enrol("a.kj", kWalk)};
  const karel::Score score = karel::score_of(package, judge.try_all(pupils).results.front());
  ensure(score.verdict == karel::Verdict::accepted && score.points == 100, "a score");
  ensure(karel::check(folder, {}, budget).is_ok(), "a check");
}

void use_rebelde(Budget& budget) {
  const rebelde::Maze maze = rebelde::parse_grid("04440\n21114\n13111\n14331\n14410");
  const rebelde::Answer answer = rebelde::solve(maze, 2, maze.exits(), rebelde::Goal::every_exit, budget);
  rebelde::verify(maze, 2, maze.exits(), rebelde::Goal::every_exit, answer);
  ensure(answer.undecided.empty() && rebelde::changes_along(maze, answer.paths.front()).size() == 2, "a path");
  ensure(rebelde::count_paths(maze, 2, budget).paths.total >= answer.paths.size(), "a count of paths");
  Random random(1);
  ensure(rebelde::generate_maze({.width = 4, .height = 3, .exits = 2}, random).exits().size() == 2, "a new maze");
}

void use_frog(Budget& budget) {
  const frog::Frog aime{.jumps = frog::parse_jumps("(7,2) (2,7) (-5,-10) (-10,-5)"), .start = {0, 0}};
  ensure(frog::count(aime, frog::parse_region("|x|+|y| <= 100"), budget).points == 1373, "a count");
  ensure(frog::reach(aime, frog::parse_point("(9,9)"), true, budget).steps->size() == 2, "a way");
  ensure(frog::reach(aime, {1, 0}, false, budget).reason.kind == frog::Reason::Kind::congruence, "a reason");
  ensure(lattice::Lattice(aime.jumps, 2, budget).express({5, -5}).has_value(), "a lattice");
  ensure(lattice::floor_sum(4, 2, 1, 0, budget) == 2, "a floor sum");
  const frog::Frog coins{.jumps = frog::parse_jumps("6 9 20"), .start = {0}};
  ensure(frog::gaps(coins, budget).figures->frobenius == 43, "the largest gap");
  ensure(frog::count_paths(coins, {.targets = {.points = {{15}}}}, budget).count == 2, "a count of walks");
}

void use_games(Budget& budget) {
  const std::vector<Int> rows = {1, 2, 3, 4, 5};
  const games::NimAnalysis nim = games::analyze_nim(rows, games::Play::normal, budget);
  ensure(nim.first_player_wins && nim.nim_sum == 1 && nim.winning_moves.size() == 3, "Nim");
  games::Resources resources{budget};
  const games::Rules kayles = games::parse_rules("kayles");
  games::Solver solver(kayles, games::Play::normal, resources);
  const games::Solution solution = solver.solve(games::parse_position(kayles, "5 2", budget), 10);
  ensure(solution.outcome == games::Outcome::win && solution.grundy == 6, "a position");
  ensure(games::tabulate(kayles, games::Play::normal, 200, true, resources).values_period->period == 12, "a period");
  const games::CountQuestion question{.family = games::parse_family(kayles, "0..9")};
  ensure(games::count_positions(kayles, games::Play::normal, question, resources).losing == 1, "losing positions");
}

void use_commands() {
  report::Document document;
  document.say(verbatim("hola"));
  ensure(report::render(document, report::Format::markdown, Language::es) == "hola\n", "a document");
  commands::MemoryHost host;
  ensure(commands::run({"nim", "1", "1", "--json"}, host) == 0 && host.output.starts_with('{'), "a command");
}

}  // namespace

int main() try {
  Budget budget;
  use_core();
  use_karel(budget);
  use_rebelde(budget);
  use_frog(budget);
  use_games(budget);
  use_commands();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
