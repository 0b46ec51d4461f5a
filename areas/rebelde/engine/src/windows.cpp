#include "windows.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

namespace jugada::rebelde {
namespace {

// These were tuned for the changes gained in a given time, on random, crowded and uniform mazes.
constexpr int kLeastWidth = 3;
constexpr int kLeastArea = 16;
constexpr int kMostArea = 42;
constexpr int kMostNodes = 300;
constexpr int kLongestBridge = 64;
constexpr int kOddsOfAStepBack = 100;
constexpr int kOddsWhereThereIsRoom = 3;
constexpr int kOddsElsewhere = 200;

/// Represents a set of the cells of a window: bit 8y + x. The last column stays empty, so that no shift wraps around.
using Bits = std::uint64_t;
constexpr int kSide = 8;
constexpr int kPlaces = kSide * kSide;
constexpr std::array<int, 4> kPlaceSteps = {-1, kSide, 1, -kSide};

constexpr Bits bit(int place) { return Bits{1} << place; }
constexpr bool has(Bits cells, int place) { return (cells & bit(place)) != 0; }

/// Returns, for each direction, the cells whose neighbour that way is in the set.
std::array<Bits, 4> beside(Bits cells) { return {cells << 1, cells >> kSide, cells >> 1, cells << kSide}; }

template <typename Visit>
void for_each_place(Bits cells, Visit visit) {
  for (; cells != 0; cells &= cells - 1) {
    visit(std::countr_zero(cells));
  }
}

/// The path crosses a window in pieces, each from an *entry* to a *departure*. The steps outside stay as they are.
/// Where they soon lead from a departure to an entry they are a *bridge*, which any piece may take. Pieces and bridges
/// make up *strands*. If each strand still joins its two ends, and every bridge is taken, the whole is still one path.
class Window {
 public:
  Window(Route& route, Cell corner, int width, int height)
      : route_(route), graph_(route.graph()), origin_(graph_.spot(corner)), width_(width), height_(height) {
    read_cells();
    find_strands();
  }

  /// Adds to `gained` the cells that the path takes up, if it gains by them. Requires a cell of the path in the window.
  void redraw(std::int64_t wanted, Random& random, Trail& gained, Budget& budget) {
    const std::int64_t before = route_.changes();
    const auto missing = static_cast<int>(std::clamp<std::int64_t>(wanted - before, -kPlaces, kPlaces));
    goal_ = changes_ + missing;
    tolerance_ = std::abs(missing) + (random.one_in(kOddsOfAStepBack) ? 1 : 0);
    dice_ = Random(random.next());
    const int first = strands_.front().first;
    extend(first, {.open = cells_ & ~entries_, .waiting = entries_ & ~bit(first)});
    budget.spend(200 + 6 * nodes_);
    if (best_drawn_ == 0) {
      return;
    }
    for_each_place(drawn_, [this](int place) { route_.unlink(spot_at(place)); });
    for_each_place(best_drawn_, [this](int place) { route_.link(spot_at(place), best_moves_[place]); });
    if (route_.changes() > before) {
      for_each_place(best_drawn_ & ~drawn_, [&](int place) { gained.push_back(spot_at(place)); });
    }
  }

 private:
  static constexpr std::uint8_t kNoBridge = kPlaces;
  struct Strand {
    int first;
    int last;
  };
  /// Represents a drawing under way.
  struct Draft {
    Bits open = 0;     // These cells may be entered.
    Bits waiting = 0;  // These entries are not yet reached.
    Bits drawn = 0;    // These cells have been stepped from.
    int strand = 0;
    int changes = 0;
  };

  Spot spot_at(int place) const { return origin_ + graph_.spot({place % kSide, place / kSide}); }
  bool contains(Cell offset) const { return offset.x >= 0 && offset.x < width_ && offset.y >= 0 && offset.y < height_; }

  void read_cells() {
    Bits entered = 0;
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        const int place = y * kSide + x;
        const Spot spot = spot_at(place);
        if (graph_.is_arrow(spot)) {
          cells_ |= bit(place);
          arrows_[index_of(graph_.arrow(spot))] |= bit(place);
        }
        if (route_.leaves(spot) && contains(neighbour({x, y}, route_.move(spot)))) {
          drawn_ |= bit(place);
          entered |= bit(place + kPlaceSteps[index_of(route_.move(spot))]);
          changes_ += graph_.changes(spot, route_.move(spot));
        } else if (route_.leaves(spot) || spot == route_.exit()) {
          departures_ |= bit(place);
        }
      }
    }
    cells_ |= departures_;
    entries_ = (drawn_ | departures_) & ~entered;
  }

  std::uint8_t bridge_from(int departure) const {
    Cell offset{departure % kSide, departure / kSide};
    Spot spot = spot_at(departure);
    for (int steps = 0; steps < kLongestBridge && spot != route_.exit(); ++steps) {
      offset = neighbour(offset, route_.move(spot));
      spot = route_.after(spot);
      if (contains(offset)) {
        return static_cast<std::uint8_t>(offset.y * kSide + offset.x);
      }
    }
    return kNoBridge;
  }

  void find_strands() {
    Bits bridged = 0;
    for_each_place(departures_, [&](int place) {
      bridges_[place] = bridge_from(place);
      bridged |= bridges_[place] == kNoBridge ? 0 : bit(bridges_[place]);
    });
    for_each_place(entries_ & ~bridged, [this](int first) {
      int last = first;
      while (has(drawn_, last) || bridges_[last] != kNoBridge) {
        last = has(drawn_, last) ? last + kPlaceSteps[index_of(route_.move(spot_at(last)))] : bridges_[last];
      }
      strands_[strand_count_++] = {first, last};
    });
  }

