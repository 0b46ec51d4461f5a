#include "jugada/karel_setting/search.hpp"

#include <gmock/gmock.h>

#include "edits.hpp"
#include "jugada/core/random.hpp"
#include "jugada/karel_vm/run.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "packages.hpp"
#include "random_karel.hpp"
#include "specimens.hpp"

namespace jugada::karel {
namespace {

using Files = std::map<std::string, std::string>;

/// Judges with the plain tier alone. Returns nothing unless the reference ends normally.
std::optional<Verdict> plain_verdict(const Contestant& reference, const Contestant& solution, const World& world,
                                     const Shape& shape) {
  Budget budget;
  const Result expected = run(*reference.program, world, budget, Tier::plain).result;
  const Result actual = run(*solution.program, world, budget, Tier::plain).result;
  if (expected.outcome != Outcome::finished || !shape.fits_result(world, expected)) {
    return std::nullopt;
  }
  if (actual.outcome != Outcome::finished) {
    return verdict_of(actual.outcome);
  }
  const bool is_same = write_result(expected, Dialect::classic) == write_result(actual, Dialect::classic);
  return is_same ? Verdict::accepted : Verdict::wrong;
}

/// Returns every world that lacks one line, pile or wall, or has one pile at 1, 2, 3 or one less.
std::vector<World> single_edits(const World& world, const Shape& shape) {
  std::vector<World> edits;
  for (const Axis axis : kAxes) {
    for (std::int32_t line = 1; line <= world.*side_on(axis) && world.*side_on(axis) > 1; ++line) {
      delete_band(edits.emplace_back(world), {axis, line, 1}, shape.is_fixed(axis));
    }
  }
  for (const auto& [cell, count] : world.piles) {
    for (const Beepers lower : {0U, 1U, 2U, 3U, count - 1}) {
      set_pile(edits.emplace_back(world), cell, lower);
    }
  }
  for (const Wall wall : world.walls) {
    toggle_wall(edits.emplace_back(world), wall);
  }
  return edits;
}

World random_case(Random& random, bool is_fixed, bool has_walls) {
  World world{.width = is_fixed ? 8 : random.between(1, 8), .height = is_fixed ? 8 : random.between(1, 8)};
  const auto any_cell = [&] { return Cell{random.between(1, world.width), random.between(1, world.height)}; };
  for (int piles = random.between(0, 20); piles > 0; --piles) {
    world.piles.push_back({any_cell(), static_cast<Beepers>(random.between(1, 9))});
  }
  for (int walls = has_walls ? random.between(0, 12) : 0; walls > 0; --walls) {
    world.walls.push_back({any_cell(), kDirections.at(random.between(0, 3))});
  }
  world.karel = {is_fixed ? Cell() : any_cell(), Direction::east, 4};
  world.dumps = {.all_piles = true, .position = true};
  world.limits.steps = 2000;
  world.normalize();
  return world;
}

TEST(Shrink, GivesAWorldThatStillFailsKeepsTheShapeAndIsMinimal) {
  const std::string reference_text =
      java_program("iterate (3) { while (frontIsClear) { while (nextToABeeper) pickbeeper(); move(); } turnleft(); }");
  int shrunk = 0;
  check_on_tapes(120, [&](Tape& tape) -> std::optional<std::string> {
    Random random(tape.below(256));
    const bool is_fixed = tape.one_in(3);
    const bool has_walls = tape.one_in(2);
    Files files = {{"solutions/solution.kj", reference_text}};
    for (int index = 0; index < 8; ++index) {
      files["cases/" + std::to_string(index) + ".in"] = write_world(random_case(random, is_fixed, has_walls));
    }
    std::string flawed = reference_text;
    const auto [right, wrong] =
        tape.among<std::pair<std::string, std::string>>({{"while (nextToABeeper)", "iterate (4) if (nextToABeeper)"},
                                                         {"(3)", "(2)"},
                                                         {"while (nextToABeeper)", ""},
                                                         {"move();", "if (leftIsClear) move();"}});
    flawed.replace(flawed.find(right), right.size(), wrong);
    flawed = tape.one_in(3) ? random_source(tape, {}) : flawed;

    const FolderOfStrings folder(files);
    const Package package = read_package(folder);
    Budget budget;
    Judge judge(package, {}, budget);
    const Contestant solution = judge.enrol("try", flawed);
    const SearchReport report = shrink(judge, solution, {}, budget);
    const std::vector<Specimen> cases = read_specimens(judge);
    const Shape shape(cases, budget);
    const auto verdict_on = [&](const World& world) {
      return plain_verdict(*judge.reference(), solution, world, shape);
    };
    if (report.found.empty()) {
      const bool passes =
          std::ranges::all_of(cases, [&](const Specimen& one) { return verdict_on(one.world) == Verdict::accepted; });
      return passes ? std::nullopt : std::optional("no world for " + flawed);
    }
    const FoundWorld& found = report.found.front();
    const auto start = std::ranges::find(cases, found.case_name, &Specimen::name);
    const std::optional<Verdict> verdict = verdict_on(start->world);
    const auto would_do = [&](const World& world) {
      return shape.fits(world, Reach::near) && verdict_on(world) == verdict;
    };
    const std::string shown = flawed + "\n" + write_text_world({found.world}, Language::en);
    if (verdict == Verdict::accepted || !would_do(found.world) || !found.is_minimal) {
      return shown;
    }
    for (World edited : single_edits(found.world, shape)) {
      if (shape.recomputed().apply(edited, start - cases.begin()) && size_of(edited) < size_of(found.world) &&
          would_do(edited)) {
        return shown + "has the smaller\n" + write_text_world({edited}, Language::en);
      }
    }
    shrunk += size_of(found.world) < start->size ? 1 : 0;
    return std::nullopt;
  });
  EXPECT_GT(shrunk, 60);
}

/// Karel has to stop on the last pile of row 1, in a world of 100 by 100. The reference steps past it, and back.
Files last_pile_problem() {
  Files files = {
      {"solutions/solution.kj", java_program("while (nextToABeeper) move(); turnleft(); turnleft(); move();")}};
  Random random(7);
  for (const int piles : {4, 5, 9, 30, 99}) {
    std::string& text = files["cases/" + std::to_string(piles) + ".mundo"] = "size: 100 100\nshow: position\n>";
    for (int pile = 0; pile < piles; ++pile) {
      text += std::to_string(random.between(1, 50)) + " ";
    }
  }
  return files;
}

TEST(Stress, BreaksAReferenceAtTheWallAndTriesOnlyWorldsOfTheShape) {
  const FolderOfStrings folder(last_pile_problem());
  const Package package = read_package(folder);
  Budget budget;
  Judge judge(package, {}, budget);
  const Shape shape(read_specimens(judge), budget);
  const Contestant careful =
      judge.enrol("careful", java_program("while (nextToABeeper && frontIsClear) move();"
                                          "if (notNextToABeeper) { turnleft(); turnleft(); move(); }"));
  std::set<std::string> tried;
  const auto watch = [&](const World& world) {
    EXPECT_TRUE(shape.fits(world, Reach::far));
    EXPECT_TRUE(tried.insert(write_world(world)).second);
  };
  const SearchReport report = stress(judge, {careful}, {.worlds = 500, .watch = watch}, budget);
  EXPECT_EQ(tried.size(), 500);
  EXPECT_EQ(report.worlds, 500);
  ASSERT_EQ(report.found.size(), 1);
  const FoundWorld& found = report.found.front();
  EXPECT_EQ(size_of(found.world), (WorldSize{100, 10'000, 100, 100}));
  EXPECT_EQ(found.outcomes.runs[0].mark.verdict, Verdict::runtime_error);
  EXPECT_EQ(found.outcomes.runs[1].mark.verdict, Verdict::accepted);
  EXPECT_EQ(name_of(found.beyond.at(0).property, report.layout), "piles");
  EXPECT_EQ(found.beyond[0].seen.high, 99);

  std::set<std::string> first = std::exchange(tried, {});
  stress(judge, {careful}, {.worlds = 500, .watch = watch}, budget);
  EXPECT_EQ(tried, first);
  tried.clear();
  stress(judge, {careful}, {.worlds = 500, .seed = 2, .watch = watch}, budget);
  EXPECT_NE(tried, first);
}

}  // namespace
}  // namespace jugada::karel
