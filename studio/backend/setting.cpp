// The page's forms of `shrink`, `stress` and `class`. It has no Python, so no validator or generator runs.

#include <algorithm>

#include "class_board.hpp"
#include "json_reply.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "karel_options.hpp"
#include "packages.hpp"
#include "page_json.hpp"
#include "search_words.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {
namespace {

/// Gives the first world, if there is one, and the document that tells of it.
Reply found_reply(Call& call, const karel::Judge& judge, const karel::SearchReport& report,
                  const report::Document& document) {
  Json world;
  if (!report.found.empty()) {
    const karel::FoundWorld& found = report.found.front();
    // A custom validator may accept other outputs, and a reference that fails has none.
    const bool is_expected =
        !judge.leaves_cases_unjudged() && found.outcomes.expected.outcome == karel::Outcome::finished;
    world = {{"xml", write_world(found.world, report.dialect)},
             {"expected", is_expected ? Json(found.outcomes.expected_text) : Json()}};
  }
  report::Document whole = document;
  for (const karel::Notice& warning : report.warnings) {
    whole.say(warning.message);
  }
  return call.reply([&] { return json_reply({{"world", world}}); }, [&] { return whole; });
}

}  // namespace

Reply studio_shrink(Call& call) {
  karel::ShrinkOptions options{.uses_validator = false};
  if (call.has(karel_option::kCase)) {
    options.case_name = call.value(karel_option::kCase);
  }
  return with_judge(call, [&](karel::Judge& judge) {
    const karel::SearchReport report =
        shrink(judge, std::move(compiled_operands(call, judge, 1).front()), options, call.budget());
    return found_reply(call, judge, report, explain_shrink(report, options.case_name));
  });
}

Reply studio_stress(Call& call) {
  return with_judge(call, [&](karel::Judge& judge) {
    const karel::StressOptions options{.seed = seed_of(call), .uses_validator = false, .uses_generator = false};
    karel::SearchReport report = stress(judge, compiled_operands(call, judge, 1), options, call.budget());
    std::ranges::stable_partition(report.found, [](const karel::FoundWorld& found) {
      return found.outcomes.runs.front().mark.verdict == karel::Verdict::accepted;
    });
    report.found.resize(std::min<std::size_t>(report.found.size(), 1));
    return found_reply(call, judge, report, explain_stress(report));
  });
}

Reply studio_class(Call& call) {
  const ClassBoard board = judge_class(call);
  const auto result_json = [&](const std::optional<karel::PupilResult>& result) {
    return result ? Json{{"path", result->path},
                         {"points", result->score ? Json(karel::rounded_text(result->score->points)) : Json()},
                         {"verdict", result->score ? verdict_json(result->score->verdict, call) : Json()}}
                  : Json();
  };
  const auto row_json = [&](const karel::PupilRow& row) {
    return Json{{"name", row.name},
                {"rank", row.rank},
                {"total", karel::rounded_text(row.total)},
                {"results", json_list(row.results, result_json)}};
  };
  report::Document remarks = board_remarks(board);
  for (const Complaint& warning : board.warnings) {
    remarks.say(warning.heading);
  }
  return call.reply(
      [&] {
        return json_reply(
            {{"problems", board.problems}, {"rows", json_list(board.rows, row_json)}, {"csv", board_in_csv(board)}});
      },
      [&] { return remarks; });
}

}  // namespace jugada::commands
