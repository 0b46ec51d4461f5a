#include "jugada/games/count.hpp"

#include <algorithm>
#include <array>

#include "counting/family.hpp"
#include "counting/ranges.hpp"
#include "engine.hpp"
#include "jugada/core/contract.hpp"
#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/messages/games.hpp"
#include "notation/tree.hpp"
#include "tables/repeats.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

class Counter {
 public:
  Counter(const Rules& rules, Play play, const CountQuestion& question, Resources& resources)
      : engine_(rules, play, resources),
        rules_(engine_.rules),
        question_(question),
        range_(question.family.range),
        budget_(resources.budget),
        memory_(budget_) {}

  Count run() && {
    const bool is_single = question_.heaps == 1;
    const bool tables_help = range_ && (is_single || engine_.play == Play::normal);
    if (rules_.is_nim() && (range_ || !is_single)) {
      is_single ? count_nim_heaps() : count_nim_sums();
    } else if (HeapTable* const table = tables_help ? engine_.table_of_numbers(range_->second) : nullptr) {
      count_range(*table);
    } else if (range_ && range_->second - range_->first >= exactly(engine_.resources.max_states)) {
      throw LimitReached(Limit::size, say::beyond_any_table(engine_.resources.max_states));
    } else if (is_single) {
      count_members();
    } else if (const std::optional<Histogram> histogram = values_of_members()) {
      count_by_values(spectrum_of(*histogram, engine_.resources));
    } else {
      search_sums();
    }
    count_.winning = count_.total - count_.losing - count_.draws;
    for (Int* number : {&count_.total, &count_.losing, &count_.winning, &count_.draws, &count_.weight}) {
      *number = question_.modulus ? floor_mod(*number, *question_.modulus) : *number;
    }
    return std::move(count_);
  }

 private:
  void check_list_length(const Int& length) const {
    if (question_.lists && length > exactly(Count::kMostListed)) {
      throw LimitReached(Limit::size, say::list_too_long(Count::kMostListed));
    }
  }

  /// Adds a losing position to the weight and the list.
  void note_losing(const Position& member, std::span<const Int> names) {
    if (question_.weight) {
      count_.weight += weigh(*question_.weight, names, budget_);
    }
    if (question_.lists) {
      check_list_length(exactly(count_.losing_positions.size() + 1));
      std::ranges::for_each(member, [&](const Heap& heap) { listed_.add(heap); });
      count_.losing_positions.push_back(member);
    }
  }

  void count_by_values(const Spectrum& spectrum) {
    count_.total = count_sums(spectrum.members, question_, budget_);
    count_.losing = count_zero_sums(spectrum, question_, budget_);
  }

  void count_nim_heaps() {
    const Int loser = engine_.play == Play::misere ? 1 : 0;
    count_.total = range_->second - range_->first + 1;
    if (range_->first <= loser && loser <= range_->second) {
      count_.losing = 1;
      note_losing({{loser}}, Heap{loser});
    }
  }

  /// Misère Nim is normal Nim, but for the positions with no big row, which have the opposite outcome.
  void count_nim_sums() {
    Histogram all;
    Histogram small;
    if (range_) {
      for (const std::uint64_t heap : {0, 1}) {
        small[heap] = range_->first <= exactly(heap) && exactly(heap) <= range_->second ? 1 : 0;
      }
    } else {
      each_member(rules_, question_.family, budget_, [&](const Position& member, std::span<const Int> /*names*/) {
        Int value;
        std::ranges::for_each(member, [&](const Heap& heap) { value ^= heap[0]; });
        tally(all, value);
        if (std::ranges::all_of(member, [](const Heap& heap) { return heap[0] <= 1; })) {
          tally(small, value);
        }
      });
    }
    count_by_values(range_ ? spectrum_of_range(range_->first, range_->second, budget_)
                           : spectrum_of(all, engine_.resources));
    if (engine_.play == Play::misere) {
      const Spectrum ones = spectrum_of(small, engine_.resources);
      count_.losing += count_sums(ones.members, question_, budget_) - 2 * count_zero_sums(ones, question_, budget_);
    }
  }

