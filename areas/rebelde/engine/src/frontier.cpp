#include "frontier.hpp"

#include <algorithm>
#include <optional>

namespace jugada::rebelde {

/// Represents the loose ends on the frontier, three bits a column. Pieces do not cross, so their ends pair up like
/// brackets. The piece that goes to the exit has only one end, a tail.
class Frontier::Ends {
 public:
  static constexpr unsigned kOpens = 1;
  static constexpr unsigned kCloses = 2;
  static constexpr unsigned kAlone = kOpens | kCloses;
  static constexpr unsigned kHead = 4;

  explicit Ends(std::uint64_t key = 0) : key_(key) {}
  std::uint64_t key() const { return key_; }

  unsigned at(int column) const { return static_cast<unsigned>(key_ >> 3 * column & 7); }
  void set(int column, unsigned end) { key_ ^= std::uint64_t{at(column) ^ end} << 3 * column; }

  Slot slot(int column) const {
    if ((key_ & kFull) != 0) {
      return Slot::full;
    }
    return at(column) == 0 ? Slot::empty : (at(column) & kHead) != 0 ? Slot::head : Slot::tail;
  }

  bool has_exit() const { return (key_ & key_ >> 1 & kLowBits) != 0; }

  /// Returns the other end of the piece, unless that is the exit.
  std::optional<int> partner(int column) const {
    const unsigned bracket = at(column) & kAlone;
    if (bracket == kAlone) {
      return std::nullopt;
    }
    for (int depth = 1; depth > 0;) {
      column += bracket == kOpens ? 1 : -1;
      const unsigned met = at(column) & kAlone;
      depth += met == bracket ? 1 : met == (bracket ^ kAlone) ? -1 : 0;
    }
    return column;
  }

  /// The piece whose head this is gets to the exit.
  void finish(int column) {
    set(*partner(column), kAlone);
    set(column, 0);
  }

  /// Decides the cell of this column. Returns false if the move gives a cell two ways in or out, or closes a cycle.
  bool apply(int column, Move move) {
    key_ &= ~kFull;
    if (move.aside == Link::none) {
      return true;
    }
    const unsigned arriving = move.aside == Link::out ? kHead : 0;
    const unsigned waiting = at(column + 1);
    if (waiting == 0) {
      const bool is_new_piece = move.onwards != Link::none;
      set(column + 1, is_new_piece ? kCloses | arriving : at(column));
      set(column, is_new_piece ? kOpens | (arriving ^ kHead) : 0);
      return true;
    }
    if ((waiting & kHead) == arriving || ((at(column) & kAlone) == kOpens && (waiting & kAlone) == kCloses)) {
      return false;
    }
    if (move.onwards == Link::none) {
      join(column, column + 1);
    }
    set(column, move.onwards == Link::none ? 0 : waiting);
    set(column + 1, 0);
    key_ |= kFull;
    return true;
  }

 private:
  static constexpr std::uint64_t kFull = std::uint64_t{1} << 3 * kWidest;  // The next cell has both its steps.
  static constexpr std::uint64_t kLowBits = (kFull - 1) / 7;

  /// Makes partners of the far ends of two pieces.
  void join(int first, int second) {
    const std::optional<int> one = partner(first);
    const std::optional<int> other = partner(second);
    if (one && other) {
      const auto [left, right] = std::minmax(*one, *other);
      set(left, (at(left) & kHead) | kOpens);
      set(right, (at(right) & kHead) | kCloses);
    } else {
      set(one ? *one : *other, kAlone);
    }
  }

