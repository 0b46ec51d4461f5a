#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

/// Holds the cells that Karel can reach. All the rows and columns past the last wall or pile are alike, so only the
/// first few of them are searched, and the last of those stands for the rest.
class Region {
 public:
  /// Takes time linear in the area searched. Throws `LimitReached` if that is millions of cells.
  explicit Region(const World& world);

  /// Returns the cells searched, nearest to Karel first.
  const std::vector<Cell>& cells() const { return cells_; }
  /// Whether `cells` has every cell of the region.
  bool is_listed_whole() const { return cell_count_ == std::ssize(cells_); }
  std::int64_t cell_count() const { return cell_count_; }
  /// These are the corners of the rectangle around it.
  Cell low() const { return low_; }
  Cell high() const { return high_; }

  bool contains(Cell cell) const { return (sides_[index_of(cell)] & kReached) != 0; }
  /// Returns the set of a cell's sides that have no wall.
  std::uint8_t open_sides(Cell cell) const { return sides_[index_of(cell)] & (kReached - 1); }

 private:
  static constexpr std::uint8_t kReached = 16;

  std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(std::min(cell.y, height_) - 1) * width_ + std::min(cell.x, width_) - 1;
  }

  std::int32_t width_ = 0;
  std::int32_t height_ = 0;
  std::vector<std::uint8_t> sides_;
  std::vector<Cell> cells_;
  std::int64_t cell_count_ = 0;
  Cell low_;
  Cell high_;
};

}  // namespace jugada::karel
