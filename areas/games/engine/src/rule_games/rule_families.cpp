/// Counts and tabulates the outcomes of many positions of one rule.

#include <algorithm>
#include <array>

#include "counting/sums.hpp"
#include "jugada/games/rule_solver.hpp"
#include "jugada/messages/games.hpp"
#include "jugada/messages/rules.hpp"
#include "observed_periods.hpp"

namespace jugada::games {
namespace {

using Heaps = std::vector<rules::Value>;

class RuleCounter {
 public:
  RuleCounter(const rules::Rule& rule, const RuleCountQuestion& question, Resources& resources)
      : rule_(rule),
        question_(question),
        sums_(question.sums),
        resources_(resources),
        evaluator_(rule, resources.budget),
        memory_(resources.budget) {}

  RuleCount run(Play play) && {
    constexpr std::size_t kMostSamples = 5000;
    refuse_a_long_range();
    Heaps samples;
    evaluator_.each_start(question_.family, [&](const rules::Result& member) {
      samples.insert(samples.end(), member.heaps.begin(), member.heaps.end());
      return samples.size() < kMostSamples;
    });
    if (samples.empty()) {
      return {};
    }
    RuleSolver solver(rule_, play, samples, resources_);
    sums_.heaps == 1 ? count_members(solver) : count_sums_of_members(solver);
    count_.winning = count_.total - count_.losing - count_.draws;
    found_.idle_move = count_.draws > 0 ? solver.idle_move() : std::nullopt;
    for (Int* number : {&count_.total, &count_.losing, &count_.winning, &count_.draws, &count_.weight}) {
      *number = sums_.modulus ? floor_mod(*number, *sums_.modulus) : *number;
    }
    return std::move(found_);
  }

 private:
  void refuse_a_long_range() const {
    for (const rules::Move& start : question_.family) {
      const rules::Expression* const span = start.clauses.size() == 1 ? &start.clauses[0].expression : nullptr;
      if (span != nullptr && span->op == rules::Op::span && span->operands[0].value && span->operands[1].value &&
          span->operands[1].value->exact() - span->operands[0].value->exact() >= exactly(resources_.max_states)) {
        throw LimitReached(Limit::size, messages::games::beyond_any_table(resources_.max_states));
      }
    }
  }

  Outcome add(RuleSolver& solver, const Heaps& heaps, const Int& times) {
    const Outcome outcome = solver.outcome(solver.opening(heaps));
    count_.total += times;
    count_.losing += outcome == Outcome::loss ? times : 0;
    count_.draws += outcome == Outcome::draw ? times : 0;
    return outcome;
  }

  void keep(std::vector<Heaps>& list, const Heaps& heaps) {
    std::ranges::for_each(heaps, [&](const rules::Value& heap) { memory_.grow(128 + sizeof(heap) * heap.size()); });
    list.push_back(heaps);
  }

  void count_members(RuleSolver& solver) {
    evaluator_.each_start(question_.family, [&](const rules::Result& member) {
      if (add(solver, member.heaps, 1) != Outcome::loss) {
        return true;
      }
      const rules::Value weight = question_.weight ? evaluator_.value(*question_.weight) : rules::Value(0);
      if (!weight.is_integer()) {
        throw rules::RuleError(messages::rules::needs_integer(brief(weight)), question_.weight->place);
      }
      count_.weight += weight.exact().get_num();
      if (sums_.lists) {
        if (found_.losing_positions.size() == Count::kMostListed) {
          throw LimitReached(Limit::size, messages::games::list_too_long(Count::kMostListed));
        }
        keep(found_.losing_positions, member.heaps);
      }
      return true;
    });
  }

  void count_sums_of_members(RuleSolver& solver) {
    std::vector<Heaps> members;
    Histogram histogram;
    bool has_values = true;
    evaluator_.each_start(question_.family, [&](const rules::Result& member) {
      keep(members, member.heaps);
      const std::optional<std::uint32_t> value = has_values ? solver.value(member.heaps) : std::nullopt;
      has_values = value.has_value();
      ++histogram[value.value_or(0)];
      return true;
    });
    if (has_values) {
      const Spectrum spectrum = spectrum_of(histogram, resources_);
      count_.total = count_sums(spectrum.members, sums_, resources_.budget);
      count_.losing = count_zero_sums(spectrum, sums_, resources_.budget);
      return;
    }
    each_sum(members.size(), members[0].size(), sums_, resources_,
             [&](std::span<const std::size_t> chosen, const Int& orders) {
               Heaps heaps;
               std::ranges::for_each(chosen, [&](std::size_t index) {
                 heaps.insert(heaps.end(), members[index].begin(), members[index].end());
               });
               add(solver, heaps, orders);
             });
  }

  const rules::Rule& rule_;
  const RuleCountQuestion& question_;
  const CountQuestion& sums_;
  Resources& resources_;
  rules::Evaluator evaluator_;
  Reservation memory_;
  RuleCount found_;
  Count& count_ = found_.count;
};

}  // namespace

RuleCount count_rule_positions(const rules::Rule& rule, Play play, const RuleCountQuestion& question,
                               Resources& resources) {
  return RuleCounter(rule, question, resources).run(play);
}

Sequence tabulate_rule(const rules::Rule& rule, Play play, const Int& last, Resources& resources,
                       std::optional<IdleMove>& idle_move) {
  if (rule.head.size() - rule.defaults.size() > 1) {
    throw InputError(messages::games::needs_one_number());
  }
  if (last >= exactly(resources.max_states)) {
    resources.too_many_states();
  }
  rules::Evaluator evaluator(rule, resources.budget);
  const auto heap_at = [&](std::size_t index) { return evaluator.completed(rules::Value(static_cast<Word>(index))); };
  const std::size_t size = last.get_ui() + 1;
  RuleSolver solver(rule, play, std::array{heap_at(0), heap_at(size - 1)}, resources);
  Sequence sequence;
  Storage storage(resources.budget);
  for (std::size_t index = 0; index < size; ++index) {
    const Heaps heaps{heap_at(index)};
    const std::optional<std::uint32_t> value = sequence.values.size() == index ? solver.value(heaps) : std::nullopt;
    if (value) {
      storage.push(sequence.values, *value);
    }
    storage.push(sequence.outcomes, !value        ? solver.outcome(solver.opening(heaps))
                                    : *value == 0 ? Outcome::loss
                                                  : Outcome::win);
  }
  sequence.values.resize(sequence.values.size() == size ? size : 0);
  observe_periods(sequence, resources.budget);
  idle_move = solver.idle_move();
  return sequence;
}

}  // namespace jugada::games
