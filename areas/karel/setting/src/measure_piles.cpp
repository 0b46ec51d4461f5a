// Measures the piles: all together, and line by line.

#include <algorithm>
#include <numeric>
#include <span>

#include "measure.hpp"

namespace jugada::karel {
namespace {

using Piles = std::span<const Pile>;

bool are_distinct(Piles piles) {
  constexpr Beepers kSmall = 256;
  std::bitset<kSmall> seen;
  std::vector<Beepers> large;
  for (const Pile& pile : piles) {
    if (pile.count >= kSmall) {
      large.push_back(pile.count);
    } else if (seen[pile.count]) {
      return false;
    } else {
      seen[pile.count] = true;
    }
  }
  std::ranges::sort(large);
  return std::ranges::adjacent_find(large) == large.end();
}

/// Reads the least and the largest of the finite piles. Returns the largest, or 0.
std::int64_t read_values(Piles piles, Property property, Gauge& gauge) {
  Beepers least = kInfinite;
  Beepers most = 0;
  for (const Pile& pile : piles) {
    least = std::min(least, pile.count);
    most = std::max(most, pile.count == kInfinite ? 0 : pile.count);
  }
  if (most > 0) {
    gauge.give(property, std::int64_t{least});
    gauge.give(property, std::int64_t{most});
  }
  return most;
}

/// Calls `link` with the indices of each two piles that are side by side.
template <typename Link>
void for_each_adjacent(Piles piles, Link link) {
  for (std::size_t at = 0, above = 0; at < piles.size(); ++at) {
    const Cell cell = piles[at].cell;
    if (at + 1 < piles.size() && piles[at + 1].cell == Cell{cell.x + 1, cell.y}) {
      link(at, at + 1);
    }
    while (above < piles.size() && piles[above].cell < Cell{cell.x, cell.y + 1}) {
      ++above;
    }
    if (above < piles.size() && piles[above].cell == Cell{cell.x, cell.y + 1}) {
      link(at, above);
    }
  }
}

void measure_all_piles(const World& world, const Layout& layout, Cell low, Cell high, Gauge& gauge) {
  const Piles piles = world.piles;
  gauge.give({Trait::piles_in_first_rows}, high.y <= 3);
  gauge.give({Trait::piles_in_first_columns}, high.x <= 3);
  gauge.give({Trait::piles_off_border}, low.x > 1 && low.y > 1 && high.x < world.width && high.y < world.height);
  gauge.give({Trait::piles_fill_rectangle},
             std::int64_t{high.x - low.x + 1} * (high.y - low.y + 1) == std::ssize(piles));
  const std::int64_t most = read_values(piles, {Trait::pile_values}, gauge);
  gauge.give({Trait::piles_within_width}, most <= world.width);
  gauge.give({Trait::piles_within_height}, most <= world.height);
  gauge.give({Trait::piles_within_count}, most <= std::ssize(piles));
  gauge.take({Trait::infinite_piles}, [&] { return std::ranges::count(piles, kInfinite, &Pile::count); });
  gauge.take({Trait::piles_in_usual_cells},
             [&] { return std::ranges::includes(layout.cells, piles, {}, {}, &Pile::cell); });
  gauge.take({Trait::piles_distinct}, [&] { return are_distinct(piles); });
  gauge.take({Trait::piles_connected}, [&] {
    Pieces pieces(piles.size());
    for_each_adjacent(piles, [&](std::size_t first, std::size_t second) { pieces.link(first, second); });
    return pieces.count() == 1;
  });
  gauge.take({Trait::piles_two_neighbours}, [&] {
    std::vector<int> neighbours(piles.size());
    for_each_adjacent(piles, [&](std::size_t first, std::size_t second) {
      ++neighbours[first];
      ++neighbours[second];
    });
    return std::ranges::count(neighbours, 2) == std::ssize(piles);
  });
}

void measure_line(Piles line, std::uint8_t part, Gauge& gauge) {
  gauge.give({Trait::line_start, part}, line.front().cell.x);
  gauge.give({Trait::line_length, part}, static_cast<std::int64_t>(line.size()));
  gauge.give({Trait::line_no_gaps, part}, line.back().cell.x - line.front().cell.x + 1 == std::ssize(line));
  read_values(line, {Trait::line_values, part}, gauge);
  gauge.take({Trait::line_distinct, part}, [&] { return are_distinct(line); });
  gauge.take({Trait::line_ascending, part}, [&] { return std::ranges::is_sorted(line, {}, &Pile::count); });
  gauge.take({Trait::line_descending, part},
             [&] { return std::ranges::is_sorted(line, std::greater(), &Pile::count); });
}

/// Measures the rows of `piles`, which for the columns are those of the world turned over.
void measure_lines(Piles piles, std::int32_t side, Axis across, const Layout& layout, Gauge& gauge) {
  const auto first_line = static_cast<std::uint8_t>(across == Axis::y ? Line::row1 : Line::column1);
  const auto is_measured = [&](int offset) {
    return std::ranges::count(layout.lines, static_cast<Line>(first_line + offset)) > 0;
  };
  constexpr int kEach = static_cast<int>(Line::each_row);
  const bool measures_each = is_measured(kEach);
  std::array<bool, kEach> is_used{};
  std::int64_t count = 0;
  std::size_t first_length = 0;
  bool are_equally_long = true;
  for (std::size_t begin = 0, end = 0; begin < piles.size(); begin = end) {
    const std::int32_t y = piles[begin].cell.y;
    while (end < piles.size() && piles[end].cell.y == y) {
      ++end;
    }
    const Piles line = piles.subspan(begin, end - begin);
    first_length = count++ == 0 ? line.size() : first_length;
    are_equally_long = are_equally_long && line.size() == first_length;
    if (y <= kEach && is_measured(y - 1)) {
      is_used.at(y - 1) = true;
      measure_line(line, static_cast<std::uint8_t>(first_line + y - 1), gauge);
    }
    if (measures_each) {
      measure_line(line, first_line + kEach, gauge);
    }
  }
  for (int offset = 0; offset < kEach; ++offset) {
    if (is_measured(offset)) {
      gauge.give({Trait::line_used, static_cast<std::uint8_t>(first_line + offset)}, is_used.at(offset));
    }
  }
  if (count > 0) {
    const auto part = static_cast<std::uint8_t>(across);
    gauge.give({Trait::used_count, part}, count);
    gauge.give({Trait::used_first, part}, piles.front().cell.y);
    gauge.give({Trait::used_gap, part}, side - piles.back().cell.y);
    gauge.give({Trait::used_consecutive, part}, piles.back().cell.y - piles.front().cell.y + 1 == count);
    gauge.give({Trait::used_equally_long, part}, are_equally_long);
  }
}

/// Swaps each pile's x and y, and keeps the piles ascending. Their x is at most `most_x`.
std::vector<Pile> turned_over(Piles piles, std::int32_t most_x) {
  std::vector<std::uint32_t> starts(most_x + 2);
  for (const Pile& pile : piles) {
    ++starts[pile.cell.x + 1];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Pile> turned(piles.size());
  for (const auto& [cell, count] : piles) {
    turned[starts[cell.x]++] = {{cell.y, cell.x}, count};
  }
  return turned;
}

}  // namespace

void measure_piles(const World& world, const Layout& layout, Gauge& gauge) {
  std::int32_t most_x = 0;
  if (!world.piles.empty()) {
    const auto [west, east] = std::ranges::minmax(world.piles, {}, [](const Pile& pile) { return pile.cell.x; });
    most_x = east.cell.x;
    measure_all_piles(world, layout, {west.cell.x, world.piles.front().cell.y}, {most_x, world.piles.back().cell.y},
                      gauge);
  }
  for (std::size_t index = 0; index < layout.cells.size(); ++index) {
    gauge.give({Trait::cell_value, static_cast<std::uint8_t>(index)}, std::int64_t{world.pile_at(layout.cells[index])});
  }
  if (gauge.wanted.any()) {
    measure_lines(world.piles, world.height, Axis::y, layout, gauge);
  }
  if (gauge.wanted.any()) {
    measure_lines(turned_over(world.piles, most_x), world.width, Axis::x, layout, gauge);
  }
}

}  // namespace jugada::karel
