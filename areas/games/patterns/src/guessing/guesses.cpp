#include "guessing/guesses.hpp"

#include <algorithm>
#include <utility>

#include "guessing/stretches.hpp"
#include "jugada/core/attempt.hpp"
#include "jugada/patterns/term_writer.hpp"

namespace jugada::patterns {
namespace {

/// Heaps outside the domain may go either way, so each takes the outcome of the one before.
std::optional<Guess> periodic_guess(const Term& heap, const Table& table) {
  std::vector<bool> loses;
  for (std::size_t at = 0; at < table.heaps.size(); ++at) {
    loses.resize(static_cast<std::size_t>((table.heaps[at][0] - table.heaps[0][0]).word()) + 1, table.loses[at]);
  }
  std::optional<std::vector<Stretch>> stretches =
      with_endless_period(table.heaps[0][0], 1, loses, !heap->bounds.contains(table.heaps.back()[0] + 1));
  if (!stretches) {
    return std::nullopt;
  }
  stretches->front().heaps.low.reset();
  return Guess{test_of(*stretches, heap)};
}

std::vector<Guess> guesses_in_a_row(const Term& heap, const Table& table) {
  std::vector<Guess> found;
  for (const auto& guess : {periodic_guess(heap, table), geometric_guess(heap, table)}) {
    if (guess) {
      found.push_back(*guess);
    }
  }
  return found;
}

/// Where the second of two variables has only a few values, such as a turn, each of them gets a guess of its own.
std::optional<Guess> guess_by_rows(const Heaps& heaps, const Table& table) {
  constexpr std::size_t kMostRows = 8;
  const auto rows = Ranges(heaps.variables[1]->bounds).members(kMostRows);
  Guess whole{truth(false)};
  for (const FastInt& row : rows.value_or(std::vector<FastInt>())) {
    Table part;
    for (std::size_t at = 0; at < table.heaps.size(); ++at) {
      if (table.heaps[at][1] == row) {
        part.heaps.push_back(table.heaps[at]);
        part.loses.push_back(table.loses[at]);
      }
    }
    const std::vector<Guess> found =
        part.heaps.empty() ? std::vector{Guess{truth(false)}} : guesses_in_a_row(heaps.variables[0], part);
    if (found.empty()) {
      return std::nullopt;
    }
    whole.losing = whole.losing || (equal(heaps.variables[1], row) && found.back().losing);
    whole.landmarks.insert(whole.landmarks.end(), found.back().landmarks.begin(), found.back().landmarks.end());
  }
  return rows ? std::optional(whole) : std::nullopt;
}

/// A learner can fit anything, so where the heaps have no end it sees only a part of the table. The rest tests it.
Table lesson_in(const Heaps& heaps, Table table) {
  if (std::ranges::any_of(heaps.variables, [](const Term& x) { return !x->bounds.high; })) {
    table.heaps.resize(table.heaps.size() - table.heaps.size() / 3);
    table.loses.resize(table.heaps.size());
  }
  return table;
}

}  // namespace

std::vector<Guess> guesses_for(const Heaps& heaps, const Table& table, const std::vector<FastInt>& constants,
                               Budget& budget) {
  constexpr std::uint64_t kLearningWork = 60'000'000;
  constexpr std::size_t kShort = 32;
  if (table.heaps.empty()) {
    return {};
  }
  const auto length = [&](const Guess& guess) { return TermWriter{heaps.names}.write(guess.losing).size(); };
  std::vector<Guess> found = heaps.width() == 1 ? guesses_in_a_row(heaps.variables[0], table) : std::vector<Guess>();
  if (const std::optional<Guess> by_rows = heaps.width() == 2 ? guess_by_rows(heaps, table) : std::nullopt) {
    found.push_back(*by_rows);
  }
  const auto drop_misfits = [&] {
    std::erase_if(found, [&](const Guess& guess) { return !table.fits(guess.losing, budget); });
  };
  drop_misfits();
  if (std::ranges::none_of(found, [&](const Guess& guess) { return length(guess) <= kShort; })) {
    const auto learned = attempt(budget, kLearningWork, [&](Budget& share) {
      return learned_guesses(heaps, lesson_in(heaps, table), constants, share);
    });
    std::ranges::copy(learned.value_or(std::vector<Guess>()), std::back_inserter(found));
    drop_misfits();
  }
  std::ranges::stable_sort(found, {}, length);
  return found;
}

}  // namespace jugada::patterns
