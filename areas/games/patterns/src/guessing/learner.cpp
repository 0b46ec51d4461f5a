/// Learns a test from a table, one `and` at a time. Each takes the condition that best parts the heaps that are still
/// to be covered from the others, until none of the others is left.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "guessing/features.hpp"
#include "guessing/guesses.hpp"

namespace jugada::patterns {
namespace {

constexpr std::size_t kMostConditions = 4;
constexpr std::size_t kMostAlternatives = 8;
constexpr int kNoValue = -1;

/// Holds a feature's value at each heap, less `least`.
struct Column {
  Feature feature;
  std::int64_t least = 0;
  std::vector<int> values;
  std::size_t span = 0;
};

struct Condition {
  const Column* column = nullptr;
  int modulus = 1;  // With 1 it speaks of the feature itself.
  Ranges values;

  bool holds(std::size_t heap) const {
    const int value = column->values[heap];
    return value != kNoValue &&
           values.contains(modulus == 1 ? column->least + value : floor_remainder(column->least + value, modulus));
  }
  Term test() const {
    const Term& number = column->feature.number;
    return !undefined(number) && within(modulus == 1 ? number : number % modulus, values);
  }
};

using Conjunction = std::vector<Condition>;
using Indices = std::vector<std::size_t>;

struct Tally {
  std::int64_t wanted = 0;
  std::int64_t others = 0;

  Tally operator+(const Tally& other) const { return {wanted + other.wanted, others + other.others}; }
  Tally operator-(const Tally& other) const { return {wanted - other.wanted, others - other.others}; }
};

/// Keeps the best condition that it is shown.
class Chooser {
 public:
  /// A cautious one prefers any condition that keeps all the wanted heaps.
  Chooser(Tally whole, bool is_cautious) : whole_(whole), is_cautious_(is_cautious) {}

  /// `make` returns the condition's values.
  template <typename Make>
  void consider(const Column& column, int modulus, Tally kept, std::size_t length, Make make) {
    constexpr double kCostOfALetter = 0.002;
    constexpr int kLeastShareDropped = 16;
    if (kept.wanted == 0) {
      return;
    }
    const auto purity = [](Tally tally) {
      return std::log(static_cast<double>(tally.wanted) / static_cast<double>(tally.wanted + tally.others));
    };
    const bool keeps_all =
        kept.wanted == whole_.wanted && (whole_.others - kept.others) * kLeastShareDropped >= whole_.others;
    const double gain = static_cast<double>(kept.wanted) * (purity(kept) - purity(whole_)) /
                        (1 + kCostOfALetter * static_cast<double>(length + column.feature.number->key.size()));
    // Rounding makes the order the same whatever the last digits of the logarithm.
    const std::pair merit(is_cautious_ && keeps_all, std::round(gain * 1e4));
    if (merit.second > 0 && merit > merit_) {
      merit_ = merit;
      best = {&column, modulus, make()};
    }
  }

  Condition best;

 private:
  Tally whole_;
  bool is_cautious_;
  std::pair<bool, double> merit_{false, 0};
};

class Learner {
 public:
  Learner(const Table& table, const std::vector<FastInt>& constants, Budget& budget) : table_(table), budget_(budget) {
    constexpr int kNearby = 12;
    std::vector<Range> near = {{-table.side / 3, table.side / 3}};
    for (const FastInt& constant : constants) {
      if (!table.heaps.empty() && abs(constant) <= *std::ranges::max_element(table.heaps.back()) + kNearby) {
        near.insert(near.end(), {{constant - kNearby, constant + 2}, {-constant - 2, kNearby - constant}});
      }
    }
    usual_bounds_ = Ranges(std::move(near));
  }