  /// Returns false if some piece cannot be finished, or the cells left cannot make enough changes.
  bool is_promising(int head, const Draft& draft) const {
    const Bits heads = (draft.waiting & ~departures_) | bit(head);
    const Bits movers = (draft.open & ~departures_) | heads;
    const std::array<Bits, 4> out = beside(draft.open);
    const std::array<Bits, 4> in = beside(movers);
    if ((heads & ~(out[0] | out[1] | out[2] | out[3])) != 0 ||
        (draft.open & departures_ & ~(in[0] | in[1] | in[2] | in[3])) != 0) {
      return false;
    }
    // A cell can make a change if it has a way out against its arrow, and a way in from another side.
    const Bits across = in[0] | in[2] | heads;
    const Bits along = in[1] | in[3] | heads;
    const Bits able = (out[0] & ~arrows_[0] & (along | in[2])) | (out[1] & ~arrows_[1] & (across | in[3])) |
                      (out[2] & ~arrows_[2] & (along | in[0])) | (out[3] & ~arrows_[3] & (across | in[1]));
    return draft.changes + std::popcount(able & movers) >= goal_ - tolerance_;
  }

  void finish(const Draft& draft) {
    if (draft.waiting == 0 && std::abs(draft.changes - goal_) <= tolerance_) {
      tolerance_ = std::abs(draft.changes - goal_) - 1;
      best_drawn_ = draft.drawn;
      best_moves_ = moves_;
    }
  }

  /// Searches depth first, in a random order. It recurses once for each cell of the window at most.
  void extend(int head, Draft draft) {
    while (has(departures_, head)) {
      if (bridges_[head] != kNoBridge) {
        head = bridges_[head];
      } else if (head != strands_[draft.strand].last) {
        return;
      } else if (++draft.strand < strand_count_) {
        head = strands_[draft.strand].first;
      } else {
        return finish(draft);
      }
      draft.waiting &= ~bit(head);
    }
    if (tolerance_ < 0 || ++nodes_ > kMostNodes || draft.changes > goal_ + tolerance_ || !is_promising(head, draft)) {
      return;
    }
    const std::uint64_t roll = dice_.next();
    const std::array<Bits, 4> out = beside(draft.open);
    for (std::uint64_t tried = 0; tried < 4; ++tried) {
      const auto move = static_cast<std::size_t>((roll + tried * (roll >> 2 | 1)) & 3);
      if (has(out[move], head)) {
        const int next = head + kPlaceSteps[move];
        moves_[head] = static_cast<Direction>(move);
        extend(next, {draft.open & ~bit(next), draft.waiting, draft.drawn | bit(head), draft.strand,
                      draft.changes + (has(arrows_[move], head) ? 0 : 1)});
      }
    }
  }

  Route& route_;
  const MazeGraph& graph_;
  Spot origin_;
  int width_;
  int height_;

  Bits cells_ = 0;   // The path may use these cells.
  Bits drawn_ = 0;   // It steps from these to another cell of the window,
  int changes_ = 0;  // and it makes these changes there.
  Bits entries_ = 0;
  Bits departures_ = 0;  // The exit is one.
  std::array<Bits, 4> arrows_{};
  std::array<std::uint8_t, kPlaces> bridges_{};  // The index is the departure.
  std::array<Strand, kPlaces / 2> strands_{};    // Each starts on the rim, or at the start.
  int strand_count_ = 0;

  int goal_ = 0;
  int tolerance_ = 0;  // A drawing is taken if its changes are at most this far from the goal.
  int nodes_ = 0;
  Random dice_{0};
  std::array<Direction, kPlaces> moves_{};
  std::array<Direction, kPlaces> best_moves_{};
  Bits best_drawn_ = 0;
};

/// Whether a change could be gained at a cell of the path: it obeys the arrow there, or passes a free cell.
bool has_room(const Route& route, Spot spot) {
  const MazeGraph& graph = route.graph();
  return route.move(spot) == graph.arrow(spot) ||
         std::ranges::any_of(kDirections, [&](Direction side) { return route.is_free(graph.next(spot, side)); });
}

/// Returns where a stretch of `length` starts that has `centre` in it, away from its ends if the maze allows.
int first_of_stretch(int centre, int length, int limit, Random& random) {
  const int margin = length > 2 ? 1 : 0;
  return std::clamp(centre - random.between(margin, length - 1 - margin), 1, limit - length + 1);
}

}  // namespace

void reroute_windows(Route& route, std::int64_t wanted, Random& random, Budget& budget) {
  const MazeGraph& graph = route.graph();
  // Cells that the path gains join the list, so one pass follows it as it spreads.
  Trail pending = route.trail();
  for (std::size_t done = 0; done < pending.size() && route.changes() != wanted; ++done) {
    budget.spend(2);
    const Spot spot = pending[done];
    if (!route.leaves(spot) || !random.one_in(has_room(route, spot) ? kOddsWhereThereIsRoom : kOddsElsewhere)) {
      continue;
    }
    const int width = std::min(graph.width(), random.between(kLeastWidth, kSide - 1));
    const int height = std::min({graph.height(), kSide, random.between(kLeastArea, kMostArea) / width});
    const Cell corner{first_of_stretch(graph.cell(spot).x, width, graph.width(), random),
                      first_of_stretch(graph.cell(spot).y, height, graph.height(), random)};
    Window(route, corner, width, height).redraw(wanted, random, pending, budget);
  }
}

}  // namespace jugada::rebelde
