#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include "game_argument.hpp"
#include "game_input.hpp"
#include "game_json.hpp"
#include "game_options.hpp"
#include "game_wording.hpp"
#include "games_commands.hpp"
#include "jugada/core/attempt.hpp"
#include "jugada/messages/game_command.hpp"
#include "jugada/messages/nim_command.hpp"
#include "nim_input.hpp"
#include "pattern_report.hpp"
#include "rule_explain.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;
namespace nim = messages::nim_command;
using games::Outcome;
using games::Solution;

constexpr int kDefaultMoves = 100;
constexpr int kMostMoves = 1'000'000;
constexpr auto kWinners = std::to_array<std::string_view>({"second", "first", "draw"});

JsonObject solution_json(const games::Rules& rules, const Solution& solution) {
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

JsonObject solution_json(const rules::Rule& rule, const games::RuleSolution& solution, std::size_t most_moves) {
  const Json moves = json_list(std::span(solution.best_moves).first(std::min(most_moves, solution.best_moves.size())),
                               [](const games::RuleMove& move) { return to_json(move); });
  const std::vector<std::uint32_t> values = solution.heap_values.value_or(std::vector<std::uint32_t>());
  JsonObject json = {
      {"winner", rule.goal ? Json() : Json(kWinners.at(static_cast<std::size_t>(solution.outcome)))},
      {"first_player_wins", rule.goal ? Json() : Json(solution.outcome == Outcome::win)},
      {"grundy", values.empty()
                     ? Json()
                     : Json(std::to_string(std::accumulate(values.begin(), values.end(), 0U, std::bit_xor<>())))},
      {"heap_values",
       values.empty() ? Json() : json_list(values, [](std::uint32_t value) { return std::to_string(value); })},
      {"winning_move_count",
       solution.score || !solution.has_every_best_move ? Json() : Json(std::to_string(solution.best_moves.size()))},
      {"winning_moves", solution.score ? Json() : moves}};
  if (solution.score) {
    json["score"] = to_json(*solution.score);
    json["best_moves"] = moves;
  }
  return json;
}

/// Holds an answer, whichever solver gave it.
struct Solved {
  Outcome outcome = Outcome::loss;
  JsonObject json;
  Message position;
  report::Document verdict;
  std::optional<WrittenArgument> computation;  // It is shown if no better argument is found.
  std::optional<rules::Value> score;
  std::optional<std::uint64_t> length;
  std::optional<games::IdleMove> idle_move;
};

Solved solve_heaps(Call& call, const games::Rules& rules, const games::Position& position, const Int& wanted,
                   games::Resources& resources) {
  const games::Play play = play_of(call);
  games::Solver solver(rules, play, resources);
  if (wanted > kMostMoves) {
    if (const std::optional<Int> count = solver.solve(position, 0).move_count; count > kMostMoves) {
      throw LimitReached(Limit::size, say::too_many_moves(*count, kMostMoves));
    }
  }
  const Solution solution = solver.solve(position, std::min(wanted, Int(kMostMoves)).get_ui());
  solver.verify(position, solution);
  Solved solved{solution.outcome};
  if (call.wants_json() || call.is_for_page()) {
    solved.json = solution_json(rules, solution);
  }
  if (!call.wants_json()) {
    solved.position = position_text(rules, position);
    solved.verdict = verdict(rules, play, position, solution);
  }
  if (call.has(common_option::kExplain)) {
    const games::Evidence evidence = games::gather_evidence(rules, play, position, solver, resources.budget);
    solved.computation = write_evidence(evidence, rules, position, resources.budget);
  }
  return solved;
}

Solved solve_by_rule(Call& call, const rules::Rule& rule, const std::vector<rules::Value>& heaps, const Int& wanted,
                     games::Resources& resources) {
  const std::size_t most_moves = std::min(wanted, Int(kMostMoves)).get_ui();
  games::RuleSolver solver(rule, play_of(call), heaps, resources);
  const games::Situation situation = solver.opening(heaps);
  const games::RuleSolution solution = solver.solve(situation, call.has(game_option::kLength));
  return {
      solution.outcome,
      solution_json(rule, solution, most_moves),
      heaps_text(heaps),
      {{rule_verdict(rule, play_of(call), situation, solution, most_moves)}},
      call.has(common_option::kExplain) ? std::optional(write_search(rule, solver, situation, solution)) : std::nullopt,
      solution.score,
      solution.length,
      solution.outcome == Outcome::draw ? solver.idle_move() : std::nullopt};
}

Solved solve_by_search(Call& call, const GameInput& game, const PositionInput& position, games::Resources& resources) {
  const Int wanted = call.number(game_option::kMaxMoves).value_or(kDefaultMoves);
  if (!position.of_heaps) {
    return solve_by_rule(call, game.rule(), position.values, wanted, resources);
  }
  Solved solved = solve_heaps(call, *game.of_heaps, *position.of_heaps, wanted, resources);
  const auto search = [&](games::Resources& allowed, auto ask) {
    game.require_rule();
    const std::vector<rules::Value> heaps = position.as_values(game);
    games::RuleSolver solver(game.rule(), play_of(call), heaps, allowed);
    return ask(solver, solver.opening(heaps));
  };
  if (solved.outcome == Outcome::draw) {
    solved.idle_move = idle_move_of(game, resources, [&](games::Resources& few) {
      return search(few, [](games::RuleSolver& solver, const games::Situation& start) {
        return solver.outcome(start), solver.idle_move();
      });
    });
  } else if (call.has(game_option::kLength)) {
    solved.length = search(
        resources, [](games::RuleSolver& solver, const games::Situation& start) { return solver.length(start); });
  }
  return solved;
}

Solved solve_by_pattern(Call& call, const rules::Rule& rule, const patterns::Pattern& pattern,
                        const patterns::Point& heap) {
  const patterns::Verdict verdict = verdict_of(pattern, heap, call.budget());
  const games::Situation situation{{patterns::as_value(heap, rule)}};
  games::RuleSolution solution{.outcome = verdict.loses ? Outcome::loss : Outcome::win,
                               .has_every_best_move = verdict.has_every_option};
  for (const patterns::Point& to : verdict.winning_options) {
    solution.best_moves.push_back({0, {patterns::as_value(to, rule)}, rules::Value(0), rule.moves.data()});
  }
  const std::size_t most_moves =
      std::min(call.number(game_option::kMaxMoves).value_or(kDefaultMoves), Int(kMostMoves)).get_ui();
  report::Paragraph text = rule_verdict(rule, play_of(call), situation, solution, most_moves);
  text.lines.push_back(pattern_as_reason(pattern, rule));
  return {solution.outcome, solution_json(rule, solution, most_moves), heaps_text(situation.heaps), {{text}}};
}

/// A search also gives the value and every winning move, so a pattern answers only where a short search does not.
Solved solve(Call& call, const GameInput& game, PatternInput& patterns, const PositionInput& position,
             games::Resources& resources) {
  constexpr std::uint64_t kGlance = 2'000'000;
  constexpr std::uint64_t kShortSearch = 100'000'000;
  constexpr int kSmallBox = 10'000'000;
  const std::optional<patterns::Point> heap =
      call.has(game_option::kLength) ? std::nullopt : patterns.point_of(position);
  if (!heap) {
    return solve_by_search(call, game, position, resources);
  }
  // A race goes as far as the numbers of its rule.
  FastInt box = 1;
  std::ranges::for_each(*heap, [&](const FastInt& number) { box *= abs(number) + 1; });
  const bool is_small = std::max(box, patterns::constants_of(game.rule()).back()) <= kSmallBox;
  std::optional<Solved> solved =
      attempt(call.budget(), is_small || (game.of_heaps && game.of_heaps->game != nullptr) ? kShortSearch : kGlance,
              [&](Budget& share) {
                games::Resources few{share, resources.max_states, resources.simd};
                return solve_by_search(call, game, position, few);
              });
  if (solved) {
    return std::move(*solved);
  }
  const patterns::Pattern& pattern = patterns.pattern_from(*heap);
  return pattern.decides() ? solve_by_pattern(call, game.rule(), pattern, *heap)
                           : solve_by_search(call, game, position, resources);
}

report::Explanation explain(Call& call, const GameInput& game, PatternInput& patterns, const PositionInput& position,
                            const Solved& solved) {
  const std::optional<WrittenArgument> found = find_argument(game, patterns, position, solved.outcome, call.budget());
  const WrittenArgument argument = found ? *found : solved.computation.value_or(WrittenArgument{.is_proof = false});
  return explanation_of(
      solved.score ? std::get<report::Paragraph>(solved.verdict.blocks[0]).lines[0]
                   : opening_for(game.rule(), solved.outcome, call.has(game_option::kYourTurn)).sentence(argument),
      argument);
}

std::vector<std::pair<Message, Message>> figures_of(const Solved& solved, const rules::Rule& rule, const Call& call) {
  std::vector<std::pair<Message, Message>> figures;
  if (!rule.goal) {
    figures.emplace_back(say::heading_winner(), solved.outcome == Outcome::draw
                                                    ? say::nobody()
                                                    : player_text(rule, solved.outcome == Outcome::win ? 0 : 1));
  }
  if (solved.score) {
    figures.emplace_back(say::heading_score(), brief(*solved.score));
  }
  if (call.has(game_option::kLength)) {
    figures.emplace_back(say::heading_length(), verbatim(solved.length ? std::to_string(*solved.length) : "–"));
  }
  return figures;
}

Reply solve_reply(Call& call, GameInput& game) {
  const PositionInput position = read_position(call, game);
  games::Resources resources = read_resources(call);
  PatternInput patterns(call, game);
  if (call.has(game_option::kWhere)) {
    std::ranges::for_each(position.as_values(game), [&](const rules::Value& heap) { patterns.require_inside(heap); });
  }
  Solved solved = within_limits(game, resources, [&] { return solve(call, game, patterns, position, resources); });
  const report::Explanation explanation =
      call.has(common_option::kExplain) ? explain(call, game, patterns, position, solved) : report::Explanation();
  const auto as_json = [&] {
    if (call.has(game_option::kLength)) {
      solved.json["length"] = solved.length ? Json(std::to_string(*solved.length)) : Json();
    }
    if (solved.idle_move) {
      solved.json["idle_move"] = true;
    }
    if (call.has(common_option::kExplain)) {
      add_explanation(solved.json, explanation, call.language());
    }
    return json_reply(solved.json);
  };
  Reply reply = call.reply(as_json, [&] {
    report::Document document{
        {game.question(call, (solved.score ? say::asks_score : say::asks_winner)(solved.position))}};
    if (!call.has(common_option::kExplain)) {
      document.append(solved.verdict);
    } else {
      std::get<report::Paragraph>(document.blocks[0]).lines.push_back(convention_text(game.rule(), play_of(call)));
      document.append(explanation.document());
    }
    if (solved.length) {
      document.say(say::game_lasts(*solved.length));
    }
    return document;
  });
  reply.figures = figures_of(solved, game.rule(), call);
  warn_of(solved.idle_move, game, call, reply);
  warn_of_endings(position.values, game, call, reply);
  return reply;
}

}  // namespace

Reply game_solve(Call& call) { return for_each_game(call, solve_reply); }

}  // namespace jugada::commands
