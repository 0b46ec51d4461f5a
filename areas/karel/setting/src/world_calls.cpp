#include "world_calls.hpp"

#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_world/world_words.hpp"
#include "jugada/messages/karel_setting.hpp"

namespace jugada::karel {
namespace {

using nlohmann::json;

std::string as_typed(const json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); }

std::int64_t whole_number(const json& value, std::int64_t least, std::int64_t most) {
  // A negative number is never unsigned here, and a larger one than 64 bits hold is no integer.
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() < static_cast<std::uint64_t>(least) ||
      value.get<std::uint64_t>() > static_cast<std::uint64_t>(most)) {
    throw InputError(messages::karel_setting::wants_whole(least, most, shortened(value.dump())));
  }
  return value.get<std::int64_t>();
}

Cell cell_in(const World& world, const json& x, const json& y) {
  const auto is_inside = [](const json& value, std::int32_t side) { return value >= 1 && value <= side; };
  if (x.is_number_integer() && y.is_number_integer() && !(is_inside(x, world.width) && is_inside(y, world.height))) {
    throw InputError(messages::karel_setting::outside_world(x.dump(), y.dump(), world.width, world.height));
  }
  return {static_cast<std::int32_t>(whole_number(x, 1, world.width)),
          static_cast<std::int32_t>(whole_number(y, 1, world.height))};
}

bool is_infinite(const json& value) { return value.is_string() && is_word(as_typed(value), kInfiniteWord); }

Beepers count_of(const json& value) {
  return is_infinite(value) ? kInfinite
                            : static_cast<Beepers>(whole_number(value, 0, std::numeric_limits<std::int32_t>::max()));
}

Direction direction_of(const json& value) { return kDirections.at(word_among(as_typed(value), kDirectionWords)); }

TextWorld parsed(const std::string& text, bool is_typed) {
  try {
    return read_text_world(text, false);
  } catch (const InputError& error) {
    if (!is_typed || !error.range) {
      throw InputError(error.message);
    }
    const LineIndex lines(text);
    throw InputError(messages::karel_setting::in_text(lines.line_of(error.range->begin) + 1,
                                                      lines.column_of(error.range->begin) + 1, error.message));
  }
}

void add_box(World& world, Cell first, Cell second) {
  const auto [west, east] = std::minmax(first.x, second.x);
  const auto [south, north] = std::minmax(first.y, second.y);
  for (std::int32_t x = west; x <= east; ++x) {
    world.walls.insert(world.walls.end(), {{{x, south}, Direction::south}, {{x, north}, Direction::north}});
  }
  for (std::int32_t y = south; y <= north; ++y) {
    world.walls.insert(world.walls.end(), {{{west, y}, Direction::west}, {{east, y}, Direction::east}});
  }
}

}  // namespace

void apply_call(TextWorld& made, const std::string& name, const json& arguments) {
  World& world = made.world;
  const auto cell_at = [&](std::size_t first) { return cell_in(world, arguments.at(first), arguments.at(first + 1)); };
  if (name == "World" || name == "parse") {
    made = parsed(as_typed(arguments.at(0)), name == "parse");
  } else if (name == "karel") {
    world.karel.cell = cell_at(0);
    world.karel.direction = direction_of(arguments.at(2));
  } else if (name == "pile") {
    world.piles.push_back({cell_at(0), count_of(arguments.at(2))});
  } else if (name == "row" || name == "column") {
    const json& line = arguments.at(0);
    std::uint64_t place = whole_number(arguments.at(2), 1, kMostCells);
    for (const json& count : arguments.at(1)) {
      const json along = place++;
      world.piles.push_back(
          {name == "row" ? cell_in(world, along, line) : cell_in(world, line, along), count_of(count)});
    }
  } else if (name == "mark") {
    world.marks.push_back(cell_at(0));
  } else if (name == "wall") {
    world.walls.push_back({cell_at(0), direction_of(arguments.at(2))});
  } else if (name == "box") {
    const Cell first = cell_at(0);
    add_box(world, first, cell_at(2));
  } else {
    const json& cap = arguments.at(1);
    world.limits.caps.values.at(word_among(as_typed(arguments.at(0)), kActionWords)) =
        is_infinite(cap) ? kNoLimit : whole_number(cap, 0, std::numeric_limits<std::int64_t>::max());
  }
}

}  // namespace jugada::karel