  void add(Feature feature) {
    constexpr std::int64_t kLargest = 30'000;
    const Term has_none = undefined(feature.number);
    Column column{std::move(feature), 0, std::vector<int>(table_.heaps.size(), kNoValue)};
    std::vector<std::optional<std::int64_t>> values;
    for (const Point& heap : table_.heaps) {
      const FastInt value = value_at(column.feature.number, heap);
      values.push_back(abs(value) > kLargest || holds_at(has_none, heap) ? std::nullopt : std::optional(value.word()));
      column.least = std::min(column.least, values.back().value_or(0));
    }
    for (std::size_t at = 0; at < values.size(); ++at) {
      column.values[at] = values[at] ? static_cast<int>(*values[at] - column.least) : kNoValue;
      column.span = std::max<std::size_t>(column.span, column.values[at] + 1);
    }
    budget_.spend(values.size() * (4 + column.feature.number->key.size() / 2));
    columns_.push_back(std::move(column));
  }

  /// Describes the losing heaps, or else the others.
  std::optional<Guess> learn(bool describes_losing, bool is_cautious) {
    Indices wanted;
    Indices others;
    for (std::size_t at = 0; at < table_.heaps.size(); ++at) {
      (table_.loses[at] == describes_losing ? wanted : others).push_back(at);
    }
    std::vector<Conjunction> found;
    for (Indices left = wanted; !left.empty();) {
      std::optional<Conjunction> next =
          found.size() < kMostAlternatives ? conjunction_for(left, others, is_cautious) : std::nullopt;
      if (!next) {
        return std::nullopt;
      }
      std::erase_if(left, [&](std::size_t heap) { return holds(*next, heap); });
      found.push_back(std::move(*next));
    }
    drop_needless(found, [&] {
      return std::ranges::all_of(wanted, [&](std::size_t heap) {
        return std::ranges::any_of(found, [&](const Conjunction& part) { return holds(part, heap); });
      });
    });
    Guess guess{truth(false)};
    for (const Conjunction& part : found) {
      std::vector<Term> tests;
      for (const Condition& condition : part) {
        tests.push_back(condition.test());
        std::ranges::copy(condition.column->feature.landmarks, std::back_inserter(guess.landmarks));
      }
      // A plain condition comes first, where it may make a later one's guard needless.
      std::ranges::stable_sort(tests, [](const Term& a, const Term& b) {
        return a.is(Kind::within) && (!b.is(Kind::within) || a[0] < b[0]);
      });
      guess.losing = tests.size() == 1 && tests[0].is(Kind::within) && tests[0][0].is(Kind::variable)
                         ? tests[0] || guess.losing
                         : guess.losing || every(tests);
    }
    guess.losing = simplified(describes_losing ? guess.losing : !guess.losing);
    return guess;
  }

 private:
  static bool holds(const Conjunction& all, std::size_t heap) {
    return std::ranges::all_of(all, [&](const Condition& condition) { return condition.holds(heap); });
  }

  template <typename Item, typename Check>
  static void drop_needless(std::vector<Item>& items, Check is_still_right) {
    for (auto at = items.begin(); at != items.end();) {
      Item item = std::move(*at);
      at = items.erase(at);
      at = is_still_right() ? at : items.insert(at, std::move(item)) + 1;
    }
  }

  std::optional<Conjunction> conjunction_for(Indices wanted, const Indices& all_others, bool is_cautious) {
    Conjunction all;
    for (Indices others = all_others; !others.empty();) {
      Chooser chooser({std::ssize(wanted), std::ssize(others)}, is_cautious);
      std::ranges::for_each(columns_, [&](const Column& column) { offer_conditions(column, wanted, others, chooser); });
      if (chooser.best.column == nullptr || all.size() > kMostConditions) {
        return std::nullopt;
      }
      all.push_back(std::move(chooser.best));
      const auto fails = [&](std::size_t heap) { return !all.back().holds(heap); };
      std::erase_if(wanted, fails);
      std::erase_if(others, fails);
    }
    drop_needless(all,
                  [&] { return std::ranges::none_of(all_others, [&](std::size_t heap) { return holds(all, heap); }); });
    return all;
  }

