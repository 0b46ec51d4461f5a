#include "region.hpp"

#include "jugada/core/error.hpp"
#include "jugada/karel_setting/world_size.hpp"
#include "jugada/messages/karel_setting.hpp"

namespace jugada::karel {

Region::Region(const World& world) : low_(world.karel.cell), high_(low_) {
  constexpr std::int32_t kSpareLines = 3;  // With so many, an open field has cycles and is no corridor.
  constexpr std::int64_t kMostSearched = 4'000'000;
  const Cell corner = far_corner(world);
  width_ = std::min(world.width, corner.x + kSpareLines);
  height_ = std::min(world.height, corner.y + kSpareLines);
  if (std::int64_t{width_} * height_ > kMostSearched) {
    throw LimitReached(Limit::size, messages::karel_setting::region_too_large(kMostSearched));
  }

  sides_.assign(static_cast<std::size_t>(width_) * height_, kReached - 1);
  const auto close = [this](Cell cell, Direction side) {
    sides_[index_of(cell)] &= static_cast<std::uint8_t>(~bit_of(side));
  };
  for (std::int32_t x = 1; x <= width_; ++x) {
    close({x, 1}, Direction::south);
    close({x, height_}, Direction::north);
  }
  for (std::int32_t y = 1; y <= height_; ++y) {
    close({1, y}, Direction::west);
    close({width_, y}, Direction::east);
  }
  for (const auto& [cell, side] : world.walls) {
    close(cell, side);
    close(neighbour(cell, side), opposite(side));
  }

  cells_.reserve(sides_.size());
  cells_.push_back(world.karel.cell);
  sides_[index_of(world.karel.cell)] |= kReached;
  for (std::size_t next = 0; next < cells_.size(); ++next) {
    const Cell cell = cells_[next];
    const Cell last{cell.x == width_ ? world.width : cell.x, cell.y == height_ ? world.height : cell.y};
    cell_count_ += std::int64_t{last.x - cell.x + 1} * (last.y - cell.y + 1);
    low_ = {std::min(low_.x, cell.x), std::min(low_.y, cell.y)};
    high_ = {std::max(high_.x, last.x), std::max(high_.y, last.y)};
    const std::uint8_t open = open_sides(cell);
    for (const Direction side : kDirections) {
      if (const Cell other = neighbour(cell, side); (open & bit_of(side)) != 0 && !contains(other)) {
        sides_[index_of(other)] |= kReached;
        cells_.push_back(other);
      }
    }
  }
}

}  // namespace jugada::karel
