#include "walk_input.hpp"

#include <algorithm>

#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/rules/words.hpp"
#include "plain_notations.hpp"
#include "question_text.hpp"

namespace jugada::commands {
namespace {

using namespace frog_option;
using rules::Value;

bool is_a_number(const Value& value) { return value.is(rules::Kind::number); }

Message written(const rules::Expression& expression) {
  constexpr std::size_t kMostCharacters = 300;
  return in_each_language(shortened(text_of(expression, Language::es), kMostCharacters),
                          shortened(text_of(expression, Language::en), kMostCharacters));
}

rules::Expression is_one_of(const std::vector<Value>& positions) {
  const rules::Expression position = rules::make_variable(rules::kPosition);
  return rules::make_expression(rules::Op::member, {position, rules::make_constant(Value::set(positions))});
}

class WalkReader {
 public:
  WalkReader(Call& call, FrogCommand command, RuleInput& input)
      : call_(call), command_(command), input_(input), rule_(input.rule) {}

  WalkQuestion read() && {
    question_.moves_as_read = say::by_the_rule(rule_as_read(rule_));
    read_starts();
    question_.targets = places(command_ == FrogCommand::count ? kRegion : kTo);
    question_.stay = places(kStay);
    question_.avoid = places(kAvoid);
    check_starts(kStay, question_.stay, true);
    check_starts(kAvoid, question_.avoid, false);
    question_.modulus = call_.number(kMod);
    for (const NumberOption<0>& option : {kExactly, kAtMost}) {
      if (call_.has(option)) {
        question_.limit = {option.is(kExactly),
                           frog::is_parameter(call_.value(option)) ? std::nullopt : call_.number(option)};
      }
    }
    if (call_.has(kValue)) {
      question_.value = input_.test(call_.option_source(kValue));
    }
    return std::move(question_);
  }

 private:
  [[noreturn]] void refuse(const TextOption& option, const Message& cause) const {
    const Source source = call_.option_source(option);
    throw Refusal(source.locate(InputError(cause, SourceRange::between(0, source.text.size()))));
  }

  /// Returns all zeros. A head of one name may stand for a point of any dimension, and then the moves tell which.
  Value default_start() {
    constexpr std::size_t kMostDimensions = 8;
    rules::Evaluator evaluator(rule_, call_.budget());
    const auto zeros = [](std::size_t count) {
      return count == 1 ? Value(0) : Value::tuple(std::vector(count, Value(0)));
    };
    if (rule_.head.size() > 1 || !rule_.defaults.empty()) {
      const std::size_t least = rule_.head.size() - rule_.defaults.size();
      return evaluator.completed(rule_.head.size() == 1 ? evaluator.value(rule_.defaults[0]) : zeros(least));
    }
    for (std::size_t dimension = 1; dimension <= kMostDimensions; ++dimension) {
      const auto has_enough = [](const rules::Result& /*result*/) { return false; };
      if (rules::Evaluator::try_out(
              [&] { return Value::test(evaluator.each_move(zeros(dimension), rules::kFirstPlayer, has_enough)); })) {
        return zeros(dimension);
      }
    }
    return Value(0);
  }

  void read_starts() {
    std::vector<Value>& starts = question_.starts;
    std::ranges::for_each(input_.members_of(rule_.starts),
                          [&](const std::vector<Value>& start) { starts.push_back(start[0]); });
    if (!call_.has(kFrom)) {
      if (!rule_.starts.empty() && starts.empty()) {
        throw InputError(say::no_start());
      }
      starts = starts.empty() ? std::vector{input_.guarded([&] { return default_start(); })} : starts;
      return;
    }
    const Source source = call_.option_source(kFrom);
    const std::optional<Value> model = starts.empty() ? std::nullopt : std::optional(starts[0]);
    if (!has_word(source.text, [](std::string_view word) { return rules::keyword::kFor.is(rules::folded(word)); }) ||
        trim(source.text).starts_with('{')) {
      starts = positions(kFrom, model);
    } else {
      starts.clear();
      std::ranges::for_each(input_.members_of(input_.read(source, rules::read_family)),
                            [&](const std::vector<Value>& start) { starts.push_back(start[0]); });
    }
    if (starts.empty()) {
      refuse(kFrom, say::no_start());
    }
  }

