#include "jugada/rebelde/generate.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "contest_package.hpp"
#include "explain_maze.hpp"
#include "host_folder.hpp"
#include "jugada/core/digits.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "jugada/messages/rebelde.hpp"
#include "jugada/messages/rebelde_command.hpp"
#include "maze_json.hpp"
#include "maze_options.hpp"
#include "paths.hpp"
#include "rebelde_commands.hpp"
#include "upload_form.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::rebelde_command;

constexpr std::int32_t kDefaultCases = 20;

Source required(const Call& call, const TextOption& option) {
  if (!call.has(option)) {
    throw InputError(say::needs_option(option.name));
  }
  return call.option_source(option);
}

Int read_between(const Source& option, const Int& least, const Int& most) {
  return option.read([&](std::string_view text) {
    Int value = parse_integer(text);
    if (value < least || value > most) {
      throw InputError(say::out_of_range(least, most), SourceRange::between(0, text.size()));
    }
    return value;
  });
}

std::int32_t read_small(const Source& option, std::int32_t least, std::int32_t most) {
  return static_cast<std::int32_t>(read_between(option, least, most).get_si());
}

std::uint64_t read_seed(const Call& call) {
  const Int seed = read_between(required(call, maze_option::kSeed), 0, (Int(1) << 64) - 1);
  return parse_digits<std::uint64_t>(seed.get_str()).value();
}

rebelde::Recipe parse_size(std::string_view text) {
  const SourceRange whole = SourceRange::between(0, text.size());
  std::size_t cross = std::string_view::npos;
  std::size_t rest = 0;
  for (const std::string_view sign : {"x", "X", "×", "\\times", "*"}) {
    if (cross == std::string_view::npos) {
      cross = text.find(sign);
      rest = cross + sign.size();
    }
  }
  if (cross == std::string_view::npos) {
    throw InputError(say::bad_size(), whole);
  }
  const Int width = parse_integer(text, SourceRange::between(0, cross));
  const Int height = parse_integer(text, SourceRange::between(rest, text.size()));
  if (width < 1 || height < 1 || width * height < 2) {
    throw InputError(say::size_too_small(), whole);
  }
  if (width > rebelde::kLongestSide || height > rebelde::kLongestSide) {
    throw LimitReached(Limit::size, messages::rebelde::too_large(rebelde::kLongestSide));
  }
  return {static_cast<std::int32_t>(width.get_si()), static_cast<std::int32_t>(height.get_si())};
}

rebelde::Recipe read_recipe(const Call& call) {
  rebelde::Recipe recipe = required(call, maze_option::kSize).read(parse_size);
  recipe.exits = read_small(required(call, maze_option::kExits), 1, recipe.width * recipe.height - 1);
  recipe.style = call.choice(maze_option::kStyle).value_or(recipe.style);
  return recipe;
}

Reply generate_maze(Call& call) {
  const rebelde::Recipe recipe = read_recipe(call);
  Random random(read_seed(call));
  rebelde::ContestMaze contest{rebelde::generate_maze(recipe, random)};
  rebelde::Answer answer;
  if (call.has(maze_option::kChanges)) {
    contest.changes =
        read_small(call.option_source(maze_option::kChanges), 0, std::numeric_limits<std::int32_t>::max());
  } else {
    answer.paths = {pick_path(contest.maze, random, call.budget())};
    contest.changes = std::ssize(changes_along(contest.maze, answer.paths.front()));
    verify(contest.maze, contest.changes, contest.maze.exits(), rebelde::Goal::one_exit, answer);
  }
  const MazeQuestion question{contest.maze, std::nullopt, to_int(contest.changes)};
  if (call.wants_json()) {
    JsonObject json = question_json(question);
    json["grid"] = rows_of(contest.maze);
    json["world"] = write_world(world_of(contest));
    if (!answer.paths.empty()) {
      json["path"] = cells_json(answer.paths.front());
    }
    return json_reply(json);
  }
  if (call.value(maze_option::kFormat) == "grid") {
    return {.text = join(rows_of(contest.maze), "\n") + "\n",
            .remarks = answer.paths.empty() ? "" : call.text_of(say::picked_changes(contest.changes)) + "\n"};
  }
  if (call.format() == report::Format::text) {
    return {.text = write_world(world_of(contest))};
  }
  return {.document = explain_puzzle(question)};
}

