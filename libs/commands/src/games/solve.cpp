#include "games/commands.hpp"
#include "games/explain.hpp"
#include "games/position.hpp"
#include "json.hpp"

namespace jugada::commands {
namespace {

Json analysis_json(const std::vector<Int>& rows, const games::NimAnalysis& analysis) {
  constexpr auto kReasons = std::to_array<std::string_view>({"nim_sum", "one_big_row", "only_ones"});
  Json answer = {{"first_player_wins", analysis.first_player_wins},
                 {"nim_sum", analysis.nim_sum.get_str()},
                 {"column_sums", analysis.column_sums},
                 {"reason", kReasons.at(static_cast<std::size_t>(analysis.reason))}};
  answer["winning_moves"] = json_list(analysis.winning_moves, [&](const games::NimMove& move) {
    Json::object_t entry;
    entry.reserve(3);
    entry.emplace_back("heap", move.row + 1);
    entry.emplace_back("take", Int(rows[move.row] - move.leave).get_str());
    entry.emplace_back("leave", move.leave.get_str());
    return Json(std::move(entry));
  });
  return answer;
}

}  // namespace

Reply nim_solve(Call& call) {
  const std::vector<Int> rows = read_rows(call);
  const games::Play play = play_of(call);
  const games::NimAnalysis analysis = checked_analysis(rows, play, call.budget());
  const report::Document explanation =
      call.has("--explain") ? explain_nim(rows, play, analysis, call.budget()) : report::Document();
  if (call.wants_json()) {
    Json answer = analysis_json(rows, analysis);
    if (call.has("--explain")) {
      answer["explanation"] = to_json(explanation, call.language());
    }
    return json_reply(answer);
  }
  report::Document document = nim_verdict(rows, play, analysis);
  document.append(explanation);
  return {.document = document};
}

}  // namespace jugada::commands
