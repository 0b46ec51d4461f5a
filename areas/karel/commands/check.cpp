#include "jugada/karel_judge/check.hpp"

#include <algorithm>
#include <set>

#include "host_folder.hpp"
#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/cli.hpp"
#include "jugada/messages/judge_command.hpp"
#include "karel_commands.hpp"
#include "karel_options.hpp"
#include "packages.hpp"
#include "paths.hpp"

namespace jugada::commands {
namespace {

namespace judging = messages::judge_command;

constexpr int kStrictFailure = 1;

struct Checked {
  std::string path;
  karel::Report report;
};

/// Adds the Karel packages under `path`. `seen` keeps a symbolic link from leading anywhere twice.
void search(Call& call, const std::string& path, std::set<std::string>& seen, std::vector<std::string>& found) {
  if (call.host().kind_of(path) != FileKind::folder || !seen.insert(call.host().full_path(path)).second) {
    return;
  }
  call.budget().spend();
  if (karel::is_karel_package(HostFolder(call, path))) {
    found.push_back(path);
    return;
  }
  for (const std::string& name : names_in(call.host(), path)) {
    if (!name.starts_with('.') && name != "__MACOSX") {
      search(call, path_in(path, name), seen, found);
    }
  }
}

std::vector<std::string> packages_named(Call& call) {
  std::vector<std::string> packages;
  for (const std::string& path : call.operands()) {
    const std::size_t before = packages.size();
    if (call.host().kind_of(path) == FileKind::file ||
        call.host().kind_of(path_in(path, "cases")) == FileKind::folder) {
      try {
        if (open_package(call, path)->kind_of("cases") == FileKind::folder) {
          packages.push_back(path);
        }
      } catch (const InputError& error) {
        if (!to_lower(path).ends_with(".zip")) {
          throw refusal_of(call, path, error);
        }
        packages.push_back(path);  // The package is damaged, which is a finding.
      }
    } else {
      std::set<std::string> seen;
      search(call, path, seen, packages);
    }
    if (packages.size() == before) {
      throw InputError(call.host().kind_of(path) == FileKind::absent
                           ? messages::cli::cannot_read(path, messages::cli::file_missing())
                           : judging::no_package(path));
    }
  }
  return packages;
}

Json solution_json(const karel::CheckedSolution& solution) {
  const karel::TestedSolution& stated = solution.expected;
  JsonObject expected;
  if (stated.verdict) {
    expected["verdict"] = name_of(*stated.verdict);
  }
  if (stated.score_range) {
    expected["score_range"] = *stated.score_range;
  }
  if (stated.points) {
    expected["score"] = *stated.points;
  }
  return {{"solution", stated.path},
          {"expected", expected},
          {"verdict", solution.score ? Json(name_of(solution.score->verdict)) : Json()},
          {"score", solution.score ? Json(to_number(solution.score->points)) : Json()},
          {"agrees", solution.score ? Json(solution.agrees) : Json()}};
}

Json package_json(const Call& call, const Checked& package) {
  const karel::Report& report = package.report;
  return {{"package", package.path},
          {"ok", report.is_ok()},
          {"solutions", json_list(report.solutions, solution_json)},
          {"inputs",
           report.inputs ? Json{{"checked", report.inputs->checked}, {"rejected", report.inputs->rejected}} : Json()},
          {"findings", json_list(report.findings, [&](const karel::Finding& finding) {
             return Json{{"level", is_error(finding.defect) ? "error" : "warning"},
                         {"code", name_of(finding.defect)},
                         {"file", finding.file.empty() ? Json() : Json(finding.file)},
                         {"cases", finding.cases},
                         {"message", call.text_of(finding.message)}};
           })}};
}

report::Paragraph account_of(const Checked& package) {
  const karel::Report& report = package.report;
  report::Paragraph account{
      {report.is_ok() ? judging::package_ok(package.path) : judging::package_failed(package.path)}};
  if (const auto agreeing = std::ranges::count(report.solutions, true, &karel::CheckedSolution::agrees);
      !report.solutions.empty()) {
    account.lines.front() = account.lines.front() + judging::solutions_agree(agreeing, report.solutions.size());
  }
  if (const auto& inputs = report.inputs) {
    account.lines.front() =
        account.lines.front() + judging::inputs_valid(inputs->checked - inputs->rejected.size(), inputs->checked);
  }
  for (const karel::Finding& finding : report.findings) {
    const Message text =
        finding.file.empty() ? finding.message : messages::cli::in_source(finding.file, finding.message);
    account.lines.push_back(is_error(finding.defect) ? judging::error_found(text, name_of(finding.defect))
                                                     : judging::warning_found(text, name_of(finding.defect)));
  }
  return account;
}

}  // namespace

Reply karel_check(Call& call) {
  const karel::JudgeOptions options = judge_options(call);
  std::vector<Checked> packages;
  for (const std::string& path : packages_named(call)) {
    try {
      packages.push_back({path, karel::check(*open_package(call, path), options, call.budget())});
    } catch (const InputError& error) {
      packages.push_back({path, {.findings = {karel::bad_package(error)}}});
    }
  }
  const std::size_t passed = std::ranges::count(packages, true, [](const Checked& one) { return one.report.is_ok(); });
  const std::size_t failed = packages.size() - passed;
  const int exit = failed > 0 && call.has(karel_option::kStrict) ? kStrictFailure : 0;
  if (call.wants_json()) {
    return json_reply({{"ok", failed == 0},
                       {"passed", passed},
                       {"failed", failed},
                       {"packages", json_list(packages, [&](const Checked& one) { return package_json(call, one); })}},
                      exit);
  }
  report::Document document;
  for (const Checked& package : packages) {
    document.add(account_of(package));
  }
  if (packages.size() > 1) {
    document.say(judging::packages_passed(passed, packages.size()));
  }
  return {.document = document, .exit = exit};
}

}  // namespace jugada::commands
