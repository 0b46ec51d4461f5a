#include "walk_columns.hpp"

#include <algorithm>
#include <utility>

#include "constants.hpp"
#include "jugada/frog/count.hpp"
#include "jugada/frog/walk_sequence.hpp"
#include "plain_notations.hpp"
#include "walk_input.hpp"

namespace jugada::commands {
namespace {

using namespace frog_option;

struct LinearInVariable {
  Rational slope;
  Rational offset;
};

/// It goes by the form of the expression, since no rows can show that `min(n, 1000)` is not n.
std::optional<LinearInVariable> as_linear_in(const rules::Expression& expression, rules::Slot slot) {
  using rules::Op;
  if (expression.value && expression.value->is(rules::Kind::number)) {
    return LinearInVariable{0, expression.value->exact()};
  }
  if (expression.op == Op::variable && expression.slot == slot) {
    return LinearInVariable{1, 0};
  }
  const std::vector<rules::Expression>& operands = expression.operands;
  const std::optional<LinearInVariable> a = operands.size() == 2 ? as_linear_in(operands[0], slot) : std::nullopt;
  const std::optional<LinearInVariable> b = a ? as_linear_in(operands[1], slot) : std::nullopt;
  if (b && (expression.op == Op::add || expression.op == Op::subtract)) {
    const int sign = expression.op == Op::add ? 1 : -1;
    return LinearInVariable{a->slope + sign * b->slope, a->offset + sign * b->offset};
  }
  if (b && expression.op == Op::multiply && (a->slope == 0 || b->slope == 0)) {
    return LinearInVariable{a->slope * b->offset + a->offset * b->slope, a->offset * b->offset};
  }
  if (b && expression.op == Op::divide && b->slope == 0 && b->offset != 0) {
    return LinearInVariable{a->slope / b->offset, a->offset / b->offset};
  }
  return std::nullopt;
}

bool occurs_beside_the_limit(const Call& call, const Source& jumps, const std::string& variable) {
  const auto is_variable = [&](std::string_view word) { return names_or_multiplies(word, variable); };
  return has_word(jumps.text, is_variable) ||
         std::ranges::any_of(std::initializer_list<TextOption>{kFrom, kTo, kRegion, kStay, kAvoid, kValue},
                             [&](const TextOption& option) { return has_word(call.value(option), is_variable); });
}

class WalkColumns {
 public:
  /// The call has a plain number as its limit, and the input does not know the variable.
  WalkColumns(Call& call, FrogCommand command, const rules::Rule& rule, const WalkQuestion& question)
      : call_(call),
        command_(command),
        walk_{.rule = &rule,
              .starts = question.starts,
              .allowed = question.stay.test,
              .target = question.targets.test,
              .listed_targets = question.targets.listed,
              .is_closed = call.has(kClosed),
              .limit = question.limit,
              .most_positions = most_states(call)},
        asked_{.stops_at_first = stops_at_first(call),
               .value = question.value ? &*question.value : nullptr,
               .is_of_cost = call.has(kCost),
               .count_for = sequences::values_for_proof} {
    if (question.avoid.test) {
      rules::Expression is_free = rules::make_expression(rules::Op::negation, {*question.avoid.test});
      walk_.allowed =
          walk_.allowed ? rules::make_expression(rules::Op::conjunction, {*walk_.allowed, is_free}) : is_free;
    }
  }

