#include <algorithm>
#include <array>

#include "game_explain.hpp"
#include "game_input.hpp"
#include "game_json.hpp"
#include "game_options.hpp"
#include "game_wording.hpp"
#include "games_commands.hpp"
#include "jugada/messages/game_command.hpp"
#include "jugada/messages/nim_command.hpp"
#include "nim_input.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;
namespace nim = messages::nim_command;
using games::Outcome;
using games::Solution;

constexpr int kDefaultMoves = 100;
constexpr int kMostMoves = 1'000'000;

JsonObject solution_json(const games::Rules& rules, const Solution& solution) {
  constexpr auto kWinners = std::to_array<std::string_view>({"second", "first", "draw"});
  const bool has_values = solution.method == games::Method::values;
  return {{"winner", kWinners.at(static_cast<std::size_t>(solution.outcome))},
          {"first_player_wins", solution.outcome == Outcome::win},
          {"grundy", has_values ? Json(solution.grundy.get_str()) : Json()},
          {"heap_values",
           has_values ? json_list(solution.heap_values, [](const Int& value) { return value.get_str(); }) : Json()},
          {"winning_move_count", solution.move_count ? Json(solution.move_count->get_str()) : Json()},
          {"winning_moves",
           json_list(solution.winning_moves, [&](const games::Move& move) { return to_json(rules, move); })}};
}

report::Document verdict(const games::Rules& rules, games::Play play, const games::Position& position,
                         const Solution& solution) {
  report::Paragraph text{{convention_text(play)}};
  if (solution.method == games::Method::values) {
    text.lines.push_back(say::position_worth(position_text(rules, position), solution.grundy));
  }
  if (solution.outcome != Outcome::win) {
    text.lines.push_back(solution.outcome == Outcome::draw ? say::nobody_wins() : nim::second_wins());
    return {{text}};
  }
  text.lines.push_back(nim::first_wins() + (!solution.move_count        ? say::some_winning_moves()
                                            : *solution.move_count == 0 ? say::no_move_wins()
                                                                        : nim::winning_moves(*solution.move_count)));
  for (const games::Move& move : solution.winning_moves) {
    text.lines.push_back(say::item(move_text(rules, position, move, false)));
  }
  if (const Int rest = solution.move_count.value_or(0) - to_int(std::ssize(solution.winning_moves)); rest > 0) {
    text.lines.push_back(say::more_winning_moves(rest));
  }
  return {{text}};
}

}  // namespace

Reply game_solve(Call& call) {
  const games::Rules rules = read_rules(call);
  const games::Position position = read_position(call, rules);
  const games::Play play = play_of(call);
  const Int wanted = call.number(game_option::kMaxMoves).value_or(kDefaultMoves);
  games::Resources resources = read_resources(call);
  games::Solver solver(rules, play, resources);
  return within_limits(resources, [&]() -> Reply {
    if (wanted > kMostMoves) {
      if (const std::optional<Int> count = solver.solve(position, 0).move_count; count > kMostMoves) {
        throw LimitReached(Limit::size, say::too_many_moves(*count, kMostMoves));
      }
    }
    const Solution solution = solver.solve(position, std::min(wanted, Int(kMostMoves)).get_ui());
    solver.verify(position, solution);
    report::Document explanation;
    if (call.has(common_option::kExplain)) {
      const games::Evidence evidence = games::gather_evidence(rules, play, position, solver, call.budget());
      explanation = explain_game(rules, play, position, evidence, call.budget());
    }
    if (call.wants_json()) {
      JsonObject answer = solution_json(rules, solution);
      if (call.has(common_option::kExplain)) {
        answer["explanation"] = to_json(explanation, call.language());
      }
      return json_reply(answer);
    }
    report::Document document{
        {question_text(rules, play, call.language(), say::asks_winner(position_text(rules, position)))}};
    document.append(verdict(rules, play, position, solution));
    document.append(explanation);
    return {.document = document};
  });
}

}  // namespace jugada::commands
