#include "rule_turn.hpp"

#include <algorithm>
#include <sstream>

#include "board_cells.hpp"
#include "game_wording.hpp"
#include "json_reply.hpp"
#include "jugada/core/digits.hpp"
#include "jugada/messages/game_command.hpp"
#include "nim_input.hpp"
#include "page_options.hpp"
#include "position_graph.hpp"
#include "rule_explain.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::studio_command;
using games::Outcome;
using games::RuleMove;

std::string_view outcome_name(Outcome outcome) {
  return std::array{"loss", "win", "draw"}.at(static_cast<std::size_t>(outcome));
}

class RuleTurn {
 public:
  RuleTurn(Call& call, const rules::Rule& rule, const std::vector<rules::Value>& heaps, games::Resources& resources)
      : call_(call),
        rule_(rule),
        solver_(rule, play_of(call), heaps, resources),
        situation_(solver_.opening(heaps)),
        seen_(heaps) {
    look_ahead();
  }

  /// Takes a move as `name_of` writes it, after any `=`.
  void make(std::string_view move) {
    move.remove_prefix(move.starts_with('=') ? 1 : 0);
    const std::optional<std::size_t> index = parse_digits<std::size_t>(move.substr(0, move.find('+')));
    if (!index || *index >= moves_.size() || name_of(*index) != move) {
      throw InputError(messages::game_command::no_such_move());
    }
    const RuleMove& made = moves_[*index];
    made_ = call_.text_of(move_text(situation_, made));
    trail_.append(move).append(" ");
    total_ += sign() * made.gain.exact();
    situation_ = solver_.after(situation_, made);
    look_ahead();
  }

  Json as_json() {
    constexpr std::size_t kMostShown = 2000;
    const BoardCells cells(situation_.heaps, seen_);
    std::vector<Json> options(std::min(moves_.size(), kMostShown));
    for (std::size_t index = 0; index < options.size(); ++index) {
      options[index] = {
          {"move", name_of(index)}, {"text", text_of(moves_[index])}, {"cells", cells.changed_by(moves_[index])}};
    }
    const Outcome outcome = outcome_now();
    JsonObject answer = {
        {"made", made_},   {"position", call_.operands()[1]}, {"trail", trail_}, {"outcome", outcome_name(outcome)},
        {"is_nim", false}, {"heaps", Json::list()},           {"best", nullptr}, {"hints", Json::list()},
        {"table", nullptr}};
    if (!moves_.empty()) {
      const RuleMove best = solver_.best_move(situation_);
      const auto is_best = [&](const RuleMove& move) {
        return move.heap == best.heap && move.to == best.to && move.gain == best.gain && move.written == best.written;
      };
      answer["best"] = {{"move", name_of(std::ranges::find_if(moves_, is_best) - moves_.begin())},
                        {"heap", best.heap},
                        {"text", text_of(best)}};
      std::vector<Message> hints{say::hint_move(move_text(situation_, best))};
      if (!rule_.goal) {
        hints.resize(outcome == Outcome::loss ? 0 : 1);
        hints.insert(hints.begin(), outcome == Outcome::loss  ? say::hint_loses()
                                    : outcome == Outcome::win ? say::hint_wins()
                                                              : say::hint_draws());
      }
      answer["hints"] = json_list(hints, [&](const Message& hint) { return call_.text_of(hint); });
    }
    answer["board"] = {
        {"text", call_.text_of(heaps_text(situation_.heaps))},
        {"cells", cells.as_json(call_.language())},
        {"options", options},
        {"hidden_options", moves_.size() - options.size()},
        {"players", rule_.players},
        {"lead", rule_.some_move_sets(rules::kCost) ? Json(total_.get_str()) : Json()},
        {"has_winner", !rule_.goal},
        {"ending", moves_.empty() ? Json(call_.text_of(ending_text(rule_, solver_, situation_, total_))) : Json()}};
    return answer;
  }

 private:
  int sign() const { return situation_.player == rules::kFirstPlayer ? 1 : -1; }
  std::string name_of(std::size_t index) const {
    return std::to_string(index) + (moves_[index].written->goes_again ? "+" : "");
  }
  std::string text_of(const RuleMove& move) const { return call_.text_of(move_text(situation_, move)); }

  void look_ahead() {
    moves_ = solver_.moves(situation_);
    std::ranges::for_each(moves_,
                          [this](const RuleMove& move) { seen_.insert(seen_.end(), move.to.begin(), move.to.end()); });
  }

  /// The points that were scored before this turn count too.
  Outcome outcome_now() {
    if (!games::has_scores(rule_)) {
      return solver_.outcome(situation_);
    }
    const int lead = rule_.goal ? 0 : sgn(sign() * total_ + solver_.solve(situation_, false).score->exact());
    return lead > 0 ? Outcome::win : lead < 0 ? Outcome::loss : Outcome::draw;
  }

  Call& call_;
  const rules::Rule& rule_;
  games::RuleSolver solver_;
  games::Situation situation_;
  std::vector<rules::Value> seen_;
  std::vector<RuleMove> moves_;
  std::optional<std::string> made_;
  std::string trail_;
  Rational total_;  // It is the first player's score less the second's.
};

Json game_graph(const rules::Rule& rule, const std::vector<rules::Value>& heaps, games::Resources& resources,
                Call& call) {
  games::RuleSolver solver(rule, play_of(call), heaps, resources);
  const auto plainest = [&](games::Situation situation) {
    std::ranges::sort(situation.heaps);
    std::ranges::sort(situation.seen);
    situation.player = rule.players.empty() ? rules::kFirstPlayer : situation.player;
    return situation;
  };
  const auto next = [&](const games::Situation& situation, std::size_t /*depth*/) {
    std::vector<games::Situation> results;
    std::ranges::for_each(solver.moves(situation),
                          [&](const RuleMove& move) { results.push_back(plainest(solver.after(situation, move))); });
    return results;
  };
  return position_graph(std::vector{plainest(solver.opening(heaps))}, next, [&](const games::Situation& situation) {
    const std::string turn = rule.players.empty() ? "" : call.text_of(player_text(rule, situation.player)) + ": ";
    return NodeLook{turn + call.text_of(heaps_text(situation.heaps)),
                    rule.goal ? "plain" : outcome_name(solver.outcome(situation))};
  });
}

}  // namespace

Reply turn_by_rule(Call& call, const GameInput& game, const std::vector<rules::Value>& heaps) {
  games::Resources resources = read_resources(call);
  return within_limits(game, resources, [&] {
    RuleTurn turn(call, game.rule(), heaps, resources);
    std::istringstream moves(call.value(page_option::kTrail) + " " + call.value(page_option::kMove));
    for (std::string move; moves >> move;) {
      turn.make(move);
    }
    return json_reply(turn.as_json());
  });
}

Reply studio_positions(Call& call) {
  return for_each_game(
      call,
      [](Call& row, GameInput& game) {
        const PositionInput position = read_position(row, game);
        games::Resources resources = read_resources(row);
        game.require_rule();
        return within_limits(game, resources, [&] {
          return json_reply({{"graph", game_graph(game.rule(), position.as_values(game), resources, row)}});
        });
      },
      Rows::first);
}

}  // namespace jugada::commands
