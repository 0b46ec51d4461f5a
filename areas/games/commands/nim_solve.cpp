#include <array>

#include "games_commands.hpp"
#include "json_reply.hpp"
#include "nim_explain.hpp"
#include "nim_input.hpp"
#include "written_argument.hpp"

namespace jugada::commands {
namespace {

JsonObject verdict_json(const games::NimAnalysis& analysis) {
  constexpr auto kReasons = std::to_array<std::string_view>({"nim_sum", "one_big_row", "only_ones"});
  return {{"first_player_wins", analysis.first_player_wins},
          {"nim_sum", analysis.nim_sum.get_str()},
          {"column_sums", analysis.column_sums},
          {"reason", kReasons.at(static_cast<std::size_t>(analysis.reason))}};
}

Json moves_json(const std::vector<Int>& rows, const games::NimAnalysis& analysis, Budget& budget) {
  Int taken;
  return written_list(analysis.winning_moves, [&](JsonWriter& out, const games::NimMove& move) {
    budget.spend(bit_length(rows[move.row]));
    taken = rows[move.row] - move.leave;
    out.begin_object().key("heap").value(move.row + 1);
    out.key("take").digits(taken).key("leave").digits(move.leave).end_object();
  });
}

}  // namespace

Reply nim_solve(Call& call) {
  const std::vector<Int> rows = read_rows(call);
  const games::Play play = play_of(call);
  const games::NimAnalysis analysis = games::checked_analysis(rows, play, call.budget());
  report::Explanation explanation;
  if (call.has(common_option::kExplain)) {
    const WrittenArgument argument = write_nim(rows, play, analysis, call.budget());
    const games::Outcome outcome = analysis.first_player_wins ? games::Outcome::win : games::Outcome::loss;
    explanation =
        explanation_of(opening_for({}, outcome, call.has(game_option::kYourTurn)).sentence(argument), argument);
  }
  if (call.wants_json()) {
    JsonObject answer = verdict_json(analysis);
    if (call.has(common_option::kExplain)) {
      add_explanation(answer, explanation, call.language());
    }
    answer["winning_moves"] = moves_json(rows, analysis, call.budget());
    return json_reply(answer);
  }
  report::Document document{{question_text(rows, play)}};
  document.append(nim_board(rows, play));
  call.has(common_option::kExplain) ? document.append(explanation.document())
                                    : add_nim_verdict(document, rows, analysis);
  return {.document = document};
}

}  // namespace jugada::commands
