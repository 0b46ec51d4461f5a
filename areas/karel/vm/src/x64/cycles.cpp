#include "x64/cycles.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <span>

namespace jugada::karel::vm::x64 {
namespace {

constexpr std::size_t kMostCycles = 2;
constexpr std::size_t kLongestCycle = 16;
constexpr int kMostVisits = 60;
constexpr std::size_t kMostQuantities = 5;

/// Holds a node, and the answer at its exit.
using Turn = std::pair<const Node*, bool>;

/// Adds up what one round does, and narrows the ranges.
class Round {
 public:
  using Kind = Cycle::Quantity::Kind;

  Round(const Setting& setting, std::span<const Turn> turns) : setting_(setting), turns_(turns) {}

  std::optional<Cycle> read() && {
    for (const auto& [node, answer] : turns_) {
      perform(*node);
      require(*node, answer);
      cycle_.steps += static_cast<std::int32_t>(Fuel::steps(node->cost));
      for (const Action action : kActions) {
        cycle_.actions[action] += static_cast<std::int32_t>(Fuel::count(node->cost, action));
      }
    }
    const auto is_impossible = [](const Cycle::Quantity& each) {
      return each.low > each.high || std::abs(each.change) > kMostSlots;
    };
    const bool is_sound = is_possible_ && cycle_.steps > 0 && cycle_.quantities.size() <= kMostQuantities &&
                          std::ranges::none_of(cycle_.quantities, is_impossible);
    return is_sound ? std::optional(std::move(cycle_)) : std::nullopt;
  }

 private:
  /// Every count in a cycle stays below this, where both dialects do plain sums.
  static constexpr std::int64_t kLargest = kRekarelLargest - 1;

  /// Keeps its present value within these bounds, and then adds to it.
  void bound(Kind kind, std::int32_t place, std::int64_t low, std::int64_t high, std::int64_t change = 0) {
    if (kind == Kind::bag && setting_.is_bag_infinite) {
      is_possible_ = is_possible_ && high > 0;
      return;
    }
    auto known = std::ranges::find(cycle_.quantities, std::pair(kind, place),
                                   [](const Cycle::Quantity& each) { return std::pair(each.kind, each.place); });
    if (known == cycle_.quantities.end()) {
      known = cycle_.quantities.insert(known, {kind, place, 0, kind == Kind::slot ? -kLargest : 0, kLargest});
    }
    known->low = std::max(known->low, low - known->change);
    known->high = std::min(known->high, high - known->change);
    known->change += change;
  }

  void perform(const Node& node) {
    if (node.effect == Effect::move) {
      cycle_.sides.push_back({squares_, node.target, true, false});
      squares_ += node.amount;
    } else if (node.effect == Effect::pick || node.effect == Effect::drop) {
      const int dropped = node.effect == Effect::drop ? 1 : -1;
      bound(Kind::pile, squares_, dropped < 0 ? 1 : 0, kLargest, dropped);
      bound(Kind::bag, 0, dropped < 0 ? 0 : 1, kLargest, -dropped);
    } else if (node.effect != Effect::none) {
      bound(Kind::slot, node.target, -kLargest, kLargest, node.amount);
      bound(Kind::slot, node.target, -kLargest, kLargest);
    }
  }

  bool rises(std::int32_t slot) const {
    return std::ranges::any_of(turns_, [&](const Turn& turn) {
      const Node& node = *turn.first;
      return (node.effect == Effect::add_wrapping || node.effect == Effect::add_bounded) && node.target == slot &&
             node.amount > 0;
    });
  }

  void require(const Node& node, bool answer) {
    if (node.exit == Exit::wall) {
      cycle_.sides.push_back({squares_, node.first, false, answer});
    } else if (node.exit == Exit::pile || node.exit == Exit::bag) {
      const bool is_pile = node.exit == Exit::pile;
      bound(is_pile ? Kind::pile : Kind::bag, is_pile ? squares_ : 0, answer ? 1 : 0, answer ? kLargest : 0);
    } else if (node.exit == Exit::within) {
      const std::int64_t low = node.second;
      const std::int64_t high = low + static_cast<std::uint32_t>(node.third);
      // Of the two sides of a range, it takes the one from which a loop would get to the range.
      const bool is_below = high >= kLargest || (low > -kLargest && rises(node.first));
      bound(Kind::slot, node.first,
            answer     ? low
            : is_below ? -kLargest
                       : high + 1,
            answer     ? high
            : is_below ? low - 1
                       : kLargest);
    }
  }

  const Setting& setting_;
  std::span<const Turn> turns_;
  Cycle cycle_;
  std::int32_t squares_ = 0;
  bool is_possible_ = true;
};

class CycleFinder {
 public:
  CycleFinder(const Node& head, const Setting& setting, const std::function<bool(const Node*)>& may_visit)
      : head_(head), setting_(setting), may_visit_(may_visit) {}

  std::vector<Cycle> find() && {
    visit(head_, 0);
    return std::move(cycles_);
  }

 private:
  static bool is_linear(const Node& node) {
    const bool adds = node.effect == Effect::add_wrapping || node.effect == Effect::add_bounded;
    return node.can_run() && node.exit <= Exit::within &&
           (adds ? node.target == node.source : node.effect <= Effect::drop);
  }

  void visit(const Node& node, std::int32_t squares) {
    if (!is_linear(node) || turns_.size() == kLongestCycle || ++visits_ > kMostVisits ||
        std::ranges::count(turns_, &node, &Turn::first) > 0) {
      return;
    }
    squares += node.effect == Effect::move ? node.amount : 0;
    for (const bool answer : {true, false}) {
      const Node* const next = node.next.at(answer ? 1 : 0);
      turns_.emplace_back(&node, answer);
      if (next == &head_ && squares == 0 && cycles_.size() < kMostCycles) {
        if (std::optional<Cycle> cycle = Round(setting_, turns_).read()) {
          cycles_.push_back(std::move(*cycle));
        }
      } else if (next != nullptr && may_visit_(next)) {
        visit(*next, squares);
      }
      turns_.pop_back();
    }
  }

  const Node& head_;
  const Setting& setting_;
  const std::function<bool(const Node*)>& may_visit_;
  std::vector<Turn> turns_;
  std::vector<Cycle> cycles_;
  int visits_ = 0;
};

}  // namespace

std::vector<Cycle> cycles_through(const Node& head, const Setting& setting,
                                  const std::function<bool(const Node*)>& may_visit) {
  return CycleFinder(head, setting, may_visit).find();
}

}  // namespace jugada::karel::vm::x64
