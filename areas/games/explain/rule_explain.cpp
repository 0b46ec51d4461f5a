#include "rule_explain.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "game_wording.hpp"
#include "jugada/messages/game_command.hpp"
#include "jugada/messages/game_solutions.hpp"
#include "jugada/messages/nim_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;

Message winner_text(const rules::Rule& rule, games::Outcome outcome, int player) {
  const int winner = outcome == games::Outcome::win ? player : 1 - player;
  return outcome == games::Outcome::draw ? say::ends_in_a_draw()
         : !rule.players.empty()         ? say::player_wins(player_text(rule, winner))
         : winner == rules::kFirstPlayer ? say::first_player_wins()
                                         : say::second_player_wins();
}

}  // namespace

report::Paragraph rule_verdict(const rules::Rule& rule, games::Play play, const games::Situation& situation,
                               const games::RuleSolution& solution, std::size_t most_moves, bool is_your_turn) {
  const std::vector<games::RuleMove>& moves = solution.best_moves;
  const Message winner =
      is_your_turn && solution.outcome != games::Outcome::draw
          ? solution.outcome == games::Outcome::win ? say::you_can_win() : messages::game_solutions::you_lose()
          : winner_text(rule, solution.outcome, situation.player);
  report::Paragraph text;
  if (solution.score) {
    const Message first = player_text(rule, rules::kFirstPlayer);
    text.lines.push_back(rule.goal ? say::goal_is(brief(*solution.score))
                                   : say::score_is(first, player_text(rule, 1), brief(*solution.score)) + winner);
    text.lines.insert(text.lines.end(), moves.empty() ? 0 : 1, say::best_moves(moves.size()));
  } else {
    text.lines.push_back(convention_text(rule, play));
    if (solution.heap_values) {
      text.lines.push_back(say::position_worth(
          heaps_text(situation.heaps),
          std::accumulate(solution.heap_values->begin(), solution.heap_values->end(), 0U, std::bit_xor<>())));
    }
    const Message how =
        moves.empty() ? Message()
        : solution.has_every_best_move
            ? (is_your_turn ? say::your_winning_moves : messages::nim_command::winning_moves)(moves.size())
            : say::some_winning_moves();
    text.lines.push_back((solution.outcome == games::Outcome::draw ? say::verdict_draw() : winner) + how);
  }
  for (const games::RuleMove& move : std::span(moves).first(std::min(moves.size(), most_moves))) {
    text.lines.push_back(say::item(move_text(situation, move)));
  }
  if (moves.size() > most_moves) {
    text.lines.push_back(say::more_winning_moves(moves.size() - most_moves));
  }
  return text;
}

Message ending_text(const rules::Rule& rule, games::RuleSolver& solver, const games::Situation& last,
                    const Rational& total) {
  if (rule.goal) {
    return say::ends_with_goal(brief(*solver.solve(last, false).score));
  }
  if (games::has_scores(rule)) {
    return say::ends_with_score(player_text(rule, 0), player_text(rule, 1), total.get_str()) +
           winner_text(rule, total == 0 ? games::Outcome::draw : games::Outcome::win, total > 0 ? 0 : 1);
  }
  return say::game_ends() + winner_text(rule, solver.final_outcome(last), last.player);
}

}  // namespace jugada::commands
