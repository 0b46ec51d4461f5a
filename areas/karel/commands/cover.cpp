#include <map>

#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_setting/coverage.hpp"
#include "jugada/karel_setting/programs.hpp"
#include "karel_commands.hpp"
#include "karel_options.hpp"
#include "packages.hpp"

namespace jugada::commands {
namespace {

Json coverage_json(const karel::Contestant& program, const karel::Coverage& coverage) {
  using karel::Coverage;
  return {
      {"solution", program.name},
      {"failed_cases", coverage.failed_cases},
      {"lines_missed", coverage.lines_missed},
      {"conditions", json_list(coverage.conditions,
                               [](const Coverage::Condition& condition) {
                                 return Json{{"line", condition.line}, {"never", condition.never ? "true" : "false"}};
                               })},
      {"unused_functions",
       json_list(coverage.unused_functions, [](const Coverage::Function& function) { return Json(function.name); })}};
}

report::Paragraph coverage_in_words(const karel::Contestant& program, const karel::Coverage& coverage) {
  namespace setting = messages::setting_command;
  const bool is_whole = coverage.lines_missed.empty() && coverage.conditions.empty();
  report::Paragraph paragraph{{(is_whole ? setting::all_reached : setting::not_all_reached)(program.name)}};
  if (const std::vector<std::string>& failed = coverage.failed_cases; !failed.empty()) {
    paragraph.lines.insert(paragraph.lines.begin(), setting::runs_fail(failed.size(), program.name, failed.front()));
  }
  const LineIndex lines(program.text);
  std::multimap<std::uint32_t, Message> remarks;
  for (const auto& [line, never, text] : coverage.conditions) {
    remarks.emplace(line, (never ? setting::never_true : setting::never_false)(line, shortened(text)));
  }
  for (const std::uint32_t line : coverage.lines_missed) {
    remarks.emplace(line, setting::never_run(line, shortened(trim(lines.line_text(line - 1)))));
  }
  for (const auto& [line, remark] : remarks) {
    paragraph.lines.push_back(remark);
  }
  for (const auto& [line, name] : coverage.unused_functions) {
    paragraph.lines.push_back(setting::never_called(line, name));
  }
  return paragraph;
}

}  // namespace

Reply karel_cover(Call& call) {
  std::vector<karel::Contestant> programs;
  std::vector<karel::Coverage> coverages;
  const auto work = [&](karel::Judge& judge) {
    programs = compiled_operands(call, judge, 1);
    if (programs.empty()) {
      programs.push_back(required_reference(judge));
    }
    coverages = cover(judge, programs);
  };
  with_judge_of(call, call.operands().front(), work, true);
  std::vector<Json> results;
  report::Document document;
  for (std::size_t who = 0; who < programs.size(); ++who) {
    results.push_back(coverage_json(programs[who], coverages[who]));
    document.add(coverage_in_words(programs[who], coverages[who]));
  }
  return call.reply(
      [&] {
        return json_reply({{"package", call.operands().front()}, {"results", results}});
      },
      [&] { return document; });
}

}  // namespace jugada::commands
