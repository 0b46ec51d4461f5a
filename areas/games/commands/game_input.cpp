#include "game_input.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "game_options.hpp"
#include "game_wording.hpp"
#include "jugada/core/text.hpp"
#include "jugada/games/heap_rules.hpp"
#include "jugada/messages/game_command.hpp"
#include "jugada/messages/games.hpp"
#include "nim_input.hpp"
#include "plain_notations.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;

games::Simd read_simd(Call& call) {
  constexpr auto kNames = std::to_array<std::string_view>({"portable", "avx2", "avx512"});
  const std::string name = call.host().variable("JUGADA_SIMD");
  const auto known = std::ranges::find(kNames, name);
  const auto simd = name.empty() ? games::best_simd() : static_cast<games::Simd>(known - kNames.begin());
  if (simd > games::best_simd()) {
    throw InputError(known == kNames.end() ? say::unknown_simd(shortened(name)) : say::missing_simd(name));
  }
  return simd;
}

/// Works out the constants in the part of a text from `start` on.
std::string with_values_after(Source source, std::size_t start, const rules::Constants& constants, Budget& budget) {
  if (start == 0 || !uses_constants(std::string_view(source.text).substr(start), constants)) {
    return source.text;
  }
  const std::string before = source.text.substr(0, start);
  source.text.erase(0, start);
  return before + with_listed_values(source, constants, rules::Use::game, budget);
}

std::string heaps_with_values(const Source& source, const GameInput& game, Budget& budget) {
  const rules::Constants& constants = game.rule().constants;
  // In Chomp `n*m` is a rectangle, and not a product.
  for (const std::string_view cross : {"*", "×", " x "}) {
    if (const std::size_t at = source.text.find(cross); game.of_heaps->name == "chomp" && at != std::string::npos) {
      const Source rows{source.kind, source.name, source.text.substr(0, at)};
      return with_listed_values(rows, constants, rules::Use::game, budget) +
             with_values_after(source, at + cross.size(), constants, budget).substr(at);
    }
  }
  return with_listed_values(source, constants, rules::Use::game, budget);
}

/// Returns a position that a move would give if it might be negative, and where an end condition holds.
std::optional<rules::Value> ending_below_zero(const rules::Rule& rule, std::vector<rules::Value> pending,
                                              Budget& budget) {
  constexpr std::uint64_t kMostSteps = 50'000;
  rules::Rule lenient = rule;
  lenient.allows_negatives = true;
  const rules::Evaluator strict(rule, budget);
  rules::Evaluator evaluator(lenient, budget);
  evaluator.steps_left = kMostSteps;
  std::set<rules::Value> seen;
  const auto ends_at = [&](const rules::Value& position) {
    return std::ranges::any_of(
        rule.endings, [&](const rules::EndCondition& ending) { return evaluator.holds_at(ending.test, position); });
  };
  return rules::Evaluator::try_out([&] {
    for (int player = 0; !pending.empty(); player = 1 - player) {
      rules::Value position = pending.back();
      pending.pop_back();
      const bool ends = ends_at(position);
      if (ends && strict.has_negative(position)) {
        return position;
      }
      if (!ends && !strict.has_negative(position) && seen.insert(position).second) {
        std::ranges::for_each(evaluator.moves(position, player),
                              [&](const rules::Result& result) { pending.push_back(result.heaps[0]); });
      }
    }
    throw rules::OutOfSteps();
  });
}

GameInput read_game(Call& call, Source source, const rules::Constants& given) {
  if (rules::is_rule(source.text)) {
    GameInput game{.written = RuleInput(source, rules::Use::game, given, call.budget())};
    game.of_heaps = game.written.guarded([&] { return games::as_heap_rules(game.rule()); });
    if (games::has_scores(game.rule()) && (call.has(game_option::kMisere) || call.has(game_option::kLength))) {
      throw InputError(
          say::not_with_scores(call.has(game_option::kMisere) ? game_option::kMisere.name : game_option::kLength.name));
    }
    return game;
  }
  source.text = with_values_after(source, source.text.find(':') + 1, given, call.budget());
  games::Rules of_heaps = source.read(games::parse_rules);
  const rules::Rule* const own = games::written_rule(of_heaps);
  rules::Rule rule = own == nullptr ? rules::empty_rule(rules::Use::game, given) : *own;
  rule.constants = given;
  return {std::move(of_heaps), RuleInput(std::move(rule), call.budget()), true};
}

Source position_source(Call& call) {
  std::vector<std::string> parts;
  Source source{Source::Kind::option, call.text_of(say::the_position())};
  for (const std::string& operand : std::span(call.operands()).subspan(1)) {
    parts.push_back(operand == "-" ? call.read_text(operand).text : decode_text(operand).text);
    if (operand == "-") {
      source = {Source::Kind::data, Call::name_of(operand)};
    }
  }
  source.text = join(parts, " ");
  return source;
}

}  // namespace

