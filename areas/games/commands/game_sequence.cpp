#include <array>

#include "bit_columns.hpp"
#include "game_input.hpp"
#include "game_options.hpp"
#include "game_wording.hpp"
#include "games_commands.hpp"
#include "json_reply.hpp"
#include "jugada/core/attempt.hpp"
#include "jugada/core/digit_tally.hpp"
#include "jugada/messages/game_command.hpp"
#include "jugada/messages/games.hpp"
#include "nim_input.hpp"
#include "pattern_input.hpp"
#include "pattern_report.hpp"
#include "sequence_report.hpp"

namespace jugada::commands {
namespace {

constexpr int kDefaultLast = 100;
constexpr std::uint64_t kWorkForAPeriod = 1'000'000'000;

JsonObject period_json(const std::optional<games::Period>& period) {
  if (!period) {
    return {{"status", "none"}};
  }
  return {
      {"status", period->proof ? "proven" : "observed"}, {"preperiod", period->preperiod}, {"period", period->period}};
}

void add_proof(JsonObject& object, const games::Period& period) {
  constexpr auto kTheorems =
      std::to_array<std::string_view>({"guy_smith", "finite_window", "formula", "sparse_window"});
  if (period.proof) {
    object["theorem"] = kTheorems.at(static_cast<std::size_t>(period.proof->theorem));
    object["checked_to"] = period.proof->checked_to;
  }
}

/// A number that JavaScript would round is a decimal string.
Json exact_json(const Int& number) {
  constexpr std::size_t kExactBits = 53;
  return bit_length(number) <= kExactBits ? Json(to_int64(number).value()) : Json(number.get_str());
}

/// Writes the number `base + small`, which is one of many.
void write_sum(JsonWriter& out, const Int& base, std::size_t small, DigitTally& digits) {
  if (base == 0) {
    out.number(static_cast<std::int64_t>(small));
    return;
  }
  const Int number = base + to_int(static_cast<std::int64_t>(small));
  digits.add(number);
  out.value(exact_json(number));
}

JsonObject summary_json(const Excerpt& excerpt) {
  const games::Sequence& sequence = excerpt.sequence;
  const bool has_values = !sequence.values.empty();
  JsonObject values_period = period_json(sequence.values_period);
  if (sequence.values_period) {
    values_period["saltus"] = sequence.values_period->saltus;
    add_proof(values_period, *sequence.values_period);
  }
  JsonObject losing_period = period_json(sequence.losing_period);
  if (sequence.losing_period) {
    losing_period["residues"] = sequence.residues;
    if (!has_values) {
      add_proof(losing_period, *sequence.losing_period);
    }
  }
  return {{"losing_count", excerpt.losing_count},
          {"last", has_values ? exact_json(excerpt.value(excerpt.last)) : Json()},
          {"max", has_values ? exact_json(excerpt.value(excerpt.max_at)) : Json()},
          {"max_at", has_values ? exact_json(excerpt.heap(excerpt.max_at)) : Json()},
          {"sum", has_values ? Json(excerpt.sum.get_str()) : Json()},
          {"values_period", has_values ? Json(values_period) : Json()},
          {"losing_period", losing_period}};
}

JsonObject heaps_json(const Excerpt& excerpt, Budget& budget) {
  const games::Sequence& sequence = excerpt.sequence;
  DigitTally digits;
  JsonWriter values;
  JsonWriter losing;
  std::string outcomes;
  values.begin_list();
  losing.begin_list();
  for (std::size_t heap = excerpt.first; heap <= excerpt.last; ++heap) {
    budget.spend(4);
    if (!sequence.values.empty()) {
      write_sum(values, sequence.offset, sequence.values[heap], digits);
    }
    outcomes += std::string_view("LWD")[static_cast<std::size_t>(sequence.outcomes[heap])];
    if (outcomes.back() == 'L') {
      write_sum(losing, sequence.origin, heap, digits);
    }
  }
  return {{"values", sequence.values.empty() ? Json() : values.end_list().finish()},
          {"outcomes", std::move(outcomes)},
          {"losing", losing.end_list().finish()}};
}

Message period_in_brief(const std::optional<games::Period>& period) {
  return !period         ? verbatim("–")
         : period->proof ? verbatim(std::to_string(period->period))
                         : messages::game_command::only_observed(period->period);
}

/// A proven period says all that a pattern would.
PatternNote note_on(const games::Sequence& sequence, PatternInput& patterns, patterns::Effort effort, Budget& budget) {
  if (sequence.losing_period && sequence.losing_period->proof) {
    return {};
  }
  const patterns::Pattern& pattern = patterns.pattern_if_any(effort);
  const std::optional<games::Period>& period = sequence.values_period;
  return {pattern_sentence(pattern, patterns.game().rule),
          period && !period->proof && period->saltus == 0 &&
              contradicts(pattern, FastInt(exactly(period->preperiod)), FastInt(exactly(period->period)), budget)};
}

Reply sequence_reply(Call& call, GameInput& game) {
  if (game.rule().goal) {
    throw InputError(messages::game_command::goal_has_no_winner());
  }
  const games::Play play = play_of(call);
  const Int first = call.number(game_option::kFrom).value_or(0);
  const Int last = call.number(game_option::kTo).value_or(kDefaultLast);
  if (first > last) {
    throw InputError(messages::game_command::from_past_to(first, last));
  }
  games::Resources resources = read_resources(call);
  std::optional<games::IdleMove> idle_move;
  PatternInput patterns(call, game);
  const patterns::Effort effort = call.has(game_option::kProve) ? patterns::Effort::full : patterns::Effort::quick;
  const bool must_prove = call.has(game_option::kProve) && !patterns.pattern_if_any(effort).decides();
  if (!game.of_heaps && must_prove) {
    throw LimitReached(Limit::unsupported, messages::games::no_theorem());
  }
  const games::Sequence sequence = within_limits(game, resources, [&] {
    if (!game.of_heaps) {
      return games::tabulate_rule(game.rule(), play, last, resources, idle_move);
    }
    const auto table = [&](bool with_proof, games::Resources& allowed) {
      return games::tabulate(*game.of_heaps, play, first - first % kHeapsInARow, last, with_proof, allowed);
    };
    // With a proven pattern, a proven period is still welcome, but no longer a must.
    const auto with_period = [&](Budget& share) {
      games::Resources few{share, resources.max_states, resources.simd};
      return table(true, few);
    };
    std::optional<games::Sequence> proven = call.has(game_option::kProve) && !must_prove
                                                ? attempt(call.budget(), kWorkForAPeriod, with_period)
                                                : std::nullopt;
    return proven ? std::move(*proven) : table(must_prove, resources);
  });
  if (game.of_heaps && sequence.values.empty() && std::ranges::count(sequence.outcomes, games::Outcome::draw) > 0) {
    idle_move = idle_move_of(game, resources, [&](games::Resources& few) {
      return games::tabulate_rule(game.rule(), play, last, few, idle_move), idle_move;
    });
  }
  const Excerpt excerpt(sequence, first);
  const auto as_json = [&] {
    JsonObject answer = call.has(game_option::kSummary) ? JsonObject() : heaps_json(excerpt, call.budget());
    answer.update(summary_json(excerpt));
    add_pattern(answer, patterns.pattern_if_any(effort));
    if (idle_move) {
      answer["idle_move"] = true;
    }
    return json_reply(answer);
  };
  Reply reply = call.reply(as_json, [&] {
    // The page lays out its own table, from the JSON.
    report::Document document{
        {game.question(call, messages::game_command::asks_pattern(abbreviated(first), abbreviated(last)))}};
    if (call.format() == report::Format::svg || !(call.has(game_option::kSummary) || call.is_for_page())) {
      document.append(show_heaps(excerpt, call.format() == report::Format::svg));
    }
    document.append(show_pattern(excerpt, play, convention_text(game.rule(), play),
                                 note_on(sequence, patterns, effort, call.budget())));
    return document;
  });
  reply.figures = {{messages::game_command::heading_losing(), verbatim(std::to_string(excerpt.losing_count))},
                   {messages::game_command::heading_period(), period_in_brief(sequence.losing_period)}};
  warn_of(idle_move, game, call, reply);
  if (game.rule().head.size() == 1) {
    warn_of_endings({rules::Value::number(std::min(last, Int(kDefaultLast)))}, game, call, reply);
  }
  return reply;
}

}  // namespace

Reply game_sequence(Call& call) { return for_each_game(call, sequence_reply); }

}  // namespace jugada::commands
