#include "beam.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "layers.hpp"
#include "prices.hpp"

namespace jugada::rebelde {
namespace {

class Beam {
 public:
  Beam(const ReducedCosts& costs, Spot exit, std::size_t most, Budget& budget)
      : graph_(costs.graph()),
        layers_(costs, graph_.cell(exit)),
        prices_(costs, static_cast<int>(std::clamp<std::size_t>(most / 300, 2, 300)), budget),
        width_(Layers::width_for(costs)),
        spare_(costs.total() * Prices::kUnit - prices_.bound()),
        most_(most),
        budget_(budget),
        memory_(budget) {
    while (exit_depth_ < layers_.layer_count() && layers_.layer(exit_depth_).spot != exit) {
      ++exit_depth_;
    }
  }

  Finding run() {
    states_.resize(spare_ < 0 ? 0 : 1);
    for (std::size_t depth = 0; depth < layers_.layer_count() && !states_.empty(); ++depth) {
      advance(depth);
      keep_likeliest(depth);
      memory_.grow(states_.size() * sizeof(std::uint32_t));
      std::ranges::transform(states_, origins_.emplace_back(states_.size()).begin(), &State::origin);
    }
    const auto goal = std::ranges::find(states_, layers_.last_ends().key(), &State::key);
    if (goal == states_.end()) {
      return {is_whole_ ? Finding::Kind::no_path : Finding::Kind::unfinished};
    }
    return {Finding::Kind::path, trace_back(static_cast<std::size_t>(goal - states_.begin()))};
  }

 private:
  struct State {
    std::uint64_t key = 0;
    std::int32_t excess = 0;  // It is the cost so far plus the prices of the rest, over their bound at the outset.
    std::uint32_t origin =
        0;  // It has the place of the earlier state, two bits for each link, and five for the levels.

    int levels() const { return static_cast<int>(origin & 31); }
  };
  using BySlot = std::array<std::int32_t, 4>;

  /// Each level but one takes a turn around the exit, which crosses any line of undecided cells from it to the border.
  int most_levels(std::size_t depth) const {
    if (depth >= exit_depth_) {
      return width_ + 1;
    }
    const auto row = static_cast<int>(exit_depth_ / width_);
    const auto column = static_cast<int>(exit_depth_ % width_);
    const bool is_behind_undecided = row > static_cast<int>(depth / width_) + 1;
    const auto last_row = static_cast<int>(layers_.layer_count() / width_);
    return 1 + std::min({last_row - row, width_ - 1 - column, is_behind_undecided ? column : width_});
  }

  BySlot prices_of(Spot spot, unsigned decided) const {
    return {prices_.least(spot, decided, Slot::empty), prices_.least(spot, decided, Slot::head),
            prices_.least(spot, decided, Slot::tail), prices_.least(spot, decided, Slot::full)};
  }

  void advance(std::size_t depth) {
    const Layer layer = layers_.layer(depth);
    const int column = layer.column;
    const unsigned above = 1U << index_of(opposite(layers_.onwards()));
    const unsigned behind = 1U << index_of(opposite(layers_.aside()));
    const bool has_beside = column + 1 < width_;
    const bool has_below = depth + width_ <= layers_.layer_count();
    const Spot beside = graph_.next(layer.spot, layers_.aside());
    const Spot below = graph_.next(layer.spot, layers_.onwards());
    const BySlot own = prices_of(layer.spot, above | behind);
    const BySlot beside_before = has_beside ? prices_of(beside, above) : BySlot();
    const BySlot beside_after = has_beside ? prices_of(beside, above | behind) : BySlot();
    const BySlot below_after = has_below ? prices_of(below, above) : BySlot();
    const std::int32_t below_before = has_below ? prices_.least(below, 0, Slot::empty) : 0;

    const int level_limit = most_levels(depth);

    prepare_for(states_.size());
    for (std::uint32_t place = 0; place < states_.size(); ++place) {
      const State& state = states_[place];
      const Ends ends(state.key);
      const auto slot = static_cast<std::size_t>(ends.slot(column));
      const auto waiting = static_cast<std::size_t>(has_beside ? ends.loose_end(column + 1) : Slot::empty);
      const std::int32_t rest = state.excess - own[slot] - beside_before[waiting] - below_before;
      const auto excess_after = [&](std::int32_t cost, Move move) {
        // A link's number is that of the slot that it leaves.
        return rest + cost * Prices::kUnit + below_after[static_cast<std::size_t>(move.onwards)] +
               beside_after[waiting | static_cast<std::size_t>(move.aside)];
      };
      const auto propose = [&](Ends later, std::int32_t excess, Move move) {
        // An end that only moves along leaves the levels as they were.
        const bool has_moved = depth != exit_depth_ && (move.aside == Link::none || (slot == 0) == (waiting != 0));
        const int levels = has_moved ? state.levels() : later.levels();
        if (levels >= 0 && levels <= level_limit) {
          offer({later.key(), excess, origin_of(place, move) << 5 | static_cast<std::uint32_t>(levels)});
        }
      };
      if (depth == exit_depth_) {
        layer.for_each_ending(ends, [&](Ends later, std::int32_t cost, Move move) {
          if (const std::int32_t excess = excess_after(cost, move); excess <= spare_) {
            propose(later, excess, move);
          }
        });
      }
      for (std::size_t choice = 0; depth != exit_depth_ && choice < kMoveCounts[slot]; ++choice) {
        const Move move = kMoves[slot][choice];
        const std::int32_t cost = layer.costs[slot][choice];
        const std::int32_t excess = excess_after(cost, move);
        if (Ends later = ends; cost != ReducedCosts::kClosed && excess <= spare_ && later.apply(column, move)) {
          propose(later, excess, move);
        }
      }
    }
    states_.swap(next_);
  }