void GameInput::require_rule() const {
  if (rule().moves.empty()) {
    throw LimitReached(Limit::unsupported, say::has_no_rule());
  }
}

report::Paragraph GameInput::question(const Call& call, const Message& asked) const {
  return question_text(is_built_in ? games::rules_text(*of_heaps, call.language()) : text_of(rule(), call.language()),
                       play_of(call), asked);
}

Reply for_each_game(Call& call, const std::function<Reply(Call&, GameInput&)>& handler, Rows rows) {
  using namespace game_option;
  const Source source = rule_source(call, call.operands().front(), call.text_of(say::the_rules()));
  return for_each_constant(
      call, source.text,
      [&](Call& whole, const rules::Constants& given) {
        GameInput game = read_game(whole, source, given);
        Call row(game.written.with_numbers(whole, {kFrom, kTo, kHeaps, kMod, kMaxMoves, rule_option::kMaxStates}),
                 whole);
        return handler(row, game);
      },
      rows);
}

std::vector<rules::Value> read_heaps(const Source& source, RuleInput& written, Budget& budget) {
  const rules::Rule& rule = written.rule;
  std::vector<rules::Value> heaps;
  if (trim(source.text).starts_with('[')) {
    const std::vector<std::vector<rules::Value>> members = written.members_of(written.read(source, rules::read_family));
    return members.size() == 1 ? members.front() : heaps;
  }
  heaps = written.read(source, rules::read_values);
  if (rule.head.size() - rule.defaults.size() > 1 && heaps.size() > 1 &&
      !std::ranges::all_of(heaps, [](const rules::Value& heap) { return heap.is(rules::Kind::tuple); })) {
    heaps = {rules::Value::tuple(std::move(heaps))};
  }
  rules::Evaluator evaluator(rule, budget);
  for (rules::Value& heap : heaps) {
    try {
      heap = evaluator.completed(heap);
      if (evaluator.has_negative(heap)) {
        throw InputError(say::negative_position(brief(heap)));
      }
    } catch (const InputError& error) {
      throw Refusal(source.locate(InputError(error.message, SourceRange::between(0, source.text.size()))));
    }
  }
  return heaps;
}

PositionInput read_position(Call& call, GameInput& game) {
  PositionInput found;
  Source source = position_source(call);
  const bool is_typed = !trim(source.text).empty();
  const auto starts = is_typed ? decltype(game.written.members_of({}))() : game.written.members_of(game.rule().starts);
  if (starts.size() > 1) {
    throw InputError(say::several_starts(starts.size()));
  }
  if (is_typed && game.of_heaps) {
    source.text = heaps_with_values(source, game, call.budget());
    found.of_heaps =
        source.read([&](std::string_view text) { return games::parse_position(*game.of_heaps, text, call.budget()); });
  } else {
    found.values = is_typed         ? read_heaps(source, game.written, call.budget())
                   : starts.empty() ? found.values
                                    : starts[0];
    found.of_heaps = game.of_heaps ? games::as_heaps(*game.of_heaps, found.values) : std::nullopt;
  }
  if (found.of_heaps ? found.of_heaps->empty() : found.values.empty()) {
    throw InputError(say::no_position());
  }
  return found;
}

games::Resources read_resources(Call& call) {
  return {.budget = call.budget(), .max_states = most_states(call), .simd = read_simd(call)};
}

void throw_with_progress(const LimitReached& reached, const GameInput& game, const games::Resources& resources) {
  const bool may_be_infinite = !game.is_built_in && resources.states_searched > 0 &&
                               reached.limit != Limit::cancelled && reached.limit != Limit::unsupported;
  const Message more = resources.how_far() + (may_be_infinite ? messages::games::game_may_be_infinite() : Message());
  throw LimitReached(reached.limit, more.empty() ? reached.message : reached.message + more);
}

std::optional<games::IdleMove> idle_move_of(
    const GameInput& game, const games::Resources& resources,
    const std::function<std::optional<games::IdleMove>(games::Resources&)>& search) try {
  constexpr std::uint64_t kMostStates = 1'000'000;
  games::Resources few{.budget = resources.budget, .max_states = kMostStates};
  return game.is_built_in ? std::nullopt : search(few);
} catch (const LimitReached&) {
  return std::nullopt;
}

void warn_of(const std::optional<games::IdleMove>& idle, const GameInput& game, const Call& call, Reply& reply) {
  if (idle) {
    add_warning(reply, call,
                say::idle_move(shortened(text_of(*idle->written, game.rule(), call.language())), brief(idle->heap)));
  }
}

void warn_of_endings(const std::vector<rules::Value>& starts, const GameInput& game, Call& call, Reply& reply) {
  const rules::Rule& rule = game.rule();
  if (const auto position = rule.endings.empty() || rule.allows_negatives
                                ? std::nullopt
                                : ending_below_zero(rule, starts, call.budget())) {
    add_warning(reply, call, say::ending_below_zero(brief(*position)));
  }
}

}  // namespace jugada::commands
