#include "engine.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/contract.hpp"

namespace jugada::games {
namespace {

/// A finite-window rule with several states is searched up to this heap.
constexpr Word kSearchedWindow = 1000;

Rules checked(Rules rules) {
  expects(rules.tree || rules.game != nullptr, "rules = parse_rules(text)");
  return rules;
}

Outcome outcome_of(bool is_zero) { return is_zero ? Outcome::loss : Outcome::win; }

}  // namespace

Engine::Engine(Rules game, Play convention, Resources& shared)
    : rules(checked(std::move(game))), play(convention), resources(shared), has_window_shape_(has_window_shape(rules)) {
  expects(resources.max_states >= 1 && resources.max_states <= Resources::kMostStates,
          "1 <= max_states <= kMostStates");
  expects(resources.simd <= best_simd(), "simd <= best_simd()");
  if (play == Play::normal && rules.code) {
    octal_.emplace(*rules.code, resources);
  }
}

Searches& Engine::searches_of_width(std::size_t width) {
  return searches_.try_emplace(width, rules, width, play, resources).first->second;
}

Searches& Engine::searches_for(const Position& position) {
  std::size_t width = rules.tree ? rules.most_numbers : 1;
  for (const Heap& heap : position) {
    width = std::max(width, heap.size());
  }
  return searches_of_width(width);
}

WindowTable* Engine::add_window(const Heap& state, const Int& last) {
  // The states may be infinitely many, so the effort is in proportion to what a search of the heap would take.
  constexpr int kLeastSteps = 1 << 15;
  constexpr int kMostSteps = Automaton::kMostSteps;
  const std::uint64_t steps = std::clamp(Int(last * 256), Int(kLeastSteps), Int(kMostSteps)).get_ui();
  if (!has_window_shape_ || (steps < 4 * steps_in_vain_ && (steps < kMostSteps || steps == steps_in_vain_))) {
    return nullptr;
  }
  std::optional<Automaton> automaton = build_automaton(rules, state, steps, resources);
  if (!automaton) {
    steps_in_vain_ = steps;
    return nullptr;
  }
  return windows_.emplace_back(std::make_unique<WindowTable>(std::move(*automaton), play, resources)).get();
}

HeapTable* Engine::table_for(const Heap& heap) {
  if (octal_ || !has_window_shape_) {
    return octal_ ? &*octal_ : nullptr;
  }
  const Heap state = state_of(heap);
  const auto known = std::ranges::find_if(windows_, [&](const auto& window) { return window->has_state(state); });
  return known == windows_.end() ? add_window(state, heap[0]) : known->get();
}

HeapTable* Engine::table_of_numbers(const Int& last) {
  if (octal_ || !has_window_shape_) {
    return octal_ ? &*octal_ : nullptr;
  }
  const Heap state = state_of(complete_heap(rules, {0}));
  const auto known = std::ranges::find_if(windows_, [&](const auto& window) { return window->starts_from(state); });
  return known == windows_.end() ? add_window(state, last) : known->get();
}

const HeapTable* Engine::table_along(const Heap& heap) const {
  if (octal_) {
    return &*octal_;
  }
  const auto known =
      std::ranges::find_if(windows_, [&](const auto& window) { return window->starts_from(state_of(heap)); });
  return known == windows_.end() ? nullptr : known->get();
}

Valuer* Engine::valuer_for(const Heap& heap) {
  if (has_value_formula(rules)) {
    return &formula_;
  }
  if (HeapTable* const table = table_for(heap)) {
    return table;
  }
  Searches& searches = searches_for({heap});
  return searches.ends(words_of({heap})) ? &searches : nullptr;
}

std::optional<Int> Engine::value(const Position& position) {
  if (play == Play::misere) {
    return std::nullopt;
  }
  Int sum;
  for (const Heap& heap : position) {
    Valuer* const valuer = valuer_for(heap);
    if (valuer == nullptr) {
      return std::nullopt;
    }
    sum ^= valuer->value(heap);
  }
  return sum;
}

Outcome Engine::outcome(const Position& position) {
  if (has_outcome_formula(rules, play, position.size())) {
    return formula_outcome(rules, position, resources.budget);
  }
  if (HeapTable* const table = position.size() == 1 ? table_for(position[0]) : nullptr) {
    return outcome_of(table->value(position[0]) == 0);
  }
  if (const std::optional<Int> sum = position.size() > 1 || has_value_formula(rules) ? value(position) : std::nullopt) {
    return outcome_of(*sum == 0);
  }
  return searches_for(position).outcome(words_of(position));
}

Position Engine::position_of(Words heaps) const {
  Position position;
  for (std::size_t at = 0; at < heaps.size(); at += rules.most_numbers) {
    position.push_back(to_heap(heaps.subspan(at, rules.most_numbers)));
  }
  return position;
}

bool Engine::is_for_search(Words heaps) const {
  if (rules.is_nim() || octal_) {
    return false;
  }
  return !has_window_shape_ ||
         (rules.has_tuples() && std::ranges::all_of(heaps, [](Word number) { return number <= kSearchedWindow; }));
}

std::optional<std::uint64_t> Engine::value(Words heaps) {
  if (play == Play::misere) {
    return std::nullopt;
  }
  if (is_for_search(heaps)) {
    return searches_of_width(rules.most_numbers).value_of(heaps);
  }
  HeapTable* const table = octal_                                     ? &*octal_
                           : !rules.has_tuples() && !windows_.empty() ? static_cast<HeapTable*>(windows_[0].get())
                                                                      : nullptr;
  if (table == nullptr && !rules.is_nim()) {
    const std::optional<Int> sum = value(position_of(heaps));
    return sum ? std::optional<std::uint64_t>(to_int64(*sum)) : std::nullopt;
  }
  std::uint64_t sum = 0;
  for (const auto heap : heaps) {
    if (table != nullptr) {
      table->cover(static_cast<std::uint64_t>(heap));
    }
    sum ^= table != nullptr ? table->at(heap) : static_cast<std::uint64_t>(heap);
  }
  return sum;
}

Outcome Engine::outcome(Words heaps) {
  if (has_outcome_formula(rules, play, heaps.size() / rules.most_numbers)) {
    return formula_outcome(rules, position_of(heaps), resources.budget);
  }
  if (is_for_search(heaps)) {
    return searches_of_width(rules.most_numbers).outcome(heaps);
  }
  const std::optional<std::uint64_t> sum = value(heaps);
  return sum ? outcome_of(*sum == 0) : outcome(position_of(heaps));
}

}  // namespace jugada::games