  static std::uint32_t origin_of(std::uint32_t place, Move move) {
    return place << 4 | static_cast<std::uint32_t>(move.onwards) << 2 | static_cast<std::uint32_t>(move.aside);
  }

  /// Each state has at most three successors, so the table never fills.
  void prepare_for(std::size_t states) {
    budget_.spend(100 + 10 * states);
    if (states > reserved_) {
      memory_.grow((states - reserved_) * (6 * sizeof(State) + 11 * sizeof(std::uint32_t)));
      reserved_ = states;
    }
    next_.clear();
    table_.assign(std::bit_ceil(4 * states), 0);
  }

  void offer(const State& state) {
    const std::size_t mask = table_.size() - 1;
    auto home = static_cast<std::size_t>((state.key ^ state.key >> 29) * 0x9E3779B97F4A7C15 >> 32) & mask;
    for (; table_[home] != 0; home = (home + 1) & mask) {
      if (State& known = next_[table_[home] - 1]; known.key == state.key) {
        known = state.excess < known.excess ? state : known;
        return;
      }
    }
    next_.push_back(state);
    table_[home] = static_cast<std::uint32_t>(next_.size());
  }

  /// The prices do not see what it costs to undo a spiral, or to join many ends in the last rows. No one penalty suits
  /// all mazes, so a beam four times as wide tries the other. Of those that tie at the limit, the first stay.
  void keep_likeliest(std::size_t depth) {
    if (states_.size() <= most_) {
      return;
    }
    is_whole_ = false;
    constexpr std::int32_t kStep = Prices::kUnit / 64;
    const std::int32_t wariness = most_ < 3'000 || std::bit_width(most_) / 2 % 2 == 0 ? 7 : 2;
    const std::int32_t per_level = wariness * Prices::kUnit / (depth < exit_depth_ ? 2 : 4);
    const std::int32_t per_end =
        Prices::kUnit / 40 * width_ * width_ / (static_cast<std::int32_t>(layers_.layer_count() - depth) + width_);
    std::vector<std::uint32_t> counts(static_cast<std::size_t>(spare_ + (per_end + per_level) * (width_ + 1)) / kStep +
                                      1);
    ranks_.resize(states_.size());
    for (std::size_t place = 0; place < states_.size(); ++place) {
      const State& state = states_[place];
      ranks_[place] = (state.excess + per_level * state.levels() + per_end * Ends(state.key).count()) / kStep;
      ++counts[ranks_[place]];
    }
    std::size_t room = most_;
    std::uint32_t last = 0;
    for (; counts[last] < room; ++last) {
      room -= counts[last];
    }
    std::size_t kept = 0;
    for (std::size_t place = 0; place < states_.size(); ++place) {
      const bool takes_room = ranks_[place] == last && room > 0;
      room -= takes_room ? 1 : 0;
      states_[kept] = states_[place];
      kept += takes_room || ranks_[place] < last ? 1 : 0;
    }
    states_.resize(kept);
  }

  Trail trace_back(std::size_t place) const {
    std::vector<Spot> successors(graph_.size());
    for (std::size_t depth = origins_.size(); depth-- > 0;) {
      const std::uint32_t origin = origins_[depth][place] >> 5;
      layers_.draw(layers_.layer(depth), {static_cast<Link>(origin >> 2 & 3), static_cast<Link>(origin & 3)},
                   successors);
      place = origin >> 4;
    }
    return trail_through(graph_, successors);
  }

  const MazeGraph& graph_;
  Layers layers_;
  Prices prices_;
  std::int32_t width_;
  std::int64_t spare_;
  std::size_t most_;
  Budget& budget_;
  Reservation memory_;
  std::size_t exit_depth_ = 0;
  bool is_whole_ = true;
  std::size_t reserved_ = 0;
  std::vector<State> states_;
  std::vector<State> next_;
  std::vector<std::uint32_t> ranks_;
  std::vector<std::uint32_t> table_;                 // It has the places in `next_`, from 1.
  std::vector<std::vector<std::uint32_t>> origins_;  // They are by layer, and then by place.
};

}  // namespace

bool suits_a_beam(const ReducedCosts& costs) {
  constexpr std::int32_t kLongest = 1000;
  return costs.total() >= 0 && costs.total() <= Prices::kMostTotal && Layers::width_for(costs) <= kWidestFrontier &&
         costs.far_corner().x * costs.far_corner().y <= kLongest;
}

Finding sweep_likeliest(const ReducedCosts& costs, Spot exit, std::size_t most, Budget& budget) {
  return Beam(costs, exit, most, budget).run();
}

}  // namespace jugada::rebelde