  std::uint64_t key_;
};

namespace {

std::size_t home_of(std::uint64_t key, const std::vector<Frontier::Node>& table) {
  return static_cast<std::size_t>((key ^ key >> 29) * 0x9E3779B97F4A7C15 >> 32) & (table.size() - 1);
}

}  // namespace

std::int32_t Frontier::width_for(const ReducedCosts& costs) {
  return std::min(costs.far_corner().x, costs.far_corner().y);
}

Frontier::Frontier(const ReducedCosts& costs, Budget& budget)
    : costs_(costs),
      budget_(budget),
      memory_(budget),
      onwards_(width_for(costs) == costs.far_corner().x ? Direction::south : Direction::west),
      aside_(onwards_ == Direction::south ? Direction::west : Direction::south),
      layer_count_(static_cast<std::size_t>(costs.far_corner().x) * costs.far_corner().y - 1),
      columns_(width_for(costs)) {
  find(0, Ends());
}

std::int32_t Frontier::cost_of(Spot spot, Link link, Direction side) const {
  if (link == Link::none) {
    return 0;
  }
  return link == Link::out ? costs_.step(spot, side) : costs_.step(costs_.graph().next(spot, side), opposite(side));
}

Frontier::Layer Frontier::layer(std::size_t index) const {
  const MazeGraph& graph = costs_.graph();
  const auto row = static_cast<std::int32_t>(index / columns_.size());
  const auto column = static_cast<std::int32_t>(index % columns_.size());
  const Spot spot = graph.spot(costs_.far_corner()) + row * graph.next(0, onwards_) + column * graph.next(0, aside_);
  Layer layer{spot, column, graph.is_exit(spot)};
  for (std::size_t slot = 0; slot < kMoves.size(); ++slot) {
    std::ranges::transform(kMoves[slot], layer.costs[slot].begin(), [&](Move move) {
      const std::int32_t onwards = cost_of(spot, move.onwards, onwards_);
      const std::int32_t aside = cost_of(spot, move.aside, aside_);
      return onwards == ReducedCosts::kClosed || aside == ReducedCosts::kClosed ? ReducedCosts::kClosed
                                                                                : onwards + aside;
    });
  }
  layer.costs[static_cast<std::size_t>(Slot::empty)].front() = costs_.idle(spot);
  return layer;
}

Frontier::Node Frontier::goal() {
  const std::size_t last = columns_.size() - 1;
  Ends ends;
  ends.set(static_cast<int>(last), Ends::kAlone);
  return find(last, ends);
}

void Frontier::draw(const Layer& layer, Move move, std::vector<Spot>& successors) const {
  for (const auto& [link, side] : {std::pair{move.onwards, onwards_}, std::pair{move.aside, aside_}}) {
    const Spot other = costs_.graph().next(layer.spot, side);
    if (link != Link::none) {
      successors[link == Link::out ? layer.spot : other] = link == Link::out ? other : layer.spot;
    }
  }
}

void Frontier::grow(Column& column) {
  const std::size_t capacity = std::max<std::size_t>(16, column.table.size());
  memory_.grow((capacity - column.nodes.size()) * (sizeof(Record) + sizeof(std::uint64_t) + 2 * sizeof(Node)));
  column.nodes.reserve(capacity);
  column.keys.reserve(capacity);
  column.table.assign(2 * capacity, kUnknown);
  for (Node node = 0; node < column.keys.size(); ++node) {
    std::size_t place = home_of(column.keys[node], column.table);
    while (column.table[place] != kUnknown) {
      place = (place + 1) & (column.table.size() - 1);
    }
    column.table[place] = node;
  }
}

Frontier::Node Frontier::find(std::size_t column, Ends ends) {
  budget_.spend(8);
  Column& known = columns_[column];
  if (2 * known.nodes.size() == known.table.size()) {
    grow(known);
  }
  std::size_t place = home_of(ends.key(), known.table);
  for (; known.table[place] != kUnknown; place = (place + 1) & (known.table.size() - 1)) {
    if (known.keys[known.table[place]] == ends.key()) {
      return known.table[place];
    }
  }
  known.table[place] = static_cast<Node>(known.nodes.size());
  known.keys.push_back(ends.key());
  known.nodes.push_back({.slot = ends.slot(static_cast<int>(column))});
  return known.table[place];
}

Frontier::Node Frontier::follow(std::int32_t column, Ends ends, Move move) {
  return ends.apply(column, move) ? find((column + 1) % columns_.size(), ends) : kDead;
}

Frontier::Node Frontier::follow(std::int32_t column, Node node, Move move) {
  return follow(column, Ends(columns_[column].keys[node]), move);
}

std::array<Frontier::Ending, 2> Frontier::endings(const Layer& layer, Node node) {
  std::array<Ending, 2> found{};
  Ends ends(columns_[layer.column].keys[node]);
  if (ends.has_exit()) {
    return found;
  }
  // No step leaves an exit, so its slot is a head or empty.
  if (ends.slot(layer.column) == Slot::head) {
    ends.finish(layer.column);
    found.front().next = follow(layer.column, ends, {});
    return found;
  }
  ends.set(layer.column, Ends::kAlone);
  constexpr auto kTail = static_cast<std::size_t>(Slot::tail);
  for (std::size_t choice = 0; choice < found.size(); ++choice) {
    if (const std::int32_t cost = layer.costs[kTail][choice]; cost != ReducedCosts::kClosed) {
      found[choice] = {follow(layer.column, ends, kMoves[kTail][choice]), cost, kMoves[kTail][choice]};
    }
  }
  return found;
}

}  // namespace jugada::rebelde
