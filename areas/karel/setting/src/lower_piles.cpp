#include <algorithm>
#include <set>

#include "edits.hpp"
#include "reductions.hpp"

namespace jugada::karel {
namespace {

/// Returns what a value may be lowered to, boldest first: 1, 2, 3, and then less by a half, a quarter and so on.
std::vector<Beepers> lower_values(Beepers value) {
  std::vector<Beepers> values;
  for (Beepers small = 1; small <= 3 && small < value; ++small) {
    values.push_back(small);
  }
  for (Beepers cut = value / 2; cut > 0; cut /= 2) {
    if (value - cut > 3) {
      values.push_back(value - cut);
    }
  }
  return values;
}

/// Lowers the finite piles of some part of the world.
class Lowering {
 public:
  Lowering(const World& current, const Offer& offer, std::function<bool(Cell)> is_inside)
      : world_(current), offer_(offer), is_inside_(std::move(is_inside)) {}

  void lower_together() const {
    for (Beepers least = 1; least <= 3; ++least) {
      if (change([least](Beepers /*value*/) { return least; })) {
        return;
      }
    }
    for (Beepers least = 1; least <= 3; ++least) {
      const std::vector<Beepers> old = values();
      change([&](Beepers value) { return least + rank_in(old, value); });
    }
    rank_gaps();
    while (change([](Beepers value) { return value - value / 2; })) {
    }
    for (std::size_t rank = 0; rank < values().size(); ++rank) {
      while (close_gap_below(rank)) {
      }
    }
  }

  /// Lowers each value in all the piles that have it.
  void lower_equals() const {
    for (Beepers value : values()) {
      for (bool has_fallen = true; has_fallen;) {
        has_fallen = std::ranges::any_of(lower_values(value), [&](Beepers lower) {
          const bool is_taken = change([&](Beepers old) { return old == value ? lower : old; });
          value = is_taken ? lower : value;
          return is_taken;
        });
      }
    }
  }

 private:
  static Beepers rank_in(const std::vector<Beepers>& sorted, Beepers value) {
    return static_cast<Beepers>(std::ranges::lower_bound(sorted, value) - sorted.begin());
  }
  static std::vector<Beepers> sorted_once(std::vector<Beepers> numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    return numbers;
  }
  bool is_lowered(const Pile& pile) const { return pile.count != kInfinite && is_inside_(pile.cell); }

  std::vector<Beepers> values() const {
    std::vector<Beepers> counts;
    for (const Pile& pile : world_.piles) {
      if (is_lowered(pile)) {
        counts.push_back(pile.count);
      }
    }
    return sorted_once(std::move(counts));
  }

  template <typename NewValue>
  bool change(NewValue new_value) const {
    World edited = world_;
    for (Pile& pile : edited.piles) {
      pile.count = is_lowered(pile) ? new_value(pile.count) : pile.count;
    }
    return edited.piles != world_.piles && offer_(std::move(edited));
  }

  /// Keeps which gaps between consecutive values are larger than which.
  void rank_gaps() const {
    const std::vector<Beepers> old = values();
    std::vector<Beepers> gaps;
    for (std::size_t rank = 1; rank < old.size(); ++rank) {
      gaps.push_back(old[rank] - old[rank - 1]);
    }
    const std::vector<Beepers> ranked = sorted_once(gaps);
    std::vector<Beepers> lowered = {1};
    for (const Beepers gap : gaps) {
      lowered.push_back(lowered.back() + rank_in(ranked, gap) + 1);
    }
    change([&](Beepers value) { return lowered[rank_in(old, value)]; });
  }

  /// Lowers all the values from that rank up by one amount, which keeps their order.
  bool close_gap_below(std::size_t rank) const {
    const std::vector<Beepers> old = values();
    if (rank >= old.size()) {
      return false;
    }
    for (Beepers amount = old[rank] - (rank == 0 ? 0 : old[rank - 1]) - 1; amount > 0; amount /= 2) {
      if (change([&](Beepers value) { return value < old[rank] ? value : value - amount; })) {
        return true;
      }
    }
    return false;
  }

  const World& world_;
  const Offer& offer_;
  std::function<bool(Cell)> is_inside_;
};

}  // namespace

void offer_lower_piles(const World& current, const Shape& shape, const Offer& offer) {
  const Lowering all(current, offer, [](Cell /*cell*/) { return true; });
  all.lower_together();
  for (const Line line : shape.layout().lines) {
    const Axis axis = line < Line::column1 ? Axis::y : Axis::x;
    const std::int32_t number = static_cast<std::int32_t>(line) % 4 + 1;
    std::set<std::int32_t> numbers;
    for (const Pile& pile : current.piles) {
      const std::int32_t place = pile.cell.*coordinate_on(axis);
      if (line == Line::each_row || line == Line::each_column ? place > 1 : place == number) {
        numbers.insert(place);
      }
    }
    for (const std::int32_t place : numbers) {
      Lowering(current, offer, [=](Cell cell) { return cell.*coordinate_on(axis) == place; }).lower_together();
    }
  }
  all.lower_equals();
  for (const Pile& pile : std::vector(current.piles)) {
    if (pile.count > 1) {
      Lowering(current, offer, [&](Cell cell) { return cell == pile.cell; }).lower_equals();
    }
  }
}

}  // namespace jugada::karel
