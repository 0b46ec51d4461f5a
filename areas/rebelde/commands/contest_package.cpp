#include "contest_package.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "examples.hpp"
#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_vm/run.hpp"
#include "jugada/karel_world/world_file.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "jugada/messages/rebelde_package.hpp"
#include "jugada/rebelde/solve.hpp"
#include "large_cases.hpp"
#include "statement.hpp"

namespace jugada::commands {
namespace {

namespace packaging = messages::rebelde_package;
using karel::Cell;
using rebelde::Mistake;

constexpr std::int32_t kAllPoints = 100;
constexpr std::uint64_t kOutputLimit = 16 << 10;
constexpr Cell kFarCorner{30, 30};  // A world whose maze is away from the origin reaches this cell.
constexpr std::string_view kExactChanges = "si si-es-cero(faltan) entonces ";
constexpr const char* kValidator =
#include "embedded/rebelde_validator.inc"
    ;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  const std::size_t at = text.find(from);
  ensure(at != std::string::npos, "a package's template has the text to replace");
  return text.replace(at, from.size(), to);
}

/// Returns the solution, with another opening comment and with some of its text cut out.
std::string wrong_solution(const Message& comment, std::initializer_list<std::string_view> cuts) {
  const std::string_view solution = kRebeldeProgram;
  std::string text = "{ " + to_text(comment, Language::es) + "\n  " + to_text(comment, Language::en) + " }\n";
  text += solution.substr(solution.find("iniciar-programa"));
  for (const std::string_view cut : cuts) {
    text = replaced(std::move(text), cut, "");
  }
  return text;
}

std::string ignoring_n() {
  return wrong_solution(packaging::ignores_n(), {kExactChanges, "si no si-es-cero(faltan) entonces\n      "});
}

karel::VerifiedProgram compiled(std::string text) {
  return karel::VerifiedProgram(karel::compile(std::move(text), {karel::Dialect::classic}).program.value());
}

bool is_solved(const rebelde::ContestCase& entry, const karel::Result& result) {
  const Cell stop = rebelde::in_maze(result.world.karel.cell, entry.contest.protrusion);
  return result.outcome == karel::Outcome::finished && std::ranges::count(entry.valid_exits, stop) == 1;
}

std::string settings() {
  constexpr int kMilliseconds = 1000;
  constexpr int kBytes = 32 << 20;
  const Json limits = {{"TimeLimit", kMilliseconds},  {"MemoryLimit", kBytes}, {"InputLimit", kBytes},
                       {"OutputLimit", kOutputLimit}, {"ExtraWallTime", 0},    {"OverallWallTimeLimit", 60'000}};
  // omegaUp-deploy needs all these keys. With null it leaves the problem's administrators as they are.
  const Json misc = {{"alias", "rebelde"},        {"visibility", "private"}, {"languages", "karel"},
                     {"email_clarifications", 0}, {"admins", nullptr},       {"admin-groups", nullptr}};
  return Json{{"title", "Rebelde"},
              {"source", to_text(packaging::source(), Language::es)},
              {"limits", limits},
              {"validator", {{"name", "custom"}, {"limits", {{"TimeLimit", kMilliseconds}}}}},
              {"misc", misc}}
             .indented() +
         "\n";
}

class Packer {
 public:
  Packer(std::optional<std::uint64_t> subtasks_seed, Budget& budget)
      : budget_(budget),
        subtasks_seed_(subtasks_seed),
        solution_text_(subtasks_seed ? kRebeldeByDistances : kRebeldeProgram),
        small_points_(subtasks_seed ? kSmallSubtaskPoints : kAllPoints),
        solution_(compiled(solution_text_)) {}

  RebeldePackage pack(const std::vector<rebelde::CaseGroup>& groups) && {
    add_example();
    add_cases(groups);
    if (subtasks_seed_) {
      add_large_cases(*subtasks_seed_);
    }
    add_solutions();
    package_.files["settings.json"] = settings();
    package_.form = {.validator = karel::Comparison::custom, .output_limit = kOutputLimit};
    package_.files["validator.py"] = replaced(kValidator, "{}", "{\n" + validator_table_ + "}");
    return std::move(package_);
  }

 private:
  void add_world(const std::string& folder, const std::string& name, const rebelde::ContestCase& entry) {
    const Cell protrusion = entry.contest.protrusion;
    const karel::World world = world_of(entry.contest, protrusion == rebelde::kStart ? protrusion : kFarCorner);
    const karel::Result result = run(solution_, world, budget_).result;
    ensure(is_solved(entry, result), "the solution stops on a valid exit");
    package_.files[folder + name + ".in"] = write_world(world);
    package_.files[folder + name + ".out"] = write_result(result, karel::Dialect::classic);
    std::vector<std::string> cells;
    for (const Cell exit : entry.valid_exits) {
      const Cell cell = rebelde::in_world(exit, protrusion);
      cells.push_back("(" + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ")");
    }
    validator_table_ += "    \"" + name + "\": [" + join(cells, ", ") + "],\n";
  }

  void add_example() {
    const rebelde::ContestMaze example =
        rebelde::maze_in(karel::WorldFile(kRebeldeWorld).read(karel::Dialect::classic).world);
    const std::vector<Cell> exits = example.maze.exits();
    const rebelde::Answer answer = solve(example.maze, example.changes, exits, rebelde::Goal::every_exit, budget_);
    if (answer.limit) {
      throw LimitReached(*answer.limit);
    }
    verify(example.maze, example.changes, exits, rebelde::Goal::every_exit, answer);
    add_world("examples/", "example", {example, answer.valid_exits()});
    const report::Document document = statement(example, answer, subtasks_seed_.has_value());
    package_.files["statements/es.markdown"] = render(document, report::Format::markdown, Language::es);
    package_.files["statements/en.markdown"] = render(document, report::Format::markdown, Language::en);
  }

  /// omegaUp groups the cases whose names agree up to the first dot.
  void add_cases(const std::vector<rebelde::CaseGroup>& groups) {
    std::int32_t cases_left = std::accumulate(groups.begin(), groups.end(), 0, [](std::int32_t sum, const auto& group) {
      return sum + static_cast<std::int32_t>(group.cases.size());
    });
    std::int32_t points_left = small_points_;
    for (std::size_t index = 0; index < groups.size(); ++index) {
      const std::string number = std::to_string(index + 1);
      char letter = 'a';
      for (const rebelde::ContestCase& entry : groups[index].cases) {
        const std::string name = (number.size() == 1 ? "0" : "") + number + "." + letter++;
        const std::int32_t points = points_left / cases_left--;
        points_left -= points;
        trapped_points_[groups[index].trap] += points;
        add_case(name, entry, points);
      }
    }
  }

  void add_case(const std::string& name, const rebelde::ContestCase& entry, std::int32_t points) {
    add_world("cases/", name, entry);
    package_.files["testplan"] += name + " " + std::to_string(points) + "\n";
    package_.cases.push_back({entry, name, points});
  }

  void add_large_cases(std::uint64_t seed) {
    const std::array others = {compiled(kRebeldeProgram), compiled(ignoring_n())};
    const auto is_telling = [&](const rebelde::ContestCase& entry) {
      const karel::World world = world_of(entry.contest);
      const auto solves = [&](const karel::VerifiedProgram& program) {
        return is_solved(entry, run(program, world, budget_).result);
      };
      return std::ranges::none_of(others, solves) && solves(solution_);
    };
    Random random(seed);
    for (const LargeSubtask& subtask : kLargeSubtasks) {
      char letter = 'a';
      for (const rebelde::ContestCase& entry : large_cases(subtask, random, is_telling, budget_)) {
        add_case("lado" + std::to_string(subtask.side) + "." + letter++, entry, subtask.points / 2);
      }
    }
  }

  void add_solutions() {
    package_.files["solutions/solution.kp"] = solution_text_;
    std::vector<JsonObject> expected;
    expected.push_back({{"filename", "../solutions/solution.kp"}, {"verdict", "AC"}});
    const auto add_wrong = [&](const std::string& path, const std::string& text, std::int32_t lost_points) {
      if (lost_points > 0) {
        package_.files[path] = text;
        const double most = static_cast<double>(kAllPoints - lost_points) / kAllPoints;
        expected.push_back({{"filename", "../" + path}, {"score_range", Json::list({0, most})}});
      }
    };
    add_wrong("solutions/plain-search.kp", kRebeldeProgram, kAllPoints - small_points_);
    add_wrong("solutions/ignores-n.kp", ignoring_n(), kAllPoints);
    add_wrong("solutions/repeats-cells.kp",
              wrong_solution(packaging::repeats_cells(),
                             {"repetir 4 veces deja-zumbador;\n        ", "\n        repetir 4 veces coge-zumbador;"}),
              trapped_points_[Mistake::repeats_cells]);
    add_wrong("solutions/at-most-n.kp", wrong_solution(packaging::at_most_n(), {kExactChanges}),
              trapped_points_[Mistake::takes_fewer_changes]);
    package_.files["tests/tests.json"] = Json{{"solutions", expected}, {"max_score", kAllPoints}}.indented() + "\n";
  }

  Budget& budget_;
  std::optional<std::uint64_t> subtasks_seed_;
  std::string solution_text_;
  std::int32_t small_points_;
  karel::VerifiedProgram solution_;
  RebeldePackage package_;
  std::string validator_table_;
  std::map<Mistake, std::int32_t> trapped_points_;
};

}  // namespace

RebeldePackage make_package(const std::vector<rebelde::CaseGroup>& groups, std::optional<std::uint64_t> subtasks_seed,
                            Budget& budget) {
  return Packer(subtasks_seed, budget).pack(groups);
}

}  // namespace jugada::commands
