#include "jugada/frog/walk_sequence.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "rule_walks/linear.hpp"
#include "rule_walks/walk_graph.hpp"

namespace jugada::frog {
namespace {

constexpr Id kMostPositionsInASequence = 5'000;
constexpr std::size_t kMostUnknowns = 20'000;  // Each start of a closed walk has positions of its own.
constexpr std::uint64_t kMostWorkOnASequence = 60'000'000;

using Quantity = SequenceQuestion::Quantity;

bool is_of_chance(const SequenceQuestion& question) {
  return question.quantity == Quantity::probability || question.quantity == Quantity::mean;
}

bool is_of_sets(const SequenceQuestion& question) {
  return question.quantity == Quantity::positions || question.quantity == Quantity::reaches;
}

/// Says how a position's answer for one more jump follows from the answers of others.
struct TransferRow {
  Rational with_no_jumps;
  Rational gain;  // Each jump adds it.
  std::vector<std::pair<Id, Rational>> weights;
};

struct Transfer {
  std::vector<TransferRow> rows;
  std::vector<Id> starts;
  std::size_t positions = 0;
};

class TransferWriter {
 public:
  TransferWriter(WalkGraph& graph, const RuleWalk& walk, const SequenceQuestion& question)
      : graph_(graph), walk_(walk), question_(question) {}

  /// Numbers the positions anew, since the graph also numbers walls.
  std::optional<Transfer> write(std::uint64_t last_work, Budget& budget) && {
    Transfer transfer;
    std::ranges::for_each(graph_.starts(), [&](Id start) { transfer.starts.push_back(number_of(start)); });
    while (transfer.rows.size() < met_.size()) {
      const Id id = met_[transfer.rows.size()];
      std::optional<TransferRow> row = question_.quantity == Quantity::mean ? row_of_mean(id) : row_of_count(id);
      if (!row || met_.size() > kMostPositionsInASequence || budget.spent() > last_work) {
        return std::nullopt;
      }
      budget.spend(128 * row->weights.size());
      transfer.rows.push_back(std::move(*row));
    }
    // The start of a closed walk is numbered apart from its own position.
    transfer.positions = met_.size() - static_cast<std::size_t>(std::ranges::count(met_, graph_.home()));
    return transfer;
  }

 private:
  Id number_of(Id id) {
    numbers_.resize(graph_.size(), kNoId);
    if (numbers_[id] == kNoId) {
      numbers_[id] = static_cast<Id>(met_.size());
      met_.push_back(id);
    }
    return numbers_[id];
  }

  void add_jumps(TransferRow& row, Id id) {
    const std::vector<Int> shares = is_of_chance(question_) ? graph_.shares(id) : std::vector<Int>();
    std::size_t index = 0;
    for (const WalkGraph::Edge& edge : graph_.edges(id)) {
      const Rational weight =
          shares.empty() ? Rational(graph_.label(edge).multiplicity) : fraction(shares[index++], shares.back());
      if (edge.to != kNoId) {
        row.weights.emplace_back(number_of(edge.to), weight);
      }
      if (question_.quantity == Quantity::mean) {
        row.gain += weight * (question_.is_of_cost ? graph_.label(edge).cost : question_.value == nullptr ? 1 : 0);
      }
    }
  }

  std::optional<TransferRow> row_of_count(Id id) {
    const bool is_target = graph_.is_target(id);
    TransferRow row{.with_no_jumps = is_target ? 1 : 0,
                    .gain = is_target && !walk_.limit->is_exact && !is_of_sets(question_) ? 1 : 0};
    if (!is_target || !question_.stops_at_first) {
      add_jumps(row, id);
    }
    return row;
  }

  /// Returns nothing if the value is no number there.
  std::optional<TransferRow> row_of_mean(Id id) {
    const rules::Value value = question_.value == nullptr ? rules::Value(0) : graph_.value_at(*question_.value, id);
    if (!value.is(rules::Kind::number) && !value.is(rules::Kind::test)) {
      return std::nullopt;
    }
    TransferRow row{.with_no_jumps = value.is(rules::Kind::test) ? Rational(to_int(value.word())) : value.exact()};
    if (((walk_.target || walk_.is_closed) && graph_.is_target(id)) || graph_.edges(id).empty()) {
      row.gain = row.with_no_jumps;
    } else {
      add_jumps(row, id);
    }
    return row;
  }