  /// A table that starts late gets its formula from the least positive place that is in step with its rows.
  std::vector<LinearColumn> find(sequences::Progression places, const LinearInVariable& jumps, bool has_remainders,
                                 Budget& budget) && {
    constexpr int kMostJumpsAStep = 10'000;
    const Rational stride = jumps.slope * places.step;
    Rational first = jumps.slope * places.first + jumps.offset;
    if (walk_.rule->unrepeated || stride.get_den() != 1 || first.get_den() != 1 || stride < 1 || first < 0) {
      return {};
    }
    const Int steps_back = std::clamp(floor_div(places.first - 1, places.step), Int(), round_down(first / stride));
    places.first -= steps_back * places.step;
    first -= steps_back * stride;
    if (stride > kMostJumpsAStep || first > kMostJumpsAStep) {
      return {};
    }
    asked_.first_jumps = first.get_num().get_ui();
    asked_.stride = stride.get_num().get_ui();
    using Quantity = frog::SequenceQuestion::Quantity;
    std::vector<LinearColumn> columns;
    const auto add = [&](Quantity quantity, const Message& heading, std::vector<Message> labels = {}) {
      asked_.quantity = quantity;
      std::optional<frog::WalkSequence> found = frog::walk_sequence(walk_, asked_, budget);
      if (found) {
        columns.push_back(
            {heading, places, std::move(found->values), std::move(labels), found->order, found->positions});
      }
      return found.has_value();
    };
    if (command_ == FrogCommand::expect) {
      add(Quantity::mean, say::heading_expected());
    } else if (command_ == FrogCommand::reach) {
      add(Quantity::reaches, say::heading_reaches(), {say::no(), say::yes()});
    } else if (command_ == FrogCommand::count) {
      add(Quantity::positions, say::heading_points());
    } else if ((has_remainders || add(Quantity::walks, say::heading_walks())) && call_.has(kProbability)) {
      add(Quantity::probability, say::heading_probability());
    }
    return columns;
  }

 private:
  Call& call_;
  FrogCommand command_;
  frog::RuleWalk walk_;
  frog::SequenceQuestion asked_;
};

}  // namespace

std::vector<LinearColumn> walk_columns(Call& call, FrogCommand command, const Source& jumps,
                                       const std::string& variable, const sequences::Progression& places,
                                       const rules::Constants& others) try {
  const TextOption& limit = call.has(kExactly) ? kExactly : kAtMost;
  if (!call.has(kJumps) || (command == FrogCommand::count && call.has(kMod)) || !call.has(limit) ||
      call.has(kUnordered) || call.has(kFewest) || call.has(kMost) || occurs_beside_the_limit(call, jumps, variable)) {
    return {};
  }
  Arguments arguments = call.arguments();
  arguments.options[limit.name] = "1";
  arguments.options.erase(kMod.name);
  arguments.options.erase(rule_option::kMaxStates.name);
  Call bare(std::move(arguments), call);
  // The engine counts its work between positions. This budget also stops a single position that has countless moves.
  constexpr Budget::Seconds kLongest{5};
  Budget budget(call.timeout().count() > 0 ? std::min(call.timeout(), kLongest) : kLongest, Budget::kDefaultMemory / 8);
  const auto columns_of = [&](Call& row, const rules::Rule& rule, const WalkQuestion& question,
                              const rules::Constants& constants) {
    RuleInput reader(rules::empty_rule(rules::Use::frog, constants), budget);
    const rules::Slot slot = reader.rule.slots++;
    const std::optional<LinearInVariable> linear =
        as_linear_in(reader.expression(call.option_source(limit), {{variable, slot}}), slot);
    return linear && !question.parameter
               ? WalkColumns(row, command, rule, question).find(places, *linear, call.has(kMod), budget)
               : std::vector<LinearColumn>();
  };
  if (is_written_as_rule(jumps.text)) {
    RuleInput input(jumps, rules::Use::frog, others, budget);
    return columns_of(bare, input.rule, read_walk_question(bare, command, input), input.rule.constants);
  }
  Call listed(with_values(bare, jumps, others), call);
  const FrogQuestion asked = read_frog_question(listed, command);
  RuleInput input(as_rule(asked, budget), budget);
  WalkQuestion question = as_walk_question(listed, command, asked, input);
  if (call.has(kRegion)) {
    if (frog::asks_for_formula(asked.frog, asked.region)) {
      return {};
    }
    question.targets.test = frog::as_test(asked.region, input.rule);
  }
  return columns_of(listed, input.rule, question, others);
} catch (const InputError&) {
  return {};  // The rule may be undefined at a position that no row reaches.
} catch (const Refusal&) {
  return {};
} catch (const LimitReached& reached) {
  if (reached.limit == Limit::cancelled) {
    throw;
  }
  return {};
}

}  // namespace jugada::commands