  void count_range(HeapTable& table) {
    const auto& [first, last] = *range_;
    table.cover(last);
    engine_.resources.heaps_tabled = 0;  // The table is done, so a later limit is not about it.
    if (table.period() && last > exactly(table.period()->proof->checked_to)) {
      count_.period = least_period(*table.period(), [&](std::uint64_t heap) { return table.at(heap); });
    }
    Histogram histogram = histogram_of(table, first, last, budget_);
    if (question_.heaps > 1) {
      count_by_values(spectrum_of(histogram, engine_.resources));
      return;
    }
    count_.total = last - first + 1;
    count_.losing = histogram[0];
    check_list_length(count_.losing);
    if (question_.weight) {
      count_.weight = weigh_losing(table, first, last, *question_.weight, engine_.resources);
    }
    for (Int& heap : question_.lists ? list_losing(table, first, last, budget_) : std::vector<Int>()) {
      count_.losing_positions.push_back({complete_heap(rules_, {std::move(heap)})});
    }
  }

  void count_members() {
    std::array<std::uint64_t, 3> by_outcome{};
    const auto is_noted = [&](Outcome outcome) {
      ++by_outcome.at(static_cast<std::size_t>(outcome));
      return outcome == Outcome::loss && (question_.weight || question_.lists);
    };
    const bool is_done = each_member_in_words(rules_, question_.family, budget_, [&](Words heaps, Words names) {
      if (is_noted(engine_.outcome(heaps))) {
        note_losing(engine_.position_of(heaps), to_heap(names));
      }
    });
    if (!is_done) {
      by_outcome = {};
      count_ = {};
      each_member(rules_, question_.family, budget_, [&](const Position& member, std::span<const Int> names) {
        if (is_noted(engine_.outcome(member))) {
          note_losing(member, names);
        }
      });
    }
    const auto [losing, winning, draws] = by_outcome;
    count_.total = exactly(losing + winning + draws);
    count_.losing = exactly(losing);
    count_.draws = exactly(draws);
  }

  void tally(Histogram& histogram, const Int& value) {
    constexpr std::size_t kEntryBytes = 128;
    const std::optional<Word> word = to_int64(value);
    if (!word) {
      throw_too_large();
    }
    memory_.grow(++histogram[*word] == 1 ? kEntryBytes : 0);
  }

  /// Returns nothing if some member has no value.
  std::optional<Histogram> values_of_members() {
    if (engine_.play == Play::misere) {
      return std::nullopt;
    }
    Histogram histogram;
    bool has_values = true;
    const auto add = [&](const std::optional<Int>& value) {
      has_values = has_values && value;
      tally(histogram, value.value_or(0));
    };
    if (!each_member_in_words(rules_, question_.family, budget_, [&](Words heaps, Words /*names*/) {
          const std::optional<std::uint64_t> value = engine_.value(heaps);
          add(value ? std::optional(exactly(*value)) : std::nullopt);
        })) {
      histogram.clear();
      each_member(rules_, question_.family, budget_,
                  [&](const Position& member, std::span<const Int> /*names*/) { add(engine_.value(member)); });
    }
    return has_values ? std::optional(std::move(histogram)) : std::nullopt;
  }

  /// Without values, each multiset of members is searched.
  void search_sums() {
    std::vector<Position> members;
    each_member(rules_, question_.family, budget_, [&](const Position& member, std::span<const Int> /*names*/) {
      memory_.grow(128 * (1 + member.size()));
      members.push_back(member);
    });
    if (members.empty()) {
      return;
    }
    each_sum(members.size(), members[0].size(), question_, engine_.resources,
             [&](std::span<const std::size_t> chosen, const Int& orders) {
               Position position;
               std::ranges::for_each(chosen, [&](std::size_t index) {
                 position.insert(position.end(), members[index].begin(), members[index].end());
               });
               const Outcome outcome = engine_.outcome(position);
               count_.total += orders;
               count_.losing += outcome == Outcome::loss ? orders : 0;
               count_.draws += outcome == Outcome::draw ? orders : 0;
             });
  }

  Engine engine_;
  const Rules& rules_;
  const CountQuestion& question_;
  const std::optional<std::pair<Int, Int>>& range_;
  Budget& budget_;
  Reservation memory_;
  DigitTally listed_;
  Count count_;
};

}  // namespace

Count count_positions(const Rules& rules, Play play, const CountQuestion& question, Resources& resources) {
  expects(question.family.tree != nullptr, "family.tree != nullptr");
  expects(question.heaps >= 1 && question.modulus.value_or(1) >= 1, "heaps >= 1 && modulus >= 1");
  expects(question.heaps == 1 || !(question.weight || question.lists), "heaps == 1 || !(weight || lists)");
  for (const std::vector<NodeId>& heap : question.family.tree->clauses[0].heaps) {
    expects(heap.size() >= rules.least_numbers && heap.size() <= rules.most_numbers,
            "family = parse_family(rules, text)");
  }
  return Counter(rules, play, question, resources).run();
}

}  // namespace jugada::games
