#include "walk_answers.hpp"

#include <algorithm>

#include "constants.hpp"
#include "explain_walk.hpp"
#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/verify.hpp"
#include "jugada/messages/core.hpp"
#include "question_text.hpp"

namespace jugada::commands {
namespace {

using namespace frog_option;
using rules::Value;
namespace proofs = frog::walk_proof;

Json digits_json(const std::optional<Int>& number) { return number ? Json(number->get_str()) : Json(); }

/// A position that is no tuple is wrapped in a list, as a point of the line is.
Json positions_json(const std::vector<Value>& positions) {
  return json_list(positions, [](const Value& position) {
    return position.is(rules::Kind::tuple) ? to_json(position) : Json::list({to_json(position)});
  });
}

report::Paragraph positions_in_lines(const std::vector<Value>& positions, const std::string& separator) {
  std::vector<Message> texts(positions.size());
  std::ranges::transform(positions, texts.begin(), in_full);
  return {in_short_lines(texts, separator)};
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
      : call_(call), question_(question), asked_(proof_question(call, rule, question)) {}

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
    prove(proofs::Quantity::positions, reached.count, verdict);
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
    const std::optional<frog::Route> searched =
        is_unreachable ? frog::Route() : proofs::route_unless_ruled_out(asked_, call_.budget());
    const frog::Route route = searched.value_or(frog::Route());
    frog::verify(walk_, route, call_.budget());
    json_ = {{"reachable", route.exists}};
    if (route.exists) {
      add_route(route);
    } else if (searched) {
      method_.say(is_unreachable ? say::by_counting_region() : say::by_listing());
      add_reason(route, "search", is_unreachable ? say::counts_none() : say::searched_all());
    } else {
      add_reason(route, "invariant", say::stopped_by_invariant());
    }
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
    Message claim = verdict;
    if (found.probability) {
      json_["probability"] = found.probability->get_str();
      claim = say::probability(*found.probability) + roughly(*found.probability);
      verdict = claim + verdict;
    }
    if (asked.length != Length::most) {
      found.probability ? prove(proofs::Quantity::chance, found.probability, claim, found.length)
                        : prove(proofs::Quantity::walks, found.count, claim, found.length);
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
    const Message verdict = mean ? say::expected(*mean) + roughly(*mean) : say::may_never_end();
    answer_.say(verdict);
    prove(question_.value    ? proofs::Quantity::mean_value
          : call_.has(kCost) ? proofs::Quantity::mean_cost
                             : proofs::Quantity::mean_jumps,
          mean, verdict);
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

  void add_positions(const std::vector<Value>& positions, const std::string& separator) {
    if (!positions.empty() && !call_.wants_json()) {
      answer_.add(positions_in_lines(positions, separator));
    }
  }

  /// The question has the rule already, unless that had to be cut.
  void add_whole_rule(report::Document& document) const {
    const Message whole = rule_as_read(*walk_.rule, false);
    if (to_text(whole, call_.language()) != to_text(rule_as_read(*walk_.rule), call_.language())) {
      document.say(messages::rule_command::rule_is(whole));
    }
  }

  bool explains() const { return call_.has(common_option::kExplain); }

  void accept(const std::optional<proofs::WalkProof>& proof, const Message& verdict) {
    if (proof) {
      solution_ = explain_walk(asked_, *proof, verdict);
    }
  }

  void prove(proofs::Quantity quantity, const std::optional<Rational>& answer, const Message& verdict,
             const std::optional<Int>& fewest = std::nullopt) {
    asked_.quantity = quantity;
    if (explains()) {
      accept(proofs::prove_value(asked_, answer, fewest, call_.budget()), verdict);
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
    const Message verdict = (route.jumps == 0 ? say::starts_there() : say::gets_there(route.jumps)) +
                            (call_.has(kFewest) && route.jumps > 0 ? say::no_fewer() : Message()) +
                            (call_.has(kCost) ? say::least_cost(route.cost) : Message());
    answer_.say(verdict);
    if (explains()) {
      accept(proofs::prove_route(asked_, route, call_.budget()), verdict);
    }
    route.path ? add_positions(*route.path, " → ") : answer_.say(say::path_too_long(frog::kMostListed));
    method_.say(call_.has(kCost) ? say::by_cheapest_first() : say::by_nearest_first());
  }

  /// `why` is told if no list of positions is.
  void add_reason(const frog::Route& route, const char* kind, const Message& why) {
    json_["reason"] = route.pen ? Json{{"kind", "enclosed"}, {"side", "from"}, {"points", positions_json(*route.pen)}}
                                : Json{{"kind", kind}};
    answer_.say(say::never_gets_there() + (route.pen ? say::only_reaches(route.pen->size()) : why));
    if (explains()) {
      accept(proofs::prove_route(asked_, route, call_.budget()), say::never_gets_there());
    }
    if (route.pen && route.pen->size() <= frog::kMostTableRows) {
      add_positions(*route.pen, "  ");
    }
    if (route.pen && route.pen->size() > frog::kMostTableRows && explains() && !solution_ && !call_.wants_json()) {
      method_.add(positions_in_lines(*route.pen, "  "));
    }
  }

  /// A proof opens with its own verdict, and so takes the place of the answer.
  Reply finish(const Message& asked, std::vector<std::pair<Message, Message>> figures) {
    const report::Explanation explanation = solution_.value_or(report::Explanation::computation(method_));
    if (explains()) {
      add_explanation(json_, explanation, call_.language());
    }
    json_.update({{"dimension", Json()}, {"jumps", Json()}});
    Reply reply = call_.reply([&] { return json_reply(json_); },
                              [&] {
                                report::Document document;
                                document.say(messages::core::question(asked));
                                if (explains() && !question_.is_of_a_list) {
                                  add_whole_rule(document);
                                }
                                document.append(solution_ ? report::Document() : answer_);
                                document.append(explains() ? explanation.document() : report::Document());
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
  proofs::Question asked_;
  frog::RuleWalk& walk_ = asked_.walk;
  JsonObject json_;
  report::Document answer_;
  report::Document method_;  // It is told if there is no proof.
  std::optional<report::Explanation> solution_;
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
