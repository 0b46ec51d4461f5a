#include "pattern_input.hpp"

#include "game_options.hpp"
#include "jugada/patterns/term_writer.hpp"
#include "jugada/rules/evaluator.hpp"
#include "nim_input.hpp"
#include "pattern_report.hpp"

namespace jugada::commands {
namespace {

using patterns::Pattern;

JsonObject turn_json(const Pattern& pattern, int player) {
  const patterns::TermWriter writer{pattern.heaps.names};
  JsonObject json = {{"losing", writer.write(simplified(pattern.on_turn(pattern.losing, player)))}};
  if (pattern.status == Pattern::Status::proven) {
    json["measure"] = writer.write(pattern.measure.value);
    json["replies"] = json_list(pattern.replies_on_turn(player), [&](const patterns::Reply& reply) {
      return Json{{"if", writer.write(reply.when)}, {"to", writer.write(reply.to)}};
    });
  }
  return json;
}

}  // namespace

PatternInput::PatternInput(Call& call, GameInput& game) : game_(game), play_(play_of(call)), budget_(call.budget()) {
  if (!call.has(game_option::kWhere)) {
    return;
  }
  game.require_rule();
  where_ = game.written.test(call.option_source(game_option::kWhere));
  if (has_no_heap(this->game(), budget_)) {
    throw InputError(messages::game_command::where_is_empty());
  }
  if (const auto escape = game.written.guarded([&] { return find_escape(this->game(), budget_); })) {
    const auto text = [&](const patterns::Point& heap) { return brief(patterns::as_value(heap, game.rule())); };
    throw InputError(messages::game_command::move_leaves_where(text(escape->first), text(escape->second)));
  }
}

void PatternInput::require_inside(const rules::Value& heap) const {
  if (where_ &&
      !game_.written.guarded([&] { return rules::Evaluator(game_.rule(), budget_).holds_at(*where_, heap); })) {
    throw InputError(messages::game_command::outside_where(brief(heap)));
  }
}

const Pattern& PatternInput::pattern(patterns::Effort effort) {
  return pattern_ ? *pattern_ : pattern_.emplace(find_pattern(game(), effort, budget_));
}

const Pattern& PatternInput::pattern_if_any(patterns::Effort effort) try {
  return pattern(effort);
} catch (const InputError&) {
  return pattern_.emplace();
}

const Pattern& PatternInput::pattern_from(const patterns::Point& heap) {
  box_ = pattern_ ? box_ : box_around(game(), heap, budget_);
  return pattern_if_any(patterns::Effort::full);
}

std::optional<patterns::Point> PatternInput::point_of(const PositionInput& position) const {
  const rules::Rule& rule = game_.rule();
  const bool is_one_heap = (position.of_heaps ? position.of_heaps->size() : position.values.size()) == 1;
  std::optional<patterns::Point> point =
      is_one_heap && patterns::may_have_pattern(rule) ? patterns::as_point(position.as_values(game_)[0]) : std::nullopt;
  if (!point || position.as_values(game_)[0].is_collection() != (rule.head.size() > 1)) {
    return std::nullopt;
  }
  point->resize(rule.head.size() + (rule.players.empty() ? 0 : 1));
  return point;
}

void add_pattern(JsonObject& json, const Pattern& pattern) {
  const bool is_proven = pattern.status == Pattern::Status::proven;
  JsonObject own = {{"status", is_proven                                     ? "proven"
                               : pattern.status == Pattern::Status::observed ? "observed"
                                                                             : "none"}};
  if (pattern.status != Pattern::Status::none) {
    own.update(turn_json(pattern, rules::kFirstPlayer));
    if (!is_proven) {
      own["checked_to"] = pattern.checked_to.exact().get_str();
    }
    if (pattern.heaps.has_turn) {
      own["second_player"] = turn_json(pattern, 1);
    }
  }
  json["pattern"] = own;
  if (pattern.is_nim) {
    json["theorem"] = {{"name", "nim"}};
  } else if (pattern.chain) {
    json["theorem"] = {
        {"name", "chain"},
        {"from", pattern.chain->first.exact().get_str()},
        {"first", json_list(first_of(*pattern.chain), [](const FastInt& heap) { return heap.exact().get_str(); })},
        {"next", patterns::TermWriter{pattern.heaps.names}.write(pattern.chain->step(pattern.heaps.variables[0]))}};
  }
}

}  // namespace jugada::commands
