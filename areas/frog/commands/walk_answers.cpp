#include "walk_answers.hpp"

#include <algorithm>

#include "constants.hpp"
#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/verify.hpp"
#include "jugada/messages/core.hpp"
#include "question_text.hpp"

namespace jugada::commands {
namespace {

using namespace frog_option;
using rules::Value;

Json digits_json(const std::optional<Int>& number) { return number ? Json(number->get_str()) : Json(); }

/// A position that is no tuple is wrapped in a list, as a point of the line is.
Json positions_json(const std::vector<Value>& positions) {
  return json_list(positions, [](const Value& position) {
    return position.is(rules::Kind::tuple) ? to_json(position) : Json::list({to_json(position)});
  });
}

report::Paragraph positions_in_lines(const std::vector<Value>& positions, std::string_view separator,
                                     Language language) {
  constexpr std::size_t kLineLength = 72;
  report::Paragraph lines;
  std::string line;
  for (const Value& position : positions) {
    const std::string text = text_of(position, language) + std::string(&position == &positions.back() ? "" : separator);
    if (!line.empty() && line.size() + text.size() > kLineLength) {
      lines.lines.push_back(verbatim(std::string(trim(std::exchange(line, {})))));
    }
    line += text;
  }
  lines.lines.push_back(verbatim(line));
  return lines;
}

/// Returns a sentence that gives a fraction in decimals, unless it is whole, tiny or huge.
Message roughly(const Rational& value) {
  constexpr std::size_t kMostBits = 60;
  const std::ptrdiff_t bits = static_cast<std::ptrdiff_t>(bit_length(value.get_num())) -
                              static_cast<std::ptrdiff_t>(bit_length(value.get_den()));
  if (value.get_den() == 1 || bits < -12 || bits > static_cast<std::ptrdiff_t>(kMostBits)) {
    return {};
  }
  constexpr int kMillion = 1'000'000;
  const Int millionths = floor_div(2 * kMillion * abs(value.get_num()) + value.get_den(), 2 * value.get_den());
  const std::string digits = (value < 0 ? "−" : "") + Int(millionths / kMillion).get_str() + "." +
                             Int(kMillion + millionths % kMillion).get_str().substr(1);
  return kMillion % value.get_den() == 0 ? say::in_decimals(digits.substr(0, digits.find_last_not_of('0') + 1))
                                         : say::roughly(digits);
}

class WalkAnswer {
 public:
  WalkAnswer(Call& call, const rules::Rule& rule, const WalkQuestion& question)
      : call_(call),
        question_(question),
        walk_{.rule = &rule,
              .starts = question.starts,
              .allowed = question.stay.test,
              .target = question.targets.test,
              .listed_targets = question.targets.listed,
              .is_closed = call.has(kClosed),
              .limit = question.limit,
              .most_positions = most_states(call)} {
    if (question.avoid.test) {
      const rules::Expression is_off = rules::make_expression(rules::Op::negation, {*question.avoid.test});
      walk_.allowed = walk_.allowed ? rules::make_expression(rules::Op::conjunction, {*walk_.allowed, is_off}) : is_off;
    }
  }

  Reply count() && {
    const frog::Reached reached = frog::reached_positions(walk_, call_.has(kList), call_.budget());
    json_ = {{"finite", true}, {"count", reached.count.get_str()}};
    Message verdict = say::reaches_positions(reached.count);
    if (question_.modulus) {
      json_["remainder"] = floor_mod(reached.count, *question_.modulus).get_str();
      verdict = verdict + say::remainder(*question_.modulus, floor_mod(reached.count, *question_.modulus));
    }
    json_["regime"] = Json();
    answer_.say(verdict);
    if (call_.has(kList)) {
      json_["points"] = positions_json(reached.positions);
      add_positions(reached.positions, "  ");
    }
    method_.say(say::by_listing());
    if (reached.by_jumps.size() <= frog::kMostTableRows && !reached.by_jumps.empty()) {
      report::Table table{{say::heading_jumps(), say::heading_new_positions()}};
      std::ranges::for_each(reached.by_jumps, [&](const Int& count) {
        table.rows.push_back({verbatim(table.rows.size()), verbatim(count)});
      });
      method_.add(table);
    }
    const Message asked = say::asks_positions(call_.has(kRegion) ? targets() : Message(), rules());
    return finish(asked, {{say::heading_points(), count_in_brief(reached.count, question_.modulus)}});
  }