  /// Returns the points of a plain list, such as `3,4` or `1-6`, if the text is one.
  std::optional<std::vector<Value>> plain_points(const std::string& text, const std::optional<Value>& model) const try {
    const std::optional<frog::Vector> point = model ? frog::as_point(*model) : std::nullopt;
    if (model ? !point : text.find_first_of("{;") != std::string::npos) {
      return std::nullopt;
    }
    const std::vector<frog::Vector> points =
        model ? frog::parse_points(text, point->size()) : std::vector<frog::Vector>(1, frog::parse_point(text));
    std::vector<Value> found(points.size());
    std::ranges::transform(points, found.begin(), frog::as_position);
    return found;
  } catch (const InputError&) {
    return std::nullopt;
  }

  /// `model` is a position, if one is known.
  std::vector<Value> positions(const TextOption& option, const std::optional<Value>& model) {
    const Source source = call_.option_source(option);
    const std::size_t least = rule_.head.size() - rule_.defaults.size();
    const bool is_of_tuples = least > 1 || (model && model->is(rules::Kind::tuple) && rule_.head.size() == 1);
    std::optional<std::vector<Value>> typed = plain_points(source.text, model);
    if (!typed) {
      typed = input_.read(source, rules::read_values);
      if (is_of_tuples && typed->size() > 1 && std::ranges::all_of(*typed, is_a_number)) {
        typed = std::vector{Value::tuple(*typed)};
      }
    }
    const bool is_of_sets =
        rule_.head.size() == 1 &&
        (model ? model->is(rules::Kind::set) : option.is(kFrom) && source.text.find('{') != std::string::npos);
    rules::Evaluator evaluator(rule_, call_.budget());
    std::vector<Value> found;
    for (const Value& value : *typed) {
      for (const Value& position :
           value.is(rules::Kind::set) && !is_of_sets ? std::span(value.items()) : std::span(&value, 1)) {
        try {
          found.push_back(evaluator.completed(position));
        } catch (const InputError& error) {
          refuse(option, error.message);
        }
        if (model && !option.is(kFrom) && !are_alike(found.back(), *model)) {
          refuse(option, say::unlike_positions(brief(position), brief(*model)));
        }
      }
    }
    return found;
  }

  /// A tuple that is a list may grow, so its length counts only if no move can change it.
  bool are_alike(const Value& a, const Value& b) const {
    if (a.is(rules::Kind::none) || b.is(rules::Kind::none) || a.kind() != b.kind()) {
      return a.is(rules::Kind::none) || b.is(rules::Kind::none);
    }
    const auto adds = [](const rules::Move& move) {
      return move.results[0].op == rules::Op::add || move.results[0].op == rules::Op::subtract;
    };
    if (!a.is(rules::Kind::tuple) || (rule_.head.size() == 1 && !std::ranges::all_of(rule_.moves, adds))) {
      return true;
    }
    return std::ranges::equal(a.items(), b.items(), [](const Value& x, const Value& y) {
      return x.kind() == y.kind() || x.is(rules::Kind::none) || y.is(rules::Kind::none);
    });
  }

  bool is_a_test(const Source& source) {
    const bool has_variable = has_word(source.text, [&](std::string_view word) {
      return std::ranges::count(rule_.head, with_composed_accents(word)) > 0 ||
             rules::keyword::kStuck.is(rules::folded(word));
    });
    if (!has_variable && !frog::is_region(source.text)) {
      return false;
    }
    // A set of positions may have tests inside, and names like the head's.
    try {
      const rules::Expression whole = input_.expression(source);
      return !whole.value || whole.value->is(rules::Kind::test);
    } catch (const Refusal&) {
      return true;
    }
  }

  WalkPlaces places(const TextOption& option) {
    if (!call_.has(option)) {
      return {.as_read = say::any_position()};
    }
    const Source source = call_.option_source(option);
    WalkPlaces found;
    if (!is_a_test(source)) {
      found.listed = Value::set(positions(option, question_.starts[0])).items();
      found.test = is_one_of(found.listed);
      const Message list = brief(found.listed.size() == 1 ? found.listed[0] : Value::set(found.listed));
      found.as_read = option.is(kRegion)                             ? say::among(brief(Value::set(found.listed)))
                      : found.listed.size() == 1 || option.is(kStay) ? list
                                                                     : say::a_position_of(list);
      return found;
    }
    const bool may_have_n =
        option.is(kRegion) && std::ranges::count(rule_.head, "n") +
                                      std::ranges::count(rule_.constants, "n", &rules::Constants::value_type::first) ==
                                  0;
    const rules::Slot parameter = rule_.slots++;
    found.test =
        input_.test(source, may_have_n && has_word(source.text, frog::is_parameter) ? rules::Names{{"n", parameter}}
                                                                                    : rules::Names());
    question_.parameter = found.test->uses(parameter) ? parameter : question_.parameter;
    const Message test = written(*found.test);
    found.as_read = option.is(kStay) ? test : option.is(kRegion) ? say::that_satisfy(test) : say::position_with(test);
    return found;
  }

