#include "rule_match.hpp"

#include <algorithm>

#include "game_json.hpp"
#include "game_wording.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/game_command.hpp"
#include "match.hpp"
#include "nim_input.hpp"
#include "rule_explain.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;

bool is_a_few_numbers(const rules::Value& heap) {
  constexpr std::size_t kFew = 4;
  const auto is_number = [](const rules::Value& part) { return part.is(rules::Kind::number); };
  return is_number(heap) ||
         (heap.is(rules::Kind::tuple) && heap.items().size() <= kFew && std::ranges::all_of(heap.items(), is_number));
}

class RuleMatch final : public Match {
 public:
  RuleMatch(Call& call, GameInput& game, const std::vector<rules::Value>& heaps, games::Resources& resources)
      : Match(call),
        game_(game),
        rule_(game.rule()),
        solver_(rule_, play_of(call), heaps, resources),
        situation_(solver_.opening(heaps)),
        moves_(solver_.moves(situation_)),
        // What a move leaves does not tell two scores apart.
        is_numbered_(!std::ranges::all_of(heaps, is_a_few_numbers) || rule_.some_move_sets(rules::kCost) ||
                     std::ranges::any_of(rule_.moves, &rules::Move::goes_again)) {
    // A game that the engine cannot play is refused before it starts.
    solver_.outcome(situation_);
  }

 private:
  report::Document introduction() override {
    const int human = call_.choice(game_option::kFirst) == game_option::Player::engine ? 1 : 0;
    report::Paragraph text{{convention_text(rule_, play_of(call_)), say::you_are(player_text(rule_, human))}};
    if (!moves_.empty()) {
      text.lines.push_back(
          is_numbered_ ? say::how_to_choose()
                       : say::how_to_play(moves_[0].heap + 1, typed(moves_[0]), move_text(situation_, moves_[0])));
    }
    return {{game_.question(
                 call_, (games::has_scores(rule_) ? say::asks_score : say::asks_winner)(heaps_text(situation_.heaps))),
             text}};
  }

  std::function<void()> bookmark() override {
    return [this, situation = situation_, total = total_] {
      situation_ = situation;
      total_ = total;
      moves_ = solver_.moves(situation_);
    };
  }

  report::Document board() override {
    constexpr std::size_t kMostShown = 200;
    report::Listing rows{{say::position_now(heaps_text(situation_.heaps, false))}};
    const bool is_humans_turn =
        (situation_.player == 1) == (call_.choice(game_option::kFirst) == game_option::Player::engine);
    for (std::size_t index = 0; is_numbered_ && is_humans_turn && index < std::min(moves_.size(), kMostShown);
         ++index) {
      rows.lines.push_back(say::numbered_move(index + 1, move_text(situation_, moves_[index])));
    }
    if (is_numbered_ && is_humans_turn && moves_.size() > kMostShown) {
      rows.lines.push_back(say::moves_go_on(moves_.size()));
    }
    return {{rows}};
  }

  report::Document hint() override {
    constexpr std::size_t kMostHints = 10;
    games::RuleSolution solution = solver_.solve(situation_, false);
    if (solution.score && !rule_.goal) {
      // The solver counts from here on, and for the player to move.
      const int sign = situation_.player == rules::kFirstPlayer ? 1 : -1;
      const Rational whole = total_ + sign * solution.score->exact();
      solution.score = rules::Value::number(whole);
      solution.outcome = whole == 0         ? games::Outcome::draw
                         : sign * whole > 0 ? games::Outcome::win
                                            : games::Outcome::loss;
    }
    return {{rule_verdict(rule_, play_of(call_), situation_, solution, kMostHints, true)}};
  }

  bool is_over() override { return moves_.empty(); }

  Ending ending(bool is_humans_turn) override {
    using games::Outcome;
    const int lead = sgn(total_) * (situation_.player == rules::kFirstPlayer ? 1 : -1);
    const Outcome outcome = !games::has_scores(rule_) ? solver_.final_outcome(situation_)
                            : lead > 0                ? Outcome::win
                            : lead < 0                ? Outcome::loss
                                                      : Outcome::draw;
    const std::string_view winner = outcome == Outcome::draw                      ? "draw"
                                    : (outcome == Outcome::win) == is_humans_turn ? "human"
                                                                                  : "engine";
    return {ending_text(rule_, solver_, situation_, total_), rule_.goal ? std::nullopt : std::optional(winner)};
  }

  Made make_engines_move() override { return make(solver_.best_move(situation_), false); }

  /// A slip at the keyboard never ends the game.
  Made make_typed_move(std::string_view line) override {
    constexpr std::size_t kExamples = 4;
    if (const std::optional<std::size_t> index = index_of(line)) {
      return make(games::RuleMove(moves_[*index]), true);
    }
    std::vector<Message> examples;
    for (const games::RuleMove& move : std::span(moves_).first(std::min(moves_.size(), kExamples))) {
      examples.push_back(say::typed_move(move.heap + 1, typed(move)));
    }
    throw InputError(is_numbered_ ? say::choose_a_number(moves_.size())
                                  : say::no_such_move() + say::example_moves(any_of(examples)));
  }

  std::optional<std::size_t> index_of(std::string_view line) try {
    if (is_numbered_) {
      const Int number = parse_integer(line);
      return number >= 1 && number <= exactly(moves_.size()) ? std::optional<std::size_t>(number.get_ui() - 1)
                                                             : std::nullopt;
    }
    const std::size_t colon = line.find(':');
    const Int heap = colon != std::string_view::npos ? parse_integer(line.substr(0, colon))
                                                     : Int(situation_.heaps.size() == 1 ? 1 : 0);
    Budget budget(Budget::Seconds(1));
    RuleInput input(rule_, budget);
    std::vector<rules::Value> to = read_heaps({.text = std::string(line.substr(colon + 1))}, input, budget);
    std::ranges::sort(to);
    const auto found = std::ranges::find_if(
        moves_, [&](const games::RuleMove& move) { return exactly(move.heap + 1) == heap && move.to == to; });
    return found == moves_.end() ? std::nullopt : std::optional<std::size_t>(found - moves_.begin());
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const Refusal&) {
    return std::nullopt;
  } catch (const LimitReached&) {
    return std::nullopt;
  }

  static Message typed(const games::RuleMove& move) {
    return move.to.empty() ? verbatim("[]") : heaps_text(move.to, false);
  }

  Made make(const games::RuleMove& move, bool is_humans) {
    Made made{(is_humans ? say::you_move : say::engine_moves)(move_text(situation_, move)), to_json(move),
              move.written->goes_again};
    total_ += (situation_.player == rules::kFirstPlayer ? 1 : -1) * move.gain.exact();
    situation_ = solver_.after(std::move(situation_), move);
    moves_ = solver_.moves(situation_);
    return made;
  }

  const GameInput& game_;
  const rules::Rule& rule_;
  games::RuleSolver solver_;
  games::Situation situation_;
  std::vector<games::RuleMove> moves_;
  bool is_numbered_;
  Rational total_;  // It is the first player's score less the second's.
};

}  // namespace

Reply play_by_rule(Call& call, GameInput& game, const std::vector<rules::Value>& heaps, games::Resources& resources) {
  return RuleMatch(call, game, heaps, resources).play();
}

}  // namespace jugada::commands