  Reply reach(bool is_unreachable) && {
    const frog::Route route =
        is_unreachable ? frog::Route() : frog::find_route(walk_, call_.has(kCost), call_.budget());
    frog::verify(walk_, route, call_.budget());
    json_ = {{"reachable", route.exists}};
    route.exists ? add_route(route) : add_reason(route, is_unreachable);
    return finish((call_.has(kCost) ? say::asks_cost : say::asks_reach)(targets(), rules()),
                  route_in_brief(call_, route.exists, route.jumps, route.cost));
  }

  Reply paths() && {
    using Length = frog::WalksQuestion::Length;
    const frog::WalksQuestion asked{.stops_at_first = stops_at_first(call_),
                                    .wants_probability = call_.has(kProbability),
                                    .length = call_.has(kFewest) ? Length::fewest
                                              : call_.has(kMost) ? Length::most
                                                                 : Length::any,
                                    .modulus = question_.modulus};
    const frog::WalksAnswer found = frog::count_rule_walks(walk_, asked, call_.budget());
    json_ = {{"finite", found.count.has_value()}, {asked.modulus ? "remainder" : "count", digits_json(found.count)}};
    Message verdict = !found.count    ? (asked.length == Length::most ? say::no_longest_walk() : say::endless_walks())
                      : asked.modulus ? say::walks_remainder(*asked.modulus, *found.count)
                                      : say::walks(*found.count);
    if (asked.length != Length::any) {
      json_[asked.length == Length::most ? "most" : "fewest"] = digits_json(found.length);
      verdict = found.length
                    ? (asked.length == Length::most ? say::most_jumps : say::fewest_jumps)(*found.length) + verdict
                    : verdict;
    }
    if (found.probability) {
      json_["probability"] = found.probability->get_str();
      verdict = say::probability(*found.probability) + roughly(*found.probability) + verdict;
    }
    json_["repeated_move"] = found.repeats_from.has_value();
    answer_.say(verdict);
    method_.say(walk_.rule->unrepeated              ? say::by_backtracking()
                : found.probability && !walk_.limit ? say::by_chance_equations()
                                                    : say::by_adding_walks());
    Reply reply = finish(walks_as_read(call_, targets(), rules()),
                         walks_in_brief(call_, found.count, found.length, found.probability));
    if (found.repeats_from) {
      add_warning(reply, call_, say::repeated_move(brief(*found.repeats_from), "{A, B}"));
    }
    return reply;
  }

  Reply expect() && {
    walk_.takes_walls = false;
    const std::optional<Rational> mean =
        frog::expectation(walk_, question_.value ? &*question_.value : nullptr, call_.has(kCost), call_.budget());
    json_ = {{"finite", mean.has_value()}, {"expected", mean ? Json(mean->get_str()) : Json()}};
    answer_.say(mean ? say::expected(*mean) + roughly(*mean) : say::may_never_end());
    method_.say(walk_.limit ? say::by_spreading() : say::by_mean_equations());
    const Message what = question_.value    ? say::mean_of(shortened(text_of(*question_.value, call_.language())))
                         : call_.has(kCost) ? say::mean_cost()
                                            : say::mean_jumps();
    const Message until = call_.has(kTo) || call_.has(kClosed) ? say::until_landing(targets()) : Message();
    Reply reply = finish(say::asks_mean(what, rules(), until),
                         {{say::heading_expected(), verbatim(mean ? mean->get_str() : "–")}});
    if (mean && call_.has(kTo) && !walk_.limit && !frog::find_route(walk_, false, call_.budget()).exists) {
      add_warning(reply, call_, say::never_lands());
    }
    return reply;
  }

 private:
  Message targets() const { return walk_.is_closed ? say::its_own_start() : question_.targets.as_read; }

  Message rules() const {
    const Message starts =
        question_.starts.size() == 1 ? brief(question_.starts[0]) : say::so_many_starts(question_.starts.size());
    return say::walk_rules(starts, question_.moves_as_read, limit_as_read(call_, question_.limit),
                           question_.stay.test ? say::staying_in(question_.stay.as_read) : Message(),
                           question_.avoid.test ? say::avoiding(question_.avoid.as_read) : Message(),
                           modulus_as_read(call_, question_.modulus));
  }

