#include "mistakes.hpp"

#include <algorithm>
#include <bitset>
#include <optional>
#include <set>

namespace jugada::rebelde {
namespace {

using Moves = std::array<Direction, 4>;
constexpr std::size_t kMostOrders = std::size_t{24} * 3 * 3;
using Orders = std::bitset<kMostOrders>;  // The index is the place in `all_orders`.

enum class Reference : std::uint8_t { compass, arrow, heading };
enum class Obeys : std::uint8_t { in_turn, first, last };

Order order_of(const Moves& turns, Reference reference, Obeys obeys) {
  Order order{};
  for (const Direction arrow : kDirections) {
    for (const Direction heading : kDirections) {
      const std::array<std::size_t, 3> origins = {0, index_of(arrow), index_of(heading)};
      Moves& moves = order[index_of(arrow)][index_of(heading)];
      std::ranges::transform(turns, moves.begin(), [&](Direction turn) {
        return turned_right(turn, static_cast<int>(origins.at(static_cast<std::size_t>(reference))));
      });
      if (obeys != Obeys::in_turn) {
        std::ranges::stable_partition(moves,
                                      [&](Direction move) { return (move == arrow) == (obeys == Obeys::first); });
      }
    }
  }
  return order;
}

/// Returns, by move, the orders that try it before every other move of the set `moves`.
const std::array<Orders, 4>& first_among(Direction arrow, Direction heading, unsigned moves) {
  static const auto table = [] {
    std::vector<std::array<Orders, 4>> rows(std::size_t{4} * 4 * 16);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t order = 0; order < all_orders().size() && row % 16 != 0; ++order) {
        const Moves& tried = all_orders()[order][row / 64][row / 16 % 4];
        const Direction first = *std::ranges::find_if(tried, [&](Direction move) { return (row & bit_of(move)) != 0; });
        rows[row][index_of(first)].set(order);
      }
    }
    return rows;
  }();
  return table[64 * index_of(arrow) + 16 * index_of(heading) + moves];
}

/// Whether a move leads to an exit does not depend on the order of the search, and a program keeps the first move that
/// does. So all the orders are followed together, and part only where more than one move would do.
class SearchOrders {
 public:
  SearchOrders(const MazeGraph& graph, std::int32_t changes, Habits habits, Budget& budget)
      : graph_(graph),
        habits_(habits),
        budget_(budget),
        on_path_(graph.size()),
        known_(static_cast<std::size_t>(graph.size()) * 4 * (changes + 1)) {
    follow({graph.start(), Direction::north, changes}, ~Orders());
  }

  const std::map<Spot, std::int32_t>& stops() const { return stops_; }

 private:
  struct State {
    Spot spot;
    Direction heading;
    std::int32_t left;  // Counts the changes left.
  };
  enum class Known : std::uint8_t { not_yet, fails, stops };

  State after(State state, Direction move) const {
    return {graph_.next(state.spot, move), move, state.left - graph_.changes(state.spot, move)};
  }

  bool leads_out(State from, Direction move) {
    const State state = after(from, move);
    if (state.left < 0 || on_path_[state.spot] != 0 || (!habits_.enters_start && state.spot == graph_.start()) ||
        (!habits_.turns_back && move == opposite(from.heading))) {
      return false;
    }
    if (!graph_.is_arrow(state.spot)) {
      return graph_.is_exit(state.spot) && (state.left == 0 || habits_.marks_path);
    }
    // Only without marks does the state decide all that follows.
    Known& known = known_[4 * (state.left * graph_.size() + state.spot) + index_of(move)];
    if (known == Known::not_yet || habits_.marks_path) {
      budget_.spend(4);
      on_path_[state.spot] = habits_.marks_path ? 1 : 0;
      const bool stops = std::ranges::any_of(kDirections, [&](Direction next) { return leads_out(state, next); });
      on_path_[state.spot] = 0;
      known = stops ? Known::stops : Known::fails;
    }
    return known == Known::stops;
  }

  void follow(State state, const Orders& orders) {
    if (graph_.is_exit(state.spot)) {
      stops_[state.spot] += static_cast<std::int32_t>(orders.count());
      return;
    }
    on_path_[state.spot] = habits_.marks_path ? 1 : 0;
    unsigned moves = 0;
    for (const Direction move : kDirections) {
      moves |= leads_out(state, move) ? bit_of(move) : 0U;
    }
    const std::array<Orders, 4>& choices = first_among(graph_.arrow(state.spot), state.heading, moves);
    for (const Direction move : kDirections) {
      if (const Orders some = orders & choices[index_of(move)]; some.any()) {
        follow(after(state, move), some);
      }
    }
    on_path_[state.spot] = 0;
  }

  const MazeGraph& graph_;
  Habits habits_;
  Budget& budget_;
  std::vector<std::uint8_t> on_path_;  // The index is the spot.
  std::vector<Known> known_;           // The index is the state.
  std::map<Spot, std::int32_t> stops_;
};

}  // namespace

const std::vector<Order>& all_orders() {
  static const std::vector<Order> orders = [] {
    std::set<Order> found;
    Moves turns = kDirections;
    do {
      for (const Reference reference : {Reference::compass, Reference::arrow, Reference::heading}) {
        for (const Obeys obeys : {Obeys::in_turn, Obeys::first, Obeys::last}) {
          found.insert(order_of(turns, reference, obeys));
        }
      }
    } while (std::ranges::next_permutation(turns).found);
    return std::vector(found.begin(), found.end());
  }();
  return orders;
}

std::vector<Habits> habits_of(Mistake mistake) {
  if (mistake == Mistake::takes_fewer_changes) {
    return {{.marks_path = true}};
  }
  return {{.enters_start = true, .turns_back = true}, {.turns_back = true}, {.enters_start = true}, {}};
}

std::map<Spot, std::int32_t> count_stops(const MazeGraph& graph, std::int32_t changes, Habits habits, Budget& budget) {
  return SearchOrders(graph, changes, habits, budget).stops();
}

}  // namespace jugada::rebelde
