#include "reductions.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "edits.hpp"
#include "region.hpp"

namespace jugada::karel {
namespace {

/// Returns the powers of 2 up to `most`, falling to 4, and then 3, 2 and 1.
std::vector<std::int32_t> run_lengths(std::int64_t most) {
  std::vector<std::int32_t> lengths;
  const auto longest = static_cast<std::int32_t>(most < 4 ? most : std::bit_floor(static_cast<std::uint32_t>(most)));
  for (std::int32_t length = longest; length > 0; length = length > 4 ? length / 2 : length - 1) {
    lengths.push_back(length);
  }
  return lengths;
}

/// Calls `remove(first)`, with `first` from 0, for runs of that length that cover `count()` items. Short runs overlap.
template <typename Count, typename Remove>
void for_each_run(std::int32_t length, Count count, Remove remove) {
  const std::int32_t stride = length < 4 ? 1 : length;
  for (std::int32_t first = 0; length <= count() && first < count() - length + stride;) {
    if (!remove(std::min(first, static_cast<std::int32_t>(count() - length)))) {
      first += stride;
    }
  }
}

class Reductions {
 public:
  Reductions(const World& current, const Shape& shape, const Offer& offer)
      : world_(current), shape_(shape), offer_(offer) {}

  void delete_lines() const {
    for (const std::int32_t length : run_lengths(std::max(extent(Axis::x), extent(Axis::y)))) {
      for (const Axis axis : kAxes) {
        for_each_run(
            length, [&] { return extent(axis); },
            [&](std::int32_t first) {
              return delete_bands({{axis, first + 1, length}});
            });
      }
      if (shape_.keeps({Trait::square}) && !shape_.is_fixed(Axis::x)) {
        delete_crosses(length);
      }
      delete_rings(length);
    }
  }

  template <typename Item>
  void remove_items(std::vector<Item> World::*list) const {
    for (const std::int32_t length : run_lengths(std::ssize(world_.*list))) {
      for_each_run(
          length, [&] { return std::ssize(world_.*list); },
          [&](std::int32_t first) {
            World edited = world_;
            (edited.*list).erase((edited.*list).begin() + first, (edited.*list).begin() + first + length);
            return offer_(std::move(edited));
          });
    }
  }

  void slide_lines() const {
    for (const Axis axis : kAxes) {
      const auto line_of = [axis](const Pile& pile) { return pile.cell.*coordinate_on(other_than(axis)); };
      std::set<std::int32_t> lines;
      std::ranges::transform(world_.piles, std::inserter(lines, lines.end()), line_of);
      for (const std::int32_t line : lines) {
        // The last pile stays, since removing it slides nothing.
        const auto reach = [&] {
          std::int32_t last = 1;
          for (const Pile& pile : world_.piles) {
            last = line_of(pile) == line ? pile.cell.*coordinate_on(axis) : last;
          }
          return last - 1;
        };
        for (const std::int32_t length : run_lengths(reach())) {
          for_each_run(length, reach, [&](std::int32_t first) {
            World edited = world_;
            slide_line(edited, {axis, first + 1, length}, line);
            return offer_(std::move(edited));
          });
        }
      }
    }
  }

  /// Walls off the cells furthest from Karel, or in a corridor the nearest. A corridor then stays one, however it
  /// winds.
  void cut_region() const {
    std::optional<Region> region(std::in_place, world_);
    if (!region->is_listed_whole()) {
      return;
    }
    if (enclose(*region, 0, 0)) {
      region.emplace(world_);
    }
    for (const std::int32_t length : run_lengths(region->cell_count())) {
      while (length < region->cell_count() &&
             (enclose(*region, 0, length) || (shape_.keeps({Trait::region_corridor}) && enclose(*region, length, 0)))) {
        region.emplace(world_);
      }
    }
  }

  void delete_pairs() const {
    for (const Axis axis : kAxes) {
      for (std::int32_t first = 1; first <= extent(axis); ++first) {
        for (const Axis other : kAxes) {
          for (std::int32_t second = 1; second <= extent(other); ++second) {
            if (delete_bands({{axis, first, 1}, {other, second, 1}}) ||
                delete_bands({{axis, first, 2}, {other, second, 1}})) {
              return;
            }
          }
        }
      }
    }
  }

