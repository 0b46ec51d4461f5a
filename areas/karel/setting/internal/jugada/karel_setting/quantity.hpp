#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace jugada::karel {

/// Names a number of a world that another may depend on.
enum class Quantity : std::uint8_t {
  piles,
  row1_length,
  width,
  height,
  area,
  width_plus_height,
  piles_plus_height,
  region_cells,
  // No cap or pile is recomputed from the rest.
  walls,
  used_rows,
  used_columns,
  top_wall,
  region_width,
  region_height,
};

constexpr std::string_view name_of(Quantity quantity) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"piles", "row1.length", "width", "height", "area", "(width+height)", "(piles+height)", "region.cells", "walls",
       "rows.count", "columns.count", "walls.top_row", "region.width", "region.height"});
  static_assert(kNames.size() == static_cast<std::size_t>(Quantity::region_height) + 1);
  return kNames.at(static_cast<std::size_t>(quantity));
}

/// Stands for (factor · base + offset) / divisor.
struct LinearRule {
  Quantity base = Quantity::piles;
  std::int64_t factor = 0;
  std::int64_t offset = 0;
  std::int64_t divisor = 1;
  friend bool operator==(const LinearRule&, const LinearRule&) = default;
};

}  // namespace jugada::karel
