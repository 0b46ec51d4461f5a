#include <algorithm>

#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_judge/compare.hpp"
#include "jugada/karel_judge/zip.hpp"
#include "karel_input.hpp"
#include "packages.hpp"
#include "page_json.hpp"
#include "page_options.hpp"
#include "run_report.hpp"
#include "standings.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {
namespace {

using karel::Verdict;

constexpr std::size_t kMostDifferencesMarked = 10'000;

Json solution_json(const Standings& standings, std::size_t who, const Call& call) {
  const karel::Contestant& contestant = standings.contestants[who];
  const LineIndex lines(contestant.text);
  std::vector<Json> cases;
  for (const karel::CaseResult& result : standings.judgement.results[who]) {
    const bool has_failed = result.is_judged && result.mark.verdict != Verdict::accepted;
    const karel::Limits limits = standings.limits(who, cases.size());
    cases.push_back({{"verdict", result.is_judged ? verdict_json(result.mark.verdict, call) : Json()},
                     {"reason", has_failed ? call.text_of(reason_for(result, limits, lines)) : ""}});
  }
  const std::optional<LimitReached>& reached = standings.judgement.limits_reached[who];
  Json score;
  if (standings.has_score(who)) {
    const karel::Score whole = standings.score(who);
    const auto group_json = [](const karel::GroupScore& group) {
      return Json{{"points", karel::rounded_text(group.points)}, {"most", karel::rounded_text(group.most)}};
    };
    score = {{"verdict", verdict_json(whole.verdict, call)},
             {"points", karel::rounded_text(whole.points)},
             {"groups", json_list(whole.groups, group_json)}};
  }
  return {{"name", contestant.name},
          {"dialect", name_of(contestant.dialect)},
          {"errors", to_json(standings.source(who).locate(contestant.errors), call.language())},
          {"warnings", to_json(standings.source(who).locate(contestant.warnings), call.language())},
          {"limit", reached ? Json(call.text_of(reached->message)) : Json()},
          {"score", std::move(score)},
          {"cases", cases}};
}

Json difference_json(const karel::Difference& difference, const Call& call) {
  JsonObject object = {{"message", call.text_of(describe(difference))}};
  if (const auto* pile = std::get_if<karel::PileMismatch>(&difference)) {
    object["cells"] = flat_cells({pile->cell});
  } else if (const auto* cell = std::get_if<karel::Mismatch<karel::Cell>>(&difference)) {
    object["cells"] = flat_cells({cell->expected, cell->actual});
  }
  object["is_direction"] = std::holds_alternative<karel::Mismatch<karel::Direction>>(difference);
  object["is_bag"] = std::holds_alternative<karel::Mismatch<karel::Beepers>>(difference);
  return object;
}

/// Only what the result shows is known of the expected world.
Json expected_json(const karel::World& world) {
  const karel::Dumps& shown = world.dumps;
  return {{"piles", flat_piles(world.piles)},
          {"karel", robot_json(world.karel)},
          {"has_position", shown.position},
          {"has_direction", shown.direction},
          {"has_bag", shown.bag}};
}

std::vector<Json> unzip(Call& call, const karel::Folder& zip) {
  std::vector<Json> files;
  std::vector<std::string> paths = {"."};
  std::size_t size = 0;
  for (std::size_t at = 0; at < paths.size(); ++at) {
    const std::string path = paths[at];
    if (zip.has_file(path)) {
      JsonObject file = {{"path", path}};
      try {
        const std::string bytes = zip.read(path);
        size += bytes.size();
        call.write_file(std::to_string(files.size()), bytes);
      } catch (const karel::PackageError& error) {
        file["unreadable"] = call.text_of(error.message);
      }
      files.emplace_back(std::move(file));
    }
    for (const std::string& name : zip.list(path)) {
      if (!name.starts_with('.')) {
        paths.push_back(karel::path_from(path, name));
      }
    }
    // Links can make a small zip list itself without end.
    if (paths.size() > karel::kMostZipEntries || size > Call::kMostInputBytes) {
      throw InputError(messages::studio_command::unzip_too_large(karel::kMostZipEntries, Call::kMostInputBytes >> 20));
    }
  }
  return files;
}

}  // namespace

