#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace jugada::rebelde {

inline constexpr std::int32_t kWidestFrontier = 20;

/// Says what the path does between a cell and a later one.
enum class Link : std::uint8_t { none, out, in };
struct Move {
  Link onwards;  // It leads to the next row.
  Link aside;    // It leads to the next column.
};

/// Says what earlier cells have done to an undecided one. A head was entered, and a tail was left.
enum class Slot : std::uint8_t { empty, head, tail, full };
/// These are the ways to decide a cell, by its slot.
inline constexpr std::array<std::array<Move, 3>, 4> kMoves = {{
    {{{}, {Link::out, Link::in}, {Link::in, Link::out}}},
    {{{Link::out, Link::none}, {Link::none, Link::out}}},
    {{{Link::in, Link::none}, {Link::none, Link::in}}},
    {},
}};
inline constexpr std::array<std::size_t, 4> kMoveCounts = {3, 2, 2, 1};

/// Represents the loose ends on the frontier, three bits a column. Pieces do not cross, so their ends pair up like
/// brackets. The piece that goes to the exit has only one end, a tail.
class Ends {
 public:
  static constexpr unsigned kOpens = 1;
  static constexpr unsigned kCloses = 2;
  static constexpr unsigned kAlone = kOpens | kCloses;
  static constexpr unsigned kHead = 4;

  explicit Ends(std::uint64_t key = 0) : key_(key) {}
  std::uint64_t key() const { return key_; }

  unsigned at(int column) const { return static_cast<unsigned>(key_ >> 3 * column & 7); }
  void set(int column, unsigned end) { key_ ^= std::uint64_t{at(column) ^ end} << 3 * column; }

  /// Requires the column that is decided next.
  Slot slot(int column) const { return (key_ & kFull) != 0 ? Slot::full : loose_end(column); }
  Slot loose_end(int column) const {
    return at(column) == 0 ? Slot::empty : (at(column) & kHead) != 0 ? Slot::head : Slot::tail;
  }

  int count() const { return std::popcount((key_ | key_ >> 1) & kLowBits); }
  bool has_exit() const { return (key_ & key_ >> 1 & kLowBits) != 0; }

  /// Going along the frontier, a head raises a height by one and a tail lowers it. Each end is then at a *level*, and
  /// the path changes level only where it crosses a line from its exit to the border. Returns how many levels there
  /// are; or -1 if the exit is decided and some level cannot be reached by crossing such a line.
  int levels() const {
    std::uint64_t height = std::uint64_t{1} << (kWidestFrontier + 1);
    std::uint64_t all = 0;
    std::array<std::uint64_t, kWidestFrontier + 1> open{};  // These are the levels of the open brackets, by depth.
    std::size_t depth = 0;
    std::uint64_t crossed = 0;
    for (std::uint64_t rest = (key_ | key_ >> 1) & kLowBits; rest != 0; rest &= rest - 1) {
      const auto end = static_cast<unsigned>(key_ >> std::countr_zero(rest) & 7);
      const std::uint64_t level = (end & kHead) != 0 ? height : height >> 1;
      height = (end & kHead) != 0 ? height << 1 : level;
      all |= level;
      if ((end & kAlone) == kAlone) {
        // The right end of a piece around the exit is one level below its left end.
        crossed = level | open[depth] | open[depth] >> 1;
      } else {
        open[depth + 1] = open[depth] | level;
        depth += (end & kOpens) != 0 ? 1 : -1;
      }
    }
    return crossed != 0 && (all & ~crossed) != 0 ? -1 : std::popcount(all);
  }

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
  static constexpr std::uint64_t kFull = std::uint64_t{1} << 3 * kWidestFrontier;  // The next cell has both its steps.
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

}  // namespace jugada::rebelde
