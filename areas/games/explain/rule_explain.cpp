#include "rule_explain.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "game_wording.hpp"
#include "jugada/messages/game_command.hpp"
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

void add_replies(report::Document& document, games::RuleSolver& solver, const games::Situation& situation) {
  constexpr std::size_t kMostReplies = 12;
  const std::vector<games::RuleMove> moves = solver.moves(situation);
  report::Paragraph replies{{say::every_move_has_reply()}};
  for (const games::RuleMove& move : std::span(moves).first(std::min(moves.size(), kMostReplies))) {
    const games::Situation left = solver.after(situation, move);
    const bool has_reply = !left.moves_again && !solver.moves(left).empty();
    replies.lines.push_back(
        has_reply ? say::reply(heaps_text(left.heaps), heaps_text(solver.after(left, solver.best_move(left)).heaps))
                  : say::leaves_a_loss(heaps_text(left.heaps)));
  }
  replies.lines.insert(replies.lines.end(), moves.size() > kMostReplies ? 1 : 0, say::more_replies());
  if (!moves.empty()) {
    document.add(replies);
  }
}

void add_sample_game(report::Document& document, const rules::Rule& rule, games::RuleSolver& solver,
                     games::Situation situation) {
  constexpr std::size_t kMostMoves = 40;
  report::Paragraph game{{say::sample_game(heaps_text(situation.heaps))}};
  Rational total;
  while (game.lines.size() <= kMostMoves && !solver.moves(situation).empty()) {
    const games::RuleMove move = solver.best_move(situation);
    game.lines.push_back(
        say::sample_move(game.lines.size(), player_text(rule, situation.player), move_text(situation, move)));
    total += (situation.player == rules::kFirstPlayer ? 1 : -1) * move.gain.exact();
    situation = solver.after(std::move(situation), move);
  }
  game.lines.push_back(solver.moves(situation).empty() ? ending_text(rule, solver, situation, total)
                                                       : say::game_goes_on());
  document.add(game);
}

}  // namespace

report::Paragraph rule_verdict(const rules::Rule& rule, games::Play play, const games::Situation& situation,
                               const games::RuleSolution& solution, std::size_t most_moves) {
  const std::vector<games::RuleMove>& moves = solution.best_moves;
  report::Paragraph text;
  if (solution.score) {
    const Message first = player_text(rule, rules::kFirstPlayer);
    text.lines.push_back(rule.goal ? say::goal_is(brief(*solution.score))
                                   : say::score_is(first, player_text(rule, 1), brief(*solution.score)) +
                                         winner_text(rule, solution.outcome, situation.player));
    text.lines.insert(text.lines.end(), moves.empty() ? 0 : 1, say::best_moves(moves.size()));
  } else {
    text.lines.push_back(convention_text(rule, play));
    if (solution.heap_values) {
      text.lines.push_back(say::position_worth(
          heaps_text(situation.heaps),
          std::accumulate(solution.heap_values->begin(), solution.heap_values->end(), 0U, std::bit_xor<>())));
    }
    const Message how = moves.empty()                  ? Message()
                        : solution.has_every_best_move ? messages::nim_command::winning_moves(moves.size())
                                                       : say::some_winning_moves();
    text.lines.push_back((solution.outcome == games::Outcome::draw
                              ? say::verdict_draw()
                              : winner_text(rule, solution.outcome, situation.player)) +
                         how);
  }
  for (const games::RuleMove& move : std::span(moves).first(std::min(moves.size(), most_moves))) {
    text.lines.push_back(say::item(move_text(situation, move)));
  }
  if (moves.size() > most_moves) {
    text.lines.push_back(say::more_winning_moves(moves.size() - most_moves));
  }
  return text;
}

report::Document explain_rule_game(const rules::Rule& rule, games::RuleSolver& solver,
                                   const games::Situation& situation, const games::RuleSolution& solution) {
  report::Document document;
  document.say(solution.score ? say::by_scores() : say::by_search());
  if (!solution.score && solution.outcome == games::Outcome::loss) {
    add_replies(document, solver, situation);
  }
  add_sample_game(document, rule, solver, situation);
  return document;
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