Reply studio_unzip(Call& call) {
  const std::string& path = call.operands().front();
  try {
    return json_reply({{"files", unzip(call, *open_package(call, path, karel::ZipFolder::Root::top))}});
  } catch (const InputError& error) {
    throw refusal_of(call, path, error);
  }
}

Reply studio_judge(Call& call) {
  return with_judge(call, [&](karel::Judge& judge) {
    const karel::Package& package = judge.package();
    const auto group_json = [](const karel::Group& group) {
      return Json{{"name", group.name}, {"begin", group.begin}, {"end", group.end}};
    };
    JsonObject answer = {{"cases", json_list(package.cases, [](const karel::Case& entry) { return entry.name; })},
                         {"groups", json_list(package.groups, group_json)},
                         {"dialect", name_of(judge.dialect())},
                         {"needs_validator", judge.leaves_cases_unjudged()}};
    std::vector<Json> solutions;
    if (call.operands().size() > 1) {
      const Standings standings = judge_all(call, judge);
      for (std::size_t who = 0; who < standings.contestants.size(); ++who) {
        solutions.push_back(solution_json(standings, who, call));
      }
      answer["csv"] = standings_in_csv(standings).text;
      answer["warnings"] = json_list(standings.judgement.warnings, [&](const karel::Finding& warning) {
        return call.text_of(complaint_of(standings.package_path, warning, true).heading);
      });
    }
    answer["solutions"] = solutions;
    return json_reply(answer);
  });
}

Reply studio_case(Call& call) {
  return with_judge(call, [&](const karel::Judge& judge) {
    const karel::Package& package = judge.package();
    const auto found = std::ranges::find(package.cases, call.operands().back(), &karel::Case::name);
    if (found == package.cases.end()) {
      throw InputError(messages::studio_command::bad_request(shortened(call.operands().back())));
    }
    // A custom validator may accept other outputs, so the stored one is nothing to compare with.
    return json_reply(
        {{"xml", package.folder->read_world(found->world_path())},
         {"expected",
          judge.leaves_cases_unjudged() ? Json() : Json(judge.expected_output(found - package.cases.begin()))}});
  });
}

Reply studio_compare(Call& call) {
  const std::string& path = call.operands().front();
  const std::optional<KarelTask> task = call.has(page_option::kProgram)
                                            ? std::optional(read_task(call, call.value(page_option::kProgram), path))
                                            : std::nullopt;
  const karel::World world = task ? task->world : read_world(call, path, required_dialect(call));
  const karel::Dialect dialect = task ? task->program.program().dialect : karel::Dialect::classic;

  JsonObject answer = {{"expected", nullptr}, {"verdict", nullptr}, {"differences", Json::list()}};
  std::optional<karel::Output> expected;
  if (call.has(page_option::kExpected)) {
    const std::string text(without_byte_order_mark(read_xml(call, call.value(page_option::kExpected)).text));
    expected = {text, karel::read_result(text, world), dialect};
    answer["expected"] = expected->result ? expected_json(expected->result->world) : Json();
  }
  if (task) {
    const karel::Result result = karel::run(task->program, world, call.budget()).result;
    if (result.outcome != karel::Outcome::finished) {
      answer["verdict"] = verdict_json(verdict_of(result.outcome), call);
      answer["ending"] = call.text_of(cause_of(result.outcome, world.limits));
    } else if (expected) {
      const karel::Output actual{write_result(result, dialect), result, dialect};
      const bool is_right = karel::tokens_agree(expected->text, actual.text, {});
      answer["verdict"] = verdict_json(is_right ? Verdict::accepted : Verdict::wrong, call);
      if (!is_right) {
        answer["differences"] = json_list(differences(*expected, actual, {}, kMostDifferencesMarked),
                                          [&](const auto& difference) { return difference_json(difference, call); });
      }
    }
  }
  return json_reply(answer);
}

}  // namespace jugada::commands