  WalkGraph& graph_;
  const RuleWalk& walk_;
  const SequenceQuestion& question_;
  std::vector<Id> numbers_;
  std::vector<Id> met_;
};

/// Holds the transfers in integers. After j jumps an unknown is its answer times scale·unit^j.
struct WholeTransfer {
  Equations equations;
  std::vector<Id> starts;
  Int scale = 1;
  Int unit = 1;
};

/// The gains become the weights of one more unknown, whose answer is always 1.
WholeTransfer in_integers(const std::vector<std::optional<Transfer>>& parts) {
  WholeTransfer whole;
  std::size_t size = 0;
  bool has_gains = false;
  for (const std::optional<Transfer>& part : parts) {
    size += part->rows.size();
    for (const TransferRow& row : part->rows) {
      has_gains = has_gains || row.gain != 0;
      whole.scale = lcm(whole.scale, row.with_no_jumps.get_den());
      whole.unit = lcm(whole.unit, row.gain.get_den());
      std::ranges::for_each(row.weights,
                            [&](const auto& entry) { whole.unit = lcm(whole.unit, entry.second.get_den()); });
    }
  }
  const auto one = static_cast<Id>(size);
  for (const std::optional<Transfer>& part : parts) {
    const auto offset = static_cast<Id>(whole.equations.size());
    std::ranges::for_each(part->starts, [&](Id start) { whole.starts.push_back(offset + start); });
    for (const TransferRow& row : part->rows) {
      Equation& equation = whole.equations.emplace_back(Equation{.constant = row.with_no_jumps * whole.scale});
      for (const auto& [to, weight] : row.weights) {
        equation.terms.push_back({offset + to, Int(weight * whole.unit)});
      }
      equation.terms.insert(equation.terms.end(), row.gain == 0 ? 0 : 1, {one, Int(row.gain * whole.unit)});
    }
  }
  if (has_gains) {
    whole.equations.push_back({.constant = whole.scale, .terms = {{one, whole.unit}}});
  }
  return whole;
}

std::optional<WalkSequence> sequence_of_sums(WholeTransfer whole, const SequenceQuestion& question,
                                             std::uint64_t last_work, Budget& budget) {
  WalkSequence sequence;
  lump(whole.equations, whole.starts, budget);
  sequence.order = whole.equations.size();
  const std::size_t count = question.count_for(sequence.order);
  std::uint64_t terms = sequence.order;
  std::ranges::for_each(whole.equations, [&](const Equation& equation) { terms += equation.terms.size(); });
  if (budget.spent() + 4 * terms * (question.first_jumps + std::uint64_t{count} * question.stride) > last_work) {
    return std::nullopt;
  }
  std::vector<Int> answers(sequence.order);
  std::vector<Int> next(sequence.order);
  std::ranges::transform(whole.equations, answers.begin(),
                         [](const Equation& equation) { return Int(equation.constant); });
  Int denominator = whole.scale * exactly(is_of_chance(question) ? whole.starts.size() : 1);
  for (std::size_t jumps = 0; sequence.values.size() < count; ++jumps, denominator *= whole.unit, answers.swap(next)) {
    if (jumps == question.first_jumps + sequence.values.size() * question.stride) {
      Int sum;
      std::ranges::for_each(whole.starts, [&](Id start) { sum += answers[start]; });
      sequence.values.push_back(fraction(sum, denominator));
    }
    for (std::size_t row = 0; row < sequence.order; ++row) {
      next[row] = 0;
      for (const auto& [to, weight] : whole.equations[row].terms) {
        budget.spend(4 + mpz_size(answers[to].get_mpz_t()) * mpz_size(weight.get_mpz_t()) / 2);
        mpz_addmul(next[row].get_mpz_t(), weight.get_mpz_t(), answers[to].get_mpz_t());
      }
      if (budget.spent() > last_work) {
        return std::nullopt;
      }
    }
  }
  return sequence;
}

/// Each set of positions decides the next. With "at most" it keeps its own members.
std::optional<WalkSequence> sequence_of_sets(const WholeTransfer& whole, bool is_exact,
                                             const SequenceQuestion& question, std::uint64_t last_work,
                                             Budget& budget) {
  constexpr std::size_t kMostSets = 2'000;
  std::map<std::vector<bool>, std::size_t> first_met;
  std::vector<Rational> answers;
  std::vector<bool> reached(whole.equations.size());
  std::ranges::for_each(whole.starts, [&](Id start) { reached[start] = true; });
  while (first_met.try_emplace(reached, answers.size()).second) {
    std::vector<bool> next = is_exact ? std::vector<bool>(reached.size()) : reached;
    Rational targets;
    for (std::size_t id = 0; id < reached.size(); ++id) {
      if (const Equation& equation = whole.equations[id]; reached[id]) {
        budget.spend(16 + equation.terms.size());
        targets += equation.constant;
        std::ranges::for_each(equation.terms, [&](const Equation::Term& term) { next[term.to] = true; });
      }
    }
    answers.push_back(question.quantity == Quantity::reaches ? Rational(sgn(targets)) : targets);
    reached = std::move(next);
    if (answers.size() > kMostSets || budget.spent() > last_work) {
      return std::nullopt;
    }
  }
  const std::size_t start = first_met.at(reached);
  WalkSequence sequence{.order = answers.size()};
  for (std::size_t jumps = question.first_jumps; sequence.values.size() < question.count_for(sequence.order);
       jumps += question.stride) {
    sequence.values.push_back(answers[jumps < start ? jumps : start + (jumps - start) % (answers.size() - start)]);
  }
  return sequence;
}

}  // namespace

std::optional<WalkSequence> walk_sequence(const RuleWalk& walk, const SequenceQuestion& question, Budget& budget) {
  const std::uint64_t last_work = budget.spent() + kMostWorkOnASequence;
  std::size_t unknowns = 0;
  const std::vector<std::optional<Transfer>> parts =
      search_graphs(walk, question.quantity != Quantity::mean, budget, [&](WalkGraph& graph) {
        std::optional<Transfer> part =
            unknowns > kMostUnknowns ? std::nullopt : TransferWriter(graph, walk, question).write(last_work, budget);
        unknowns += part ? part->rows.size() : kMostUnknowns + 1;
        return part;
      });
  std::size_t positions = 0;
  for (const std::optional<Transfer>& part : parts) {
    if (!part) {
      return std::nullopt;
    }
    positions += part->positions;
  }
  std::optional<WalkSequence> sequence =
      is_of_sets(question) ? sequence_of_sets(in_integers(parts), walk.limit->is_exact, question, last_work, budget)
                           : sequence_of_sums(in_integers(parts), question, last_work, budget);
  if (sequence) {
    sequence->positions = positions;
  }
  return sequence;
}

}  // namespace jugada::frog