  void add_positions(const std::vector<Value>& positions, std::string_view separator) {
    if (!positions.empty() && !call_.wants_json()) {
      answer_.add(positions_in_lines(positions, separator, call_.language()));
    }
  }

  void add_route(const frog::Route& route) {
    if (call_.has(kFewest)) {
      json_["fewest"] = route.jumps.get_str();
    }
    if (call_.has(kCost)) {
      json_["cost"] = route.cost.get_str();
    }
    json_["steps"] = Json();
    json_["path"] = route.path ? positions_json(*route.path) : Json();
    answer_.say((route.jumps == 0 ? say::starts_there() : say::gets_there(route.jumps)) +
                (call_.has(kFewest) && route.jumps > 0 ? say::no_fewer() : Message()) +
                (call_.has(kCost) ? say::least_cost(route.cost) : Message()));
    route.path ? add_positions(*route.path, " → ") : answer_.say(say::path_too_long(frog::kMostListed));
    method_.say(call_.has(kCost) ? say::by_cheapest_first() : say::by_nearest_first());
  }

  void add_reason(const frog::Route& route, bool is_by_count) {
    json_["reason"] = route.pen ? Json{{"kind", "enclosed"}, {"side", "from"}, {"points", positions_json(*route.pen)}}
                                : Json{{"kind", "search"}};
    answer_.say(say::never_gets_there() + (route.pen     ? say::only_reaches(route.pen->size())
                                           : is_by_count ? say::counts_none()
                                                         : say::searched_all()));
    if (route.pen && (route.pen->size() <= frog::kMostTableRows || call_.has(common_option::kExplain))) {
      add_positions(*route.pen, "  ");
    }
  }

  Reply finish(const Message& asked, std::vector<std::pair<Message, Message>> figures) {
    report::Document explanation;
    if (call_.has(common_option::kExplain)) {
      if (!question_.is_of_a_list) {
        explanation.say(messages::rule_command::rule_is(rule_as_read(*walk_.rule, false)));
      }
      explanation.append(method_);
      json_["explanation"] = to_json(explanation, call_.language());
    }
    json_.update({{"dimension", Json()}, {"jumps", Json()}});
    Reply reply = call_.reply([&] { return json_reply(json_); },
                              [&] {
                                report::Document document;
                                document.say(messages::core::question(asked));
                                document.append(answer_);
                                document.append(explanation);
                                return document;
                              });
    reply.figures = std::move(figures);
    rules::Evaluator evaluator(*walk_.rule, call_.budget());
    if (const Value& start = walk_.starts[0];
        walk_.starts.size() == 1 &&
        rules::Evaluator::try_out([&] {
          return Value::test(
              evaluator.each_move(start, rules::kFirstPlayer, [](const rules::Result& /*result*/) { return false; }));
        }) == Value::test(true)) {
      add_warning(reply, call_, say::start_has_no_move(brief(start)));
    }
    return reply;
  }

  Call& call_;
  const WalkQuestion& question_;
  frog::RuleWalk walk_;
  JsonObject json_;
  report::Document answer_;
  report::Document method_;
};

}  // namespace

Reply walk_reply(Call& call, FrogCommand command, const rules::Rule& rule, const WalkQuestion& question) {
  if (question.parameter || (question.limit && !question.limit->jumps)) {
    throw InputError(say::parameter_needs_jumps());
  }
  if (call.has(kUnordered)) {
    throw InputError(say::unordered_needs_jumps());
  }
  if (rule.unrepeated && (call.has(kProbability) || command == FrogCommand::expect)) {
    throw InputError(say::chance_with_no_repeats());
  }
  WalkAnswer answer(call, rule, question);
  switch (command) {
    case FrogCommand::count: return std::move(answer).count();
    case FrogCommand::reach: return std::move(answer).reach(false);
    case FrogCommand::paths: return std::move(answer).paths();
    default: return std::move(answer).expect();
  }
}

Reply unreached_reply(Call& call, const rules::Rule& rule, const WalkQuestion& question) {
  return WalkAnswer(call, rule, question).reach(true);
}

}  // namespace jugada::commands
