#pragma once

/// Lists what can be measured of a world, to learn what all the cases of a package share.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

// clang-format off
enum class Trait : std::uint8_t {
  square, has_mark, marks_on_piles, empty_cells, width, height,
  karel_on_top, karel_in_centre, karel_x, karel_y, karel_heading, karel_on_pile, karel_wall, bag,
  pile_count, pile_values, infinite_piles, piles_distinct, piles_off_border, piles_fill_rectangle, piles_connected,
  piles_two_neighbours, piles_within_width, piles_within_height, piles_within_count, piles_in_first_rows,
  piles_in_first_columns, piles_in_usual_cells, cell_value,
  used_count, used_first, used_gap, used_consecutive, used_equally_long,
  line_used, line_start, line_length, line_values, line_no_gaps, line_distinct, line_ascending, line_descending,
  wall_count, walls_one_piece, wall_corners, loose_ends, border_joints,
  region_everything, region_rectangle, region_corridor, region_no_inner_wall, region_no_cycle, region_has_piles,
  region_has_marks, region_touches, region_open_to, region_width, region_height, karel_open_sides, pile_open_sides,
  result_x, result_y, result_on_pile, result_leaves_beeper, result_headings,
};
// clang-format on

/// Says what is kept of the values that the cases show.
enum class TraitKind : std::uint8_t {
  flag,      // It stays true if it always is.
  answer,    // It is true or false, and stays if it never varies.
  constant,  // It stays if it never varies.
  set,       // It takes only values that were seen, which are under 64.
  side,      // These three are numbers, which keep a range.
  count,
  value,
};

enum class TraitGroup : std::uint8_t { world, karel, piles, used, line, walls, region, result };

struct TraitInfo {
  std::string_view name;
  TraitKind kind = TraitKind::flag;
  TraitGroup group = TraitGroup::world;
};

