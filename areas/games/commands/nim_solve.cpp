#include <array>
#include <charconv>

#include "games_commands.hpp"
#include "json.hpp"
#include "nim_explain.hpp"
#include "nim_input.hpp"

namespace jugada::commands {
namespace {

Json verdict_json(const games::NimAnalysis& analysis) {
  constexpr auto kReasons = std::to_array<std::string_view>({"nim_sum", "one_big_row", "only_ones"});
  return {{"first_player_wins", analysis.first_player_wins},
          {"nim_sum", analysis.nim_sum.get_str()},
          {"column_sums", analysis.column_sums},
          {"reason", kReasons.at(static_cast<std::size_t>(analysis.reason))}};
}

void append_number(std::string& text, std::uint64_t number) {
  std::array<char, 20> digits{};
  text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

void append_number(std::string& text, const Int& number) {
  if (number.fits_ulong_p()) {
    append_number(text, std::uint64_t{number.get_ui()});
  } else {
    text += number.get_str();
  }
}

/// Adds the last key to a written object. For half a million moves, a tree of JSON values takes longer than all else.
void append_moves(std::string& object, const std::vector<Int>& rows, const games::NimAnalysis& analysis,
                  Budget& budget) {
  object.erase(object.rfind('}')).append(R"(,"winning_moves":[)");
  constexpr std::size_t kUsualMove = 80;
  object.reserve(object.size() + kUsualMove * (analysis.winning_moves.size() + 1));
  Int taken;
  for (const games::NimMove& move : analysis.winning_moves) {
    budget.spend(bit_length(rows[move.row]));
    taken = rows[move.row] - move.leave;
    append_number(object.append(object.ends_with('[') ? R"({"heap":)" : R"(,{"heap":)"), std::uint64_t{move.row + 1});
    append_number(object.append(R"(,"take":")"), taken);
    append_number(object.append(R"(","leave":")"), move.leave);
    object.append(R"("})");
  }
  object.append("]}\n");
}

}  // namespace

Reply nim_solve(Call& call) {
  const std::vector<Int> rows = read_rows(call);
  const games::Play play = play_of(call);
  const games::NimAnalysis analysis = checked_analysis(rows, play, call.budget());
  const report::Document explanation =
      call.has(common_option::kExplain) ? explain_nim(rows, play, analysis, call.budget()) : report::Document();
  if (call.wants_json()) {
    Json answer = verdict_json(analysis);
    if (call.has(common_option::kExplain)) {
      answer["explanation"] = to_json(explanation, call.language());
    }
    Reply reply = json_reply(answer);
    append_moves(reply.text, rows, analysis, call.budget());
    return reply;
  }
  report::Document document{{question_text(rows, play)}};
  document.append(nim_verdict(rows, play, analysis));
  document.append(explanation);
  return {.document = document};
}

}  // namespace jugada::commands