  /// In a world of a fixed size, deleting a line past the last item changes nothing.
  std::int32_t extent(Axis axis) const {
    return shape_.is_fixed(axis) ? far_corner(world_).*coordinate_on(axis) : world_.*side_on(axis);
  }

 private:
  /// Each band is placed in the world that the earlier ones leave.
  bool delete_bands(std::initializer_list<Band> bands) const {
    std::optional<World> edited;
    for (const Band band : bands) {
      const std::int32_t side = (edited ? *edited : world_).*side_on(band.axis);
      if (band.first < 1 || band.end() > side + 1 || band.count >= side) {
        return false;
      }
      delete_band(edited ? *edited : edited.emplace(world_), band, shape_.is_fixed(band.axis));
    }
    return offer_(std::move(*edited));
  }

  void delete_crosses(std::int32_t length) const {
    constexpr std::int32_t kSmallSide = 12;
    for_each_run(
        length, [&] { return world_.width; },
        [&](std::int32_t column) {
          const std::int32_t last = world_.height - length;
          for (std::int32_t row = 0; row <= last; ++row) {
            const bool is_likely = row == 0 || row == last || row == column || row == last - column;
            if ((is_likely || world_.height <= kSmallSide) &&
                delete_bands({{Axis::x, column + 1, length}, {Axis::y, row + 1, length}})) {
              return true;
            }
          }
          return false;
        });
  }

  void delete_rings(std::int32_t length) const {
    const auto near = [length](Axis axis) { return Band{axis, 1, length}; };
    const auto far = [&](Axis axis) { return Band{axis, world_.*side_on(axis) - length + 1, length}; };
    while (delete_bands({far(Axis::x), near(Axis::x), far(Axis::y), near(Axis::y)}) ||
           delete_bands({far(Axis::x), near(Axis::x)}) || delete_bands({far(Axis::y), near(Axis::y)})) {
    }
  }

  /// Leaves only the walls in and around the region, without so many of its first and last cells.
  bool enclose(const Region& region, std::size_t first, std::size_t last) const {
    const std::span<const Cell> cells = std::span(region.cells()).subspan(first, region.cells().size() - first - last);
    std::vector<Cell> sorted(cells.begin(), cells.end());
    std::ranges::sort(sorted);
    const auto is_kept = [&](Cell cell) { return std::ranges::binary_search(sorted, cell); };
    World edited = world_;
    edited.walls.clear();
    edited.karel.cell = cells.front();
    for (const Cell cell : cells) {
      for (const Direction side : kDirections) {
        if ((region.open_sides(cell) & bit_of(side)) == 0 || !is_kept(neighbour(cell, side))) {
          edited.walls.push_back({cell, side});
        } else if (first > 0 && cell == cells.front()) {
          edited.karel.direction = side;
        }
      }
    }
    std::erase_if(edited.piles, [&](const Pile& pile) { return region.contains(pile.cell) && !is_kept(pile.cell); });
    edited.normalize();
    return offer_(std::move(edited));
  }

  const World& world_;
  const Shape& shape_;
  const Offer& offer_;
};

}  // namespace

void offer_reductions(const World& current, const Shape& shape, const Offer& offer) {
  const Reductions reductions(current, shape, offer);
  reductions.delete_lines();
  reductions.remove_items(&World::piles);
  reductions.slide_lines();
  if (!current.walls.empty()) {
    reductions.cut_region();
    reductions.remove_items(&World::walls);
  }
  offer_lower_piles(current, shape, offer);
}

void offer_paired_reductions(const World& current, const Shape& shape, const Offer& offer) {
  constexpr std::int32_t kMostLines = 48;
  const Reductions reductions(current, shape, offer);
  if (!shape.relations().empty() && reductions.extent(Axis::x) + reductions.extent(Axis::y) <= kMostLines) {
    reductions.delete_pairs();
  }
}

}  // namespace jugada::karel