/// Writing must lose nobody's work, and leave no case of another package among ours.
void refuse_to_mix(Call& call, const std::string& folder, const PackageFiles& files) {
  for (const auto& [path, contents] : files) {
    const std::string file = path_in(folder, path);
    if (call.host().kind_of(file) != FileKind::absent && call.read_bytes(file, contents.size()) != contents) {
      throw InputError(say::folder_in_use(file));
    }
  }
  for (const std::string& name : names_in(call.host(), path_in(folder, "cases"))) {
    if (const std::string path = "cases/" + name; !name.starts_with('.') && !files.contains(path)) {
      throw InputError(say::folder_in_use(path_in(folder, path)));
    }
  }
}

/// The worlds go last. A judge refuses a package that lacks one, so one that is cut short gives nobody a verdict.
void write_package(Call& call, const std::string& folder, const PackageFiles& files) {
  for (const bool is_for_worlds : {false, true}) {
    for (const auto& [path, contents] : files) {
      if ((path.starts_with("cases/") && path.ends_with(".in")) == is_for_worlds) {
        call.make_folder(path_in(folder, karel::folder_of(path)));
        call.write_file(path_in(folder, path), contents);
      }
    }
  }
}

Reply package_json(const std::string& folder, const RebeldePackage& package) {
  const Json cases = json_list(package.cases, [](const PackageCase& entry) {
    return Json{{"name", entry.name},
                {"width", entry.contest.maze.width()},
                {"height", entry.contest.maze.height()},
                {"n", entry.contest.changes},
                {"exits", json_list(entry.valid_exits, cell_json)}};
  });
  return json_reply({{"dir", folder}, {"cases", cases}, {"form", form_json(package.form)}});
}

Reply generate_package(Call& call) {
  const std::string folder = call.value(maze_option::kPackage);
  if (folder.empty()) {
    throw InputError(say::needs_folder());
  }
  const std::uint64_t seed = read_seed(call);
  const std::int32_t count = call.has(maze_option::kCases) ? read_small(call.option_source(maze_option::kCases),
                                                                        rebelde::kFewestCases, rebelde::kMostCases)
                                                           : kDefaultCases;
  const RebeldePackage package =
      make_package(rebelde::contest_cases(seed, count, call.budget()),
                   call.has(maze_option::kSubtasks) ? std::optional(seed) : std::nullopt, call.budget());
  refuse_to_mix(call, folder, package.files);
  write_package(call, folder, package.files);
  if (call.wants_json()) {
    return package_json(folder, package);
  }
  report::Document document = explain_package(folder, package.cases);
  document.add(form_in_words(package.form));
  return {.document = document};
}

}  // namespace

Reply rebelde_generate(Call& call) {
  if (!call.has(maze_option::kPackage)) {
    for (const Option& option : std::array<Option, 2>{maze_option::kCases, maze_option::kSubtasks}) {
      if (call.has(option)) {
        throw InputError(say::cases_need_package(option.name));
      }
    }
    return generate_maze(call);
  }
  for (const Option& option :
       std::array<Option, 4>{maze_option::kSize, maze_option::kExits, maze_option::kStyle, maze_option::kChanges}) {
    call.refuse_together(maze_option::kPackage, option);
  }
  if (call.value(maze_option::kFormat) == "grid") {
    call.refuse_together(maze_option::kPackage, maze_option::kFormat);
  }
  return generate_package(call);
}

}  // namespace jugada::commands
