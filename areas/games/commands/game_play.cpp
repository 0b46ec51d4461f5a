#include <algorithm>
#include <utility>

#include "bit_columns.hpp"
#include "game_argument.hpp"
#include "game_input.hpp"
#include "game_json.hpp"
#include "game_wording.hpp"
#include "games_commands.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/game_command.hpp"
#include "match.hpp"
#include "moves_in_words.hpp"
#include "nim_input.hpp"
#include "rule_match.hpp"
#include "typed_move.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;
using games::Heap;
using games::Move;
using games::Position;

constexpr int kMostCountersDrawn = 30;

class GameMatch final : public Match {
 public:
  GameMatch(Call& call, GameInput& game, Position position, games::Resources& resources)
      : Match(call),
        game_(game),
        patterns_(call, game),
        rules_(*game.of_heaps),
        position_(std::move(position)),
        play_(play_of(call)),
        solver_(rules_, play_, resources) {
    // A game that the engine cannot play is refused before it starts.
    solver_.outcome(position_);
  }

 private:
  report::Document introduction() override {
    report::Paragraph text{moves_in_words(rules_)};
    text.lines.push_back(convention_text(play_));
    if (const std::optional<Move> move = some_move()) {
      text.lines.push_back(
          say::how_to_play(move->heap + 1, typed(rules_, move->to), move_text(rules_, position_, *move)));
    }
    return {{question_text(games::rules_text(rules_, call_.language()), play_,
                           say::asks_winner(position_text(rules_, position_))),
             text}};
  }

  std::function<void()> bookmark() override {
    return [this, position = position_] { position_ = position; };
  }

  report::Document board() override {
    report::Listing rows;
    for (std::size_t index = 0; index < position_.size(); ++index) {
      const Heap& heap = position_[index];
      const bool is_drawn = !rules_.has_tuples() && heap[0] <= kMostCountersDrawn;
      const std::string size = games::heap_text(rules_, heap);
      rows.lines.push_back(say::board_row(row_label(index, position_.size()),
                                          is_drawn ? repeat("● ", heap[0].get_ui()) + "(" + size + ")" : size));
    }
    return {{rows}};
  }

  report::Document hint() override {
    const games::Outcome outcome = solver_.outcome(position_);
    const std::optional<WrittenArgument> found = find_argument(game_, patterns_, {position_}, outcome, call_.budget());
    return hint_from(outcome,
                     found ? *found
                           : write_evidence(games::gather_evidence(rules_, play_, position_, solver_, call_.budget()),
                                            rules_, position_, call_.budget()));
  }
  bool is_over() override { return !some_move(); }
  Ending ending(bool is_humans_turn) override {
    return by_last_move(is_humans_turn, say::you_win(), say::engine_wins());
  }
  Made make_engines_move() override { return make(*solver_.best_move(position_), false); }
  Made make_typed_move(std::string_view line) override {
    Move move = read_move(rules_, position_, solver_, line);
    std::ranges::sort(move.to);
    return make(move, true);
  }

  std::optional<Move> some_move() {
    for (std::size_t heap = 0; heap < position_.size(); ++heap) {
      if (games::Options options = solver_.options(position_[heap], 1); !options.list.empty()) {
        return Move{heap, std::move(options.list.front())};
      }
    }
    return std::nullopt;
  }

  Made make(const Move& move, bool is_humans) {
    Made made{(is_humans ? say::you_move : say::engine_moves)(move_text(rules_, position_, move, false)),
              to_json(rules_, move)};
    position_ = games::after(std::move(position_), move);
    return made;
  }

  const GameInput& game_;
  PatternInput patterns_;
  games::Rules rules_;
  Position position_;
  games::Play play_;
  games::Solver solver_;
};

}  // namespace

Reply game_play(Call& call) {
  return for_each_game(
      call,
      [&](Call& row, GameInput& game) {
        const PositionInput position = read_position(row, game);
        games::Resources resources = read_resources(row);
        return within_limits(game, resources, [&] {
          return position.of_heaps ? GameMatch(row, game, *position.of_heaps, resources).play()
                                   : play_by_rule(row, game, position.values, resources);
        });
      },
      Rows::one);
}

}  // namespace jugada::commands
