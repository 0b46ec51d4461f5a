#include <algorithm>
#include <utility>

#include "games/columns.hpp"
#include "games/commands.hpp"
#include "games/game_explain.hpp"
#include "games/game_input.hpp"
#include "games/game_json.hpp"
#include "games/game_wording.hpp"
#include "games/match.hpp"
#include "games/nim_input.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/game_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;
using games::Heap;
using games::Move;
using games::Position;

constexpr int kMostCountersDrawn = 30;
constexpr std::size_t kExamples = 4;

class GameMatch final : public Match {
 public:
  GameMatch(Call& call, games::Rules rules, Position position, games::Resources& resources)
      : Match(call),
        rules_(std::move(rules)),
        position_(std::move(position)),
        play_(play_of(call)),
        solver_(rules_, play_, resources) {
    // A game that the engine cannot play is refused before it starts.
    solver_.outcome(position_);
  }

 private:
  report::Document introduction() override {
    report::Paragraph text{{convention_text(play_)}};
    if (const std::optional<Move> move = some_move()) {
      text.lines.push_back(say::how_to_play(move->heap + 1, typed(move->to), move_text(rules_, position_, *move)));
    }
    return {{text}};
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

  report::Document hint() override { return explain_game(rules_, play_, position_, solver_, call_.budget()); }
  bool is_over() override { return !some_move(); }
  Message ending(bool human_wins) override { return human_wins ? say::you_win() : say::engine_wins(); }
  Made make_engines_move() override { return make(*solver_.best_move(position_), false); }
  Made make_typed_move(std::string_view line) override { return make(read_move(line), true); }

  std::string typed(const Position& heaps) const {
    std::vector<std::string> parts(heaps.size());
    std::ranges::transform(heaps, parts.begin(), [this](const Heap& heap) { return games::heap_text(rules_, heap); });
    return join(parts, " ");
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

  Move parse_move(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos && position_.size() > 1) {
      throw InputError(say::name_the_heap());
    }
    Move move;
    if (colon != std::string_view::npos) {
      const Int number = parse_integer(line.substr(0, colon));
      if (number < 1 || number > to_int(std::ssize(position_))) {
        throw InputError(say::no_such_heap(position_.size(), shortened(number.get_str())));
      }
      move.heap = number.get_ui() - 1;
      line.remove_prefix(colon + 1);
    }
    line = trim(line);
    if (line.starts_with('[') && line.ends_with(']')) {
      line = line.substr(1, line.size() - 2);  // As the engine's moves are shown.
    }
    Budget budget;
    move.to = games::parse_position(rules_, line, budget);
    std::ranges::sort(move.to);
    return move;
  }

  Move read_move(std::string_view line) {
    Move move;
    try {
      move = parse_move(line);
    } catch (const LimitReached& reached) {
      throw InputError(reached.message);  // A slip at the keyboard never ends the game.
    }
    const Heap& heap = position_[move.heap];
    if (solver_.is_option(heap, move.to)) {
      return move;
    }
    const games::Options options = solver_.options(heap, kExamples);
    if (options.list.empty()) {
      throw InputError(say::heap_has_no_move(move.heap + 1));
    }
    std::vector<Message> examples;
    examples.reserve(options.list.size());
    for (const Position& option : options.list) {
      examples.push_back(say::typed_move(move.heap + 1, typed(option)));
    }
    throw InputError(say::not_a_move(position_text(rules_, {heap}), position_text(rules_, move.to)) +
                     (options.is_whole ? say::only_moves : say::example_moves)(any_of(examples)));
  }

  games::Rules rules_;
  Position position_;
  games::Play play_;
  games::Solver solver_;
};

}  // namespace

Reply game_play(Call& call) {
  games::Rules rules = read_rules(call);
  Position position = read_position(call, rules);
  games::Resources resources = read_resources(call);
  return within_limits(resources,
                       [&] { return GameMatch(call, std::move(rules), std::move(position), resources).play(); });
}

}  // namespace jugada::commands