/// It is indexed by `Trait`.
inline constexpr auto kTraits = std::to_array<TraitInfo>({
    {"square", TraitKind::flag, TraitGroup::world},
    {"marks.some", TraitKind::flag, TraitGroup::world},
    {"marks.on_piles", TraitKind::flag, TraitGroup::world},
    {"empty_cells", TraitKind::constant, TraitGroup::world},
    {"width", TraitKind::side, TraitGroup::world},
    {"height", TraitKind::side, TraitGroup::world},
    {"karel.top_row", TraitKind::flag, TraitGroup::karel},
    {"karel.centre", TraitKind::flag, TraitGroup::karel},
    {"karel.x", TraitKind::constant, TraitGroup::karel},
    {"karel.y", TraitKind::constant, TraitGroup::karel},
    {"karel.heading", TraitKind::constant, TraitGroup::karel},
    {"karel.on_pile", TraitKind::answer, TraitGroup::karel},
    {"karel.wall", TraitKind::answer, TraitGroup::karel},
    {"bag", TraitKind::value, TraitGroup::karel},
    {"piles", TraitKind::count, TraitGroup::piles},
    {"piles.values", TraitKind::value, TraitGroup::piles},
    {"piles.infinite", TraitKind::constant, TraitGroup::piles},
    {"piles.distinct", TraitKind::flag, TraitGroup::piles},
    {"piles.off_border", TraitKind::flag, TraitGroup::piles},
    {"piles.rectangle", TraitKind::flag, TraitGroup::piles},
    {"piles.connected", TraitKind::flag, TraitGroup::piles},
    {"piles.two_neighbours", TraitKind::flag, TraitGroup::piles},
    {"piles.at_most_width", TraitKind::flag, TraitGroup::piles},
    {"piles.at_most_height", TraitKind::flag, TraitGroup::piles},
    {"piles.at_most_count", TraitKind::flag, TraitGroup::piles},
    {"piles.first_rows", TraitKind::flag, TraitGroup::piles},
    {"piles.first_columns", TraitKind::flag, TraitGroup::piles},
    {"piles.usual_cells", TraitKind::flag, TraitGroup::piles},
    {"values", TraitKind::value, TraitGroup::piles},
    {"count", TraitKind::count, TraitGroup::used},
    {"first", TraitKind::constant, TraitGroup::used},
    {"gap", TraitKind::constant, TraitGroup::used},
    {"consecutive", TraitKind::flag, TraitGroup::used},
    {"equally_long", TraitKind::flag, TraitGroup::used},
    {"used", TraitKind::answer, TraitGroup::line},
    {"start", TraitKind::constant, TraitGroup::line},
    {"length", TraitKind::count, TraitGroup::line},
    {"values", TraitKind::value, TraitGroup::line},
    {"no_gaps", TraitKind::flag, TraitGroup::line},
    {"distinct", TraitKind::flag, TraitGroup::line},
    {"ascending", TraitKind::flag, TraitGroup::line},
    {"descending", TraitKind::flag, TraitGroup::line},
    {"walls", TraitKind::count, TraitGroup::walls},
    {"walls.one_piece", TraitKind::flag, TraitGroup::walls},
    {"walls.corners", TraitKind::set, TraitGroup::walls},
    {"walls.loose_ends", TraitKind::constant, TraitGroup::walls},
    {"walls.border_joints", TraitKind::constant, TraitGroup::walls},
    {"region.everything", TraitKind::flag, TraitGroup::region},
    {"region.rectangle", TraitKind::flag, TraitGroup::region},
    {"region.corridor", TraitKind::flag, TraitGroup::region},
    {"region.no_inner_wall", TraitKind::flag, TraitGroup::region},
    {"region.no_cycle", TraitKind::flag, TraitGroup::region},
    {"region.all_piles", TraitKind::flag, TraitGroup::region},
    {"region.all_marks", TraitKind::flag, TraitGroup::region},
    {"region.touches", TraitKind::flag, TraitGroup::region},
    {"region.open_to", TraitKind::flag, TraitGroup::region},
    {"region.width", TraitKind::constant, TraitGroup::region},
    {"region.height", TraitKind::constant, TraitGroup::region},
    {"region.karel_open_sides", TraitKind::constant, TraitGroup::region},
    {"region.pile_open_sides", TraitKind::constant, TraitGroup::region},
    {"result.x", TraitKind::constant, TraitGroup::result},
    {"result.y", TraitKind::constant, TraitGroup::result},
    {"result.on_pile", TraitKind::answer, TraitGroup::result},
    {"result.leaves_beeper", TraitKind::answer, TraitGroup::result},
    {"result.headings", TraitKind::set, TraitGroup::result},
});
static_assert(kTraits.size() == static_cast<std::size_t>(Trait::result_headings) + 1);

constexpr const TraitInfo& info(Trait trait) { return kTraits[static_cast<std::size_t>(trait)]; }

/// Rows run along x, so the rows in use are measured along y.
enum class Axis : std::uint8_t { x, y };
inline constexpr std::array<Axis, 2> kAxes = {Axis::x, Axis::y};

/// The last line of each four stands for every row, or column, that has a pile.
enum class Line : std::uint8_t { row1, row2, row3, each_row, column1, column2, column3, each_column };

inline constexpr std::size_t kMostParts = 8;

/// A trait of one part of the world. The part is a `Line` or an `Axis` in those groups, an index into `Layout::cells`
/// for `cell_value`, and a `Direction` for the traits of a side; for `karel_wall`, 4 more count right turns from his
/// front.
struct Property {
  Trait trait = Trait::square;
  std::uint8_t part = 0;

  std::size_t index() const { return static_cast<std::size_t>(trait) * kMostParts + part; }
  static Property at(std::size_t index) {
    return {static_cast<Trait>(index / kMostParts), static_cast<std::uint8_t>(index % kMostParts)};
  }
  friend bool operator==(Property, Property) = default;
};

inline constexpr std::size_t kProperties = kTraits.size() * kMostParts;

/// Says which parts of a package's worlds are worth measuring.
struct Layout {
  std::vector<Line> lines;
  std::vector<Cell> cells;  // If so few ever hold a pile, these do. They are ascending.
  bool start_varies = false;
  bool bag_varies = false;  // It is finite in several sizes, and follows no rule.
  bool has_walls = false;
};

/// Returns the name that JSON uses, such as `row1.no_gaps`.
std::string name_of(Property property, const Layout& layout);
/// Whether the part is a side.
bool is_of_side(Trait trait);

}  // namespace jugada::karel