  void offer_conditions(const Column& column, const Indices& wanted, const Indices& others, Chooser& chooser) {
    budget_.spend(2 * (wanted.size() + others.size()) + column.span * (8 + column.feature.largest_modulus));
    std::vector<Tally> tallies(column.span + 1);
    std::ranges::for_each(wanted, [&](std::size_t heap) { ++tallies[column.values[heap] + 1].wanted; });
    std::ranges::for_each(others, [&](std::size_t heap) { ++tallies[column.values[heap] + 1].others; });
    tallies.erase(tallies.begin());
    const Tally whole = std::accumulate(tallies.begin(), tallies.end(), Tally());
    Tally below;
    for (std::size_t at = 0; column.feature.has_size && at < tallies.size(); below = below + tallies[at++]) {
      const std::int64_t value = column.least + static_cast<std::int64_t>(at);
      const int largest = column.feature.largest_bound;
      if (largest < 0 ? usual_bounds_.contains(value) : std::abs(value) <= largest) {
        const auto length = static_cast<std::size_t>(std::min<std::int64_t>(std::abs(value), 8));
        chooser.consider(column, 1, tallies[at], length, [&] { return Ranges::only(value); });
        chooser.consider(column, 1, below + tallies[at], length + 1, [&] { return Range{std::nullopt, value}; });
        chooser.consider(column, 1, whole - below, length + 1, [&] { return Range{value, std::nullopt}; });
        chooser.consider(column, 1, whole - tallies[at], length + 2, [&] { return ~Ranges::only(value); });
      }
    }
    for (int modulus = 2; modulus <= column.feature.largest_modulus &&
                          std::cmp_less(modulus * (column.feature.has_size ? 2 : 1), column.span);
         ++modulus) {
      offer_residues(column, tallies, modulus, chooser);
    }
  }

  /// The best set of remainders has those with the greatest share of wanted heaps.
  static void offer_residues(const Column& column, const std::vector<Tally>& tallies, int modulus, Chooser& chooser) {
    std::vector<Tally> classes(modulus);
    for (std::size_t at = 0, residue = floor_remainder(column.least, modulus); at < tallies.size(); ++at) {
      classes[residue] = classes[residue] + tallies[at];
      residue = residue + 1 == classes.size() ? 0 : residue + 1;
    }
    std::vector<int> order;
    for (int residue = 0; residue < modulus; ++residue) {
      order.insert(order.end(), classes[residue].wanted > 0 ? 1 : 0, residue);
    }
    std::ranges::stable_sort(order, [&](int a, int b) {
      return classes[a].wanted * classes[b].others > classes[b].wanted * classes[a].others;
    });
    Tally kept;
    for (auto last = order.begin(); last != order.end(); ++last) {
      kept = kept + classes[*last];
      chooser.consider(column, modulus, kept, 4 * (modulus + (last - order.begin())), [&] {
        return Ranges::of({order.begin(), last + 1});
      });
    }
  }

  const Table& table_;
  Budget& budget_;
  Ranges usual_bounds_;
  std::vector<Column> columns_;
};

}  // namespace

std::vector<Guess> learned_guesses(const Heaps& heaps, const Table& table, const std::vector<FastInt>& constants,
                                   Budget& budget) {
  constexpr std::size_t kShortKey = 40;
  Learner learner(table, constants, budget);
  std::vector<Guess> found;
  const auto is_short = [&](const Guess& guess) { return guess.losing->key.size() <= kShortKey * heaps.width(); };
  for (int tier = 0; tier < kFeatureTiers && std::ranges::none_of(found, is_short); ++tier) {
    std::ranges::for_each(features_of(heaps, tier), [&](const Feature& feature) { learner.add(feature); });
    for (const auto& [describes_losing, is_cautious] :
         {std::pair(true, true), std::pair(true, false), std::pair(false, false)}) {
      std::optional<Guess> guess = learner.learn(describes_losing, is_cautious);
      if (guess && std::ranges::count(found, guess->losing, &Guess::losing) == 0) {
        found.push_back(std::move(*guess));
      }
    }
  }
  return found;
}

}  // namespace jugada::patterns
