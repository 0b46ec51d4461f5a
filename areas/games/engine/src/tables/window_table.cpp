#include "tables/window_table.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/digit_tally.hpp"
#include "tables/repeats.hpp"

namespace jugada::games {
namespace {

/// No table reaches a larger number of tokens.
std::uint32_t within_tables(const Int& tokens) {
  return static_cast<std::uint32_t>(std::min(tokens, exactly(Resources::kMostStates)).get_ui());
}

}  // namespace

WindowTable::WindowTable(Automaton automaton, Play play, Resources& resources)
    : HeapTable(resources, automaton.states.size()),
      automaton_(std::move(automaton)),
      play_(play),
      storage_(resources.budget),
      distinct_rows_(resources.budget) {
  for (const std::vector<Automaton::Run>& runs : automaton_.runs) {
    Options& options = options_.emplace_back(Options{.counts = {0, 0}});
    for (const Automaton::Run& run : runs) {
      options.runs.push_back({within_tables(run.least), within_tables(run.most), static_cast<std::uint32_t>(run.to)});
      most_taken_ = std::max<std::uint64_t>(most_taken_, options.runs.back().most);
    }
  }
}

std::uint32_t WindowTable::next_result(std::size_t heap, Options& options) {
  std::vector<std::uint32_t>& counts = options.counts;
  for (const Run& run : options.runs) {
    if (heap >= run.least) {
      const std::uint32_t entering = result(heap - run.least, run.to);
      if (entering + 1 >= counts.size()) {
        storage_.resize(counts, entering + 2);
      }
      ++counts[entering];
    }
  }
  std::uint32_t missing = options.least_missing;
  for (const Run& run : options.runs) {
    if (heap > run.most) {
      const std::uint32_t leaving = result(heap - run.most - 1, run.to);
      missing = --counts[leaving] == 0 ? std::min(missing, leaving) : missing;
    }
  }
  if (play_ == Play::misere) {
    return counts[0] > 0 || counts[1] == 0 ? 1 : 0;
  }
  for (; counts[missing] > 0; ++missing) {
    resources_.budget.spend();
  }
  return options.least_missing = missing;
}

void WindowTable::grow(std::size_t size) {
  storage_.reserve(results_, std::uint64_t{size} * options_.size());
  std::vector<Word> row(options_.size());
  for (std::size_t heap = results_.size() / options_.size(); heap < size; ++heap) {
    for (std::size_t state = 0; state < options_.size(); ++state) {
      resources_.budget.spend(1 + options_[state].runs.size());
      results_.push_back(next_result(heap, options_[state]));
      row[state] = results_.back();
    }
    if (options_.size() > 1) {
      storage_.push(rows_, distinct_rows_.intern(row));
    }
    resources_.heaps_tabled = heap + 1;
  }
}

std::optional<Period> WindowTable::find_proof() {
  std::optional<Period> found = repeat_of_last<std::uint32_t>(options_.size() > 1 ? rows_ : results_,
                                                              static_cast<std::size_t>(most_taken_), resources_.budget);
  if (found) {
    found->proof = {Theorem::finite_window, found->length() + most_taken_ - 1};
  }
  return found;
}

Int WindowTable::value(const Heap& heap) {
  cover(heap[0]);
  return result(index_of(stand_in(heap[0])), automaton_.numbers.at(state_of(heap)));
}

Matches WindowTable::options_worth(const Heap& heap, const Int& target, std::size_t most) {
  cover(heap[0]);
  const std::uint64_t size = stand_in(heap[0], most_taken_);
  std::vector<std::pair<std::uint32_t, std::uint32_t>> moves;  // Each has the tokens taken, and the new state.
  Storage storage(resources_.budget);
  for (const Run& run : options_[automaton_.numbers.at(state_of(heap))].runs) {
    for (std::uint32_t taken = run.least; taken <= std::min<std::uint64_t>(run.most, size); ++taken) {
      resources_.budget.spend();
      if (target == result(index_of(size - taken), run.to)) {
        storage.push(moves, {taken, run.to});
      }
    }
  }
  std::ranges::sort(moves, [&](const auto& a, const auto& b) {
    return a.first != b.first ? a.first > b.first : automaton_.states[a.second] < automaton_.states[b.second];
  });
  Matches matches{.count = exactly(moves.size())};
  DigitTally digits;
  for (const auto& [taken, state] : std::span(moves).first(std::min(moves.size(), most))) {
    Heap option = automaton_.states[state];
    option.insert(option.begin(), Int(heap[0] - taken));
    digits.add(option);
    matches.first.push_back({std::move(option)});
  }
  return matches;
}

}  // namespace jugada::games
