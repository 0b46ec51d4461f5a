#include <algorithm>

#include "game_input.hpp"
#include "game_json.hpp"
#include "game_options.hpp"
#include "game_wording.hpp"
#include "jugada/games/nim.hpp"
#include "jugada/messages/studio_command.hpp"
#include "nim_input.hpp"
#include "page_options.hpp"
#include "rule_turn.hpp"
#include "studio_commands.hpp"
#include "typed_move.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::studio_command;
using games::Move;
using games::Outcome;
using games::Position;

constexpr std::size_t kMostHeaps = 200;
constexpr std::size_t kMostOptions = 200;

std::string typed_move(const games::Rules& rules, const Move& move) {
  return std::to_string(move.heap + 1) + ": " + typed(rules, move.to);
}

/// After `=`, the new heaps stay in the order given. Otherwise they are sorted, which the later moves of a game saved
/// by 0.1 count on.
Move given_move(const games::Rules& rules, const Position& position, games::Solver& solver, std::string_view text) {
  const bool keeps_order = text.starts_with('=');
  Move move = read_move(rules, position, solver, text.substr(keeps_order ? 1 : 0));
  if (!keeps_order) {
    std::ranges::sort(move.to);
  }
  return move;
}

Json numbers_json(const games::Heap& heap) {
  return json_list(heap, [](const Int& number) { return number.get_str(); });
}

Json heap_json(const games::Rules& rules, const Position& position, std::size_t index, games::Solver& solver,
               const Call& call) {
  const games::Options options = solver.options(position[index], kMostOptions);
  const auto option_json = [&](const Position& to) {
    return Json{{"move", typed_move(rules, {index, to})},
                {"text", call.text_of(position_text(rules, to))},
                {"to", json_list(to, numbers_json)}};
  };
  // A number that has a default, such as the most that Fibonacci Nim lets one take, is no pile of counters.
  const std::size_t piles =
      rules.most_numbers == games::Rules::kAnyLength ? position[index].size() : rules.least_numbers;
  return {{"numbers", numbers_json(position[index])},
          {"piles", piles},
          {"is_chomp", rules.name == "chomp"},
          {"options", json_list(options.list, option_json)},
          {"has_more", !options.is_whole}};
}

/// Says who wins, in which heap, and by which move.
std::vector<Message> hints_for(const games::Rules& rules, const Position& position, Outcome outcome, const Move& best) {
  if (outcome == Outcome::loss) {
    return {say::hint_loses()};
  }
  const bool wins = outcome == Outcome::win;
  std::vector<Message> hints{wins ? say::hint_wins() : say::hint_draws()};
  if (position.size() > 1) {
    hints.push_back(say::hint_heap(best.heap + 1));
  }
  hints.push_back(say::hint_move(move_text(rules, position, best)));
  return hints;
}

/// Returns the numbers whose binary columns decide the game, if there are such: Nim's rows, or else the Grundy values.
Json binary_json(const std::vector<Int>& values, const Message& note, Call& call) {
  const games::NimAnalysis analysis = games::checked_analysis(values, games::Play::normal, call.budget());
  const auto row_json = [&](const Int& value) {
    std::string bits = value.get_str(2);
    bits.insert(0, std::max(analysis.column_sums.size(), bits.size()) - bits.size(), '0');
    return Json{{"value", value.get_str()}, {"bits", bits}};
  };
  const auto column_json = [](std::size_t sum) { return Json{{"sum", sum}, {"is_odd", sum % 2 == 1}}; };
  return {{"rows", json_list(values, row_json)},
          {"columns",
           json_list(analysis.column_sums.empty() ? std::vector<std::size_t>{0} : analysis.column_sums, column_json)},
          {"note", call.text_of(note)}};
}

Json table_json(const games::Rules& rules, const Position& position, const games::Solution& solution, Call& call) {
  if (!rules.is_nim()) {
    return solution.method == games::Method::values ? binary_json(solution.heap_values, say::table_of_values(), call)
                                                    : Json();
  }
  return binary_json(games::rows_of(position),
                     call.has(game_option::kMisere) ? say::table_of_misere() : say::table_of_nim(), call);
}

Reply turn_of_heaps(Call& call, const GameInput& game, Position position) {
  const games::Rules& rules = *game.of_heaps;
  if (position.size() > kMostHeaps) {
    throw LimitReached(Limit::size, say::too_many_heaps(kMostHeaps));
  }
  games::Resources resources = read_resources(call);
  games::Solver solver(rules, play_of(call), resources);
  return within_limits(game, resources, [&] {
    JsonObject answer = {{"made", nullptr}, {"heaps", Json::list()}, {"best", nullptr}, {"hints", Json::list()}};
    if (call.has(page_option::kMove)) {
      const Move move = given_move(rules, position, solver, call.value(page_option::kMove));
      answer["made"] = call.text_of(move_text(rules, position, move));
      position = games::after(std::move(position), move);
    }
    const games::Solution solution = solver.solve(position, 1);
    solver.verify(position, solution);
    answer["position"] = typed(rules, position);
    answer["outcome"] = std::array{"loss", "win", "draw"}.at(static_cast<std::size_t>(solution.outcome));
    answer["is_nim"] = rules.is_nim();
    std::vector<Json> heaps(position.size());
    for (std::size_t heap = 0; heap < position.size(); ++heap) {
      heaps[heap] = heap_json(rules, position, heap, solver, call);
    }
    answer["heaps"] = heaps;
    if (const std::optional<Move> best = solver.best_move(position)) {
      answer["best"] = {{"move", typed_move(rules, *best)},
                        {"heap", best->heap},
                        {"text", call.text_of(move_text(rules, position, *best))}};
      answer["hints"] = json_list(hints_for(rules, position, solution.outcome, *best),
                                  [&](const Message& hint) { return call.text_of(hint); });
    }
    answer["table"] = position.empty() ? Json() : table_json(rules, position, solution, call);
    return json_reply(answer);
  });
}

}  // namespace

Reply studio_turn(Call& call) {
  return for_each_game(
      call,
      [](Call& row, GameInput& game) {
        const PositionInput position = read_position(row, game);
        return position.of_heaps ? turn_of_heaps(row, game, *position.of_heaps)
                                 : turn_by_rule(row, game, position.values);
      },
      Rows::one);
}

}  // namespace jugada::commands
