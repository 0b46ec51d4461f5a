#include "mistakes.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace jugada::rebelde {
namespace {

using Moves = std::array<Direction, 4>;
/// The moves that a program tries in turn, by the arrow under it and then by its heading.
using Order = std::array<std::array<Moves, 4>, 4>;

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
        std::ranges::stable_partition(moves, [&](Direction move) { return (move == arrow) == (obeys == Obeys::first); });
      }
    }
  }
  return order;
}

const std::set<Order>& all_orders() {
  static const std::set<Order> orders = [] {
    std::set<Order> found;
    Moves turns = kDirections;
    do {
      for (const Reference reference : {Reference::compass, Reference::arrow, Reference::heading}) {
        for (const Obeys obeys : {Obeys::in_turn, Obeys::first, Obeys::last}) {
          found.insert(order_of(turns, reference, obeys));
        }
      }
    } while (std::ranges::next_permutation(turns).found);
    return found;
  }();
  return orders;
}

/// One that does not mark its path may still keep out of the start, or refuse to go straight back.
struct Habits {
  bool marks_path = false;
  bool enters_start = false;
  bool turns_back = false;
};

class Contestant {
 public:
  static constexpr Spot kNowhere = 0;

  Contestant(const Board& board, const Order& order, Habits habits, Budget& budget)
      : board_(board), order_(order), habits_(habits), budget_(budget) {}

  /// `marks` is by spot, and starts as zeros.
  Spot run(std::int32_t changes, std::vector<std::uint64_t>& marks) const {
    return visit(board_.start(), Direction::north, changes, marks);
  }

 private:
  Spot visit(Spot spot, Direction heading, std::int32_t left, std::vector<std::uint64_t>& marks) const {
    if (!board_.is_arrow(spot)) {
      return board_.is_exit(spot) && (left == 0 || habits_.marks_path) ? spot : kNowhere;
    }
    // A program with no marks does the same each time that it is in a state, so one that has failed is not tried again.
    const std::uint64_t state = habits_.marks_path ? 1 : std::uint64_t{1} << (4 * left + index_of(heading));
    if ((marks[spot] & state) != 0) {
      return kNowhere;
    }
    budget_.spend(4);
    marks[spot] |= state;
    for (const Direction move : order_[index_of(board_.arrow(spot))][index_of(heading)]) {
      const Spot next = board_.next(spot, move);
      const std::int32_t rest = left - board_.changes(spot, move);
      if (rest >= 0 && (habits_.enters_start || next != board_.start()) &&
          (habits_.turns_back || move != opposite(heading))) {
        if (const Spot stop = visit(next, move, rest, marks); stop != kNowhere) {
          return stop;
        }
      }
    }
    marks[spot] &= habits_.marks_path ? 0 : marks[spot];
    return kNowhere;
  }

  const Board& board_;
  const Order& order_;
  Habits habits_;
  Budget& budget_;
};

std::vector<Habits> habits_of(Mistake mistake) {
  if (mistake == Mistake::takes_fewer_changes) {
    return {{.marks_path = true}};
  }
  return {{.enters_start = true, .turns_back = true}, {.turns_back = true}, {.enters_start = true}, {}};
}

}  // namespace

std::int32_t count_lucky(const Board& board, std::int32_t changes, const std::vector<Spot>& valid, Mistake mistake,
                         std::int32_t enough, Budget& budget) {
  std::int32_t lucky = 0;
  std::vector<std::uint64_t> marks;
  for (const Habits habits : habits_of(mistake)) {
    for (const Order& order : all_orders()) {
      marks.assign(board.size(), 0);
      const Spot stop = Contestant(board, order, habits, budget).run(changes, marks);
      if (std::ranges::find(valid, stop) != valid.end() && ++lucky > enough) {
        return lucky;
      }
    }
  }
  return lucky;
}

}  // namespace jugada::rebelde
