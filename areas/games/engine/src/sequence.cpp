#include "jugada/games/sequence.hpp"

#include <algorithm>
#include <numeric>

#include "engine.hpp"
#include "jugada/core/contract.hpp"
#include "jugada/core/error.hpp"
#include "jugada/messages/games.hpp"
#include "observed_periods.hpp"
#include "tables/repeats.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

/// Sets the periods from a table's proof, unless that proof needs more heaps than `last`.
void adopt_proof(Sequence& sequence, const Engine& engine, const HeapTable& table, std::optional<std::uint64_t> last) {
  Period period = least_period(*table.period(), [&](std::uint64_t heap) { return table.at(heap); });
  if (engine.rules.code && engine.rules.code->allows_halves) {
    const Proof classic = guy_smith_proof(*engine.rules.code, period);
    period.proof = last || classic.checked_to < engine.resources.heaps_tabled ? classic : period.proof;
  }
  if (last && period.proof->checked_to > *last) {
    return;
  }
  if (engine.play == Play::normal) {
    sequence.values_period = period;
  }
  const auto loses = [&](std::uint64_t heap) { return table.at(heap) == 0; };
  set_losing_period(sequence, least_period(period, loses), loses);
}

void search(Sequence& sequence, Engine& engine, std::size_t size) {
  const Rules& rules = engine.rules;
  std::vector<Word> heap(1);
  const auto heap_at = [&](std::size_t index) -> Words {
    engine.resources.heaps_tabled = index;
    engine.resources.budget.spend(16);
    heap[0] = static_cast<Word>(index);
    return heap = rules.has_tuples() ? engine.words_of({complete_heap(rules, {exactly(index)})}) : heap;
  };
  for (std::size_t index = 0; engine.play == Play::normal && index < size; ++index) {
    const std::optional<std::uint64_t> value = engine.value(heap_at(index));
    if (!value) {
      sequence.values.clear();
      break;
    }
    sequence.values.push_back(static_cast<std::uint32_t>(*value));
  }
  for (std::size_t index = 0; index < size; ++index) {
    sequence.outcomes.push_back(sequence.values.empty()       ? engine.outcome(heap_at(index))
                                : sequence.values[index] == 0 ? Outcome::loss
                                                              : Outcome::win);
  }
}

void copy_table(Sequence& sequence, const HeapTable& table, Play play, std::size_t size, Budget& budget) {
  Int start = sequence.origin;
  if (const std::optional<Period>& period = table.period(); period && start > exactly(period->length())) {
    start = exactly(period->preperiod) + (start - exactly(period->preperiod)) % exactly(period->period);
  }
  const auto stand_in = static_cast<std::uint64_t>(to_int64(start).value());
  for (std::size_t index = 0; index < size; ++index) {
    budget.spend();
    const std::uint32_t result = table.at(stand_in + index);
    sequence.outcomes.push_back(result == 0 ? Outcome::loss : Outcome::win);
    if (play == Play::normal) {
      sequence.values.push_back(result);
    }
  }
}

/// A heap of Nim is worth its size. Only the empty heap loses, or in misère play only the heap of one token.
void tabulate_nim(Sequence& sequence, Play play, std::size_t size, Budget& budget) {
  const unsigned loser = play == Play::normal ? 0 : 1;
  budget.spend(size);
  sequence.outcomes.assign(size, Outcome::win);
  if (const Int index = loser - sequence.origin; index >= 0 && index < exactly(size)) {
    sequence.outcomes[index.get_ui()] = Outcome::loss;
  }
  sequence.losing_period = {.preperiod = loser + 1, .proof = Proof{}};
  if (play == Play::normal) {
    sequence.values.resize(size);
    std::iota(sequence.values.begin(), sequence.values.end(), 0U);
    sequence.offset = sequence.origin;
    sequence.values_period = {.saltus = 1, .proof = Proof{}};
  }
}

}  // namespace

Sequence tabulate(const Rules& rules, Play play, const Int& last, bool must_prove, Resources& resources) {
  return tabulate(rules, play, 0, last, must_prove, resources);
}

Sequence tabulate(const Rules& rules, Play play, const Int& first, const Int& last, bool must_prove,
                  Resources& resources) {
  expects(0 <= first && first <= last, "0 <= first <= last");
  if (!rules.needs_one_number()) {
    throw InputError(say::needs_one_number());
  }
  Engine engine(rules, play, resources);
  const bool is_nim = rules.is_nim();
  HeapTable* const table = engine.table_of_numbers(must_prove ? exactly(Resources::kMostStates) : last);
  if (must_prove && !is_nim && (table == nullptr || (rules.code && !rules.code->allows_halves))) {
    throw LimitReached(Limit::unsupported, say::no_theorem());
  }
  if (last - first >= exactly(resources.max_states)) {
    resources.too_many_states();
  }
  Sequence sequence;
  if (table != nullptr) {
    table->cover(last);
    must_prove ? table->prove() : table->try_to_prove();
    if (table->period()) {
      const auto known = static_cast<std::uint64_t>(to_int64(last).value_or(kLargestWord));
      adopt_proof(sequence, engine, *table, must_prove ? std::nullopt : std::optional(known));
    }
  }
  sequence.origin = is_nim || sequence.losing_period ? first : Int(0);
  if (last - sequence.origin >= exactly(resources.max_states)) {
    resources.too_many_states();
  }
  const auto size = static_cast<std::size_t>(Int(last - sequence.origin).get_ui() + 1);
  Storage storage(resources.budget);
  storage.reserve(sequence.values, play == Play::normal ? size : 0);
  storage.reserve(sequence.outcomes, size);
  if (is_nim) {
    tabulate_nim(sequence, play, size, resources.budget);
  } else if (table == nullptr) {
    search(sequence, engine, size);
  } else {
    copy_table(sequence, *table, play, size, resources.budget);
  }

  if (!sequence.losing_period) {
    observe_periods(sequence, resources.budget);
  }
  return sequence;
}

}  // namespace jugada::games