  void check_starts(const TextOption& option, const WalkPlaces& walls, bool is_wanted) {
    rules::Evaluator evaluator(rule_, call_.budget());
    for (const Value& start : walls.test ? std::span(question_.starts) : std::span<Value>()) {
      const auto holds = [&] {
        return evaluator.holds_at(
            *walls.test, start, walls.test->uses(rules::kStuck) && evaluator.moves(start, rules::kFirstPlayer).empty());
      };
      if (input_.guarded(holds) != is_wanted) {
        refuse(option, (is_wanted ? say::start_outside : say::start_avoided)(brief(start)));
      }
    }
  }

  Call& call_;
  FrogCommand command_;
  RuleInput& input_;
  rules::Rule& rule_;
  WalkQuestion question_;
};

}  // namespace

bool is_written_as_rule(std::string_view jumps) {
  const auto is_clause_word = [](std::string_view word) { return rules::starts_clause(rules::folded(word)); };
  return rules::is_rule(jumps) || (has_word(jumps, [](std::string_view word) { return word == "x"; }) &&
                                   (!frog::is_region(jumps) || has_word(jumps, is_clause_word)));
}

WalkQuestion read_walk_question(Call& call, FrogCommand command, RuleInput& input) {
  return WalkReader(call, command, input).read();
}

rules::Rule as_rule(const FrogQuestion& question, Budget& budget) {
  std::vector<Value> jumps;
  for (std::size_t index = 0; index < question.frog.jumps.size(); ++index) {
    jumps.insert(jumps.end(), question.copies.empty() ? 1 : question.copies[index],
                 frog::as_position(question.frog.jumps[index]));
  }
  const std::string point = "(" + join(frog::variable_names(question.frog.dimension(), false), ", ") + ")";
  return rules::read_rule(point + " -> " + point + " + d for d in D", rules::Use::frog,
                          {{"D", Value::tuple(std::move(jumps))}}, budget);
}

WalkQuestion as_walk_question(Call& call, FrogCommand command, const FrogQuestion& question, RuleInput& input) {
  const auto converted = [&](const TextOption& option, const frog::Places& places) {
    WalkPlaces found{.listed = std::vector<Value>(places.points.size()), .as_read = say::any_point()};
    std::ranges::transform(places.points, found.listed.begin(), frog::as_position);
    if (call.has(option)) {
      found.test = places.region ? frog::as_test(*places.region, input.rule) : is_one_of(found.listed);
      found.as_read = places_as_read(call, question, option);
    }
    return found;
  };
  return {.starts = {frog::as_position(question.frog.start)},
          .targets = converted(kTo, question.targets),
          .stay = converted(kStay, {.region = question.frog.stay}),
          .avoid = converted(kAvoid, question.frog.avoid),
          .limit = question.frog.limit,
          .modulus = question.modulus,
          .value = call.has(kValue) ? std::optional(input.test(call.option_source(kValue))) : std::nullopt,
          .moves_as_read = say::by_jumps_of(jumps_as_read(call, question, command != FrogCommand::reach)),
          .is_of_a_list = true};
}

frog::walk_proof::Question proof_question(const Call& call, const rules::Rule& rule, const WalkQuestion& question) {
  std::optional<rules::Expression> allowed = question.stay.test;
  if (question.avoid.test) {
    const rules::Expression is_off = rules::make_expression(rules::Op::negation, {*question.avoid.test});
    allowed = allowed ? rules::make_expression(rules::Op::conjunction, {*allowed, is_off}) : is_off;
  }
  return {.walk = {.rule = &rule,
                   .starts = question.starts,
                   .allowed = allowed,
                   .target = question.targets.test,
                   .listed_targets = question.targets.listed,
                   .is_closed = call.has(kClosed),
                   .limit = question.limit,
                   .most_positions = most_states(call)},
          .stops_at_first = stops_at_first(call),
          .wants_fewest = call.has(kFewest),
          .wants_cheapest = call.has(kCost),
          .is_unordered = call.has(kUnordered),
          .modulus = call.has(kProbability) ? std::nullopt : question.modulus,
          .value = question.value ? &*question.value : nullptr};
}

}  // namespace jugada::commands
