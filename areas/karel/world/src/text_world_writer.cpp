#include <algorithm>
#include <map>

#include "jugada/core/text.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "jugada/karel_world/world_words.hpp"
#include "jugada/messages/karel_text_world.hpp"

namespace jugada::karel {
namespace {

constexpr std::uint64_t kMostCellsWritten = 4'000'000;

std::string escaped_name(std::string_view name) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string text;
  for (std::size_t at = 0, after = 0; at < name.size(); at = after) {
    const char32_t character = next_character(name, after);
    const bool is_plain = character > ' ' && !is_space(character) && character != '%' && character != '#' &&
                          character != '<' && character != 0x7F;
    for (const unsigned char byte : name.substr(at, after - at)) {
      text +=
          is_plain ? std::string(1, static_cast<char>(byte)) : std::string{'%', kDigits[byte / 16], kDigits[byte % 16]};
    }
  }
  return text;
}

std::string settings_of(const TextWorld& given, Language language) {
  const World& world = given.world;
  const World usual;
  std::string text;
  const auto add = [&](WorldKey key, const std::string& value) {
    text.append(kWorldKeys.at(static_cast<std::size_t>(key)).in(language)).append(": ").append(value).append("\n");
  };
  const std::string infinite(kInfiniteWord.in(language));
  const auto add_limit = [&](WorldKey key, std::uint64_t Limits::*member) {
    if (const std::uint64_t value = world.limits.*member; value != usual.limits.*member) {
      add(key, value == kNoLimit ? infinite : std::to_string(value));
    }
  };

  add(WorldKey::size, std::to_string(world.width) + " " + std::to_string(world.height));
  add(WorldKey::bag, world.karel.bag == kInfinite ? infinite : std::to_string(world.karel.bag));
  std::vector<std::string> shown;
  Dumps dumps = world.dumps;
  for (std::size_t index = 0; index < kDumpWords.size(); ++index) {
    if (dump_at(dumps, index)) {
      shown.emplace_back(kDumpWords[index].in(language));
    }
  }
  add(WorldKey::show, shown.empty() ? std::string(kNothingWord.in(language)) : join(shown, " "));
  for (std::size_t index = 0; index < kActions.size(); ++index) {
    if (const std::uint64_t cap = world.limits.caps.values[index]; cap != kNoLimit) {
      add(WorldKey::cap, std::string(kActionWords[index].in(language)) + " " + std::to_string(cap));
    }
  }
  add_limit(WorldKey::steps, &Limits::steps);
  add_limit(WorldKey::stack, &Limits::depth);
  add_limit(WorldKey::memory, &Limits::memory);
  add_limit(WorldKey::arguments, &Limits::arguments);
  if (given.dialect == Dialect::rekarel || world.prints_whole_piles) {
    add(WorldKey::version, world.prints_whole_piles ? "1.1" : "1.0");
  }
  if (world.name != usual.name) {
    add(WorldKey::name, escaped_name(world.name));
  }
  if (world.program_name != usual.program_name) {
    add(WorldKey::program, escaped_name(world.program_name));
  }
  return text;
}

/// Returns the text of each cell that needs one.
std::map<Cell, std::string> cell_texts(const World& world) {
  std::map<Cell, std::string> texts;
  for (const auto& [cell, count] : world.piles) {
    texts[cell] = count == kInfinite ? "inf" : std::to_string(count);
  }
  texts[world.karel.cell].insert(0, 1, "<^>v"[static_cast<std::size_t>(world.karel.direction)]);
  const auto add_sign = [&](Cell cell, const char* sign) { texts.try_emplace(cell, ".").first->second += sign; };
  for (const Cell cell : world.marks) {
    add_sign(cell, "*");
  }
  for (const auto& [cell, side] : world.walls) {
    add_sign(side == Direction::north ? neighbour(cell, side) : cell, side == Direction::north ? "_" : "");
  }
  return texts;
}

std::string grid_of(const World& world) {
  const std::map<Cell, std::string> texts = cell_texts(world);
  const std::int32_t rows = texts.rbegin()->first.y;
  const std::int32_t columns =
      std::ranges::max_element(texts, {}, [](const auto& entry) { return entry.first.x; })->first.x;
  if (static_cast<std::uint64_t>(rows) * columns > kMostCellsWritten) {
    throw LimitReached(Limit::size, messages::karel_text_world::too_large_to_write(kMostCellsWritten));
  }
  std::vector<std::size_t> widths(columns + 1, 1);
  for (const auto& [cell, text] : texts) {
    widths[cell.x] = std::max(widths[cell.x], text.size());
  }
  std::vector<bool> has_walls(columns + 1);
  for (const auto& [cell, side] : world.walls) {
    has_walls[cell.x] = has_walls[cell.x] || side == Direction::east;
  }

  std::string grid;
  for (Cell cell{1, rows}; cell.y >= 1; --cell.y) {
    std::string line;
    for (cell.x = 1; cell.x <= columns; ++cell.x) {
      const auto found = texts.find(cell);
      const bool is_walled = cell.x < world.width && world.has_wall(cell, Direction::east);
      line += pad_right(found == texts.end() ? "." : found->second, widths[cell.x]);
      line += is_walled ? " | " : has_walls[cell.x] ? "   " : " ";
    }
    grid.append(trim(line)).append("\n");
  }
  return grid;
}

}  // namespace

std::string write_text_world(const TextWorld& given, Language language) {
  return settings_of(given, language) + grid_of(given.world);
}

}  // namespace jugada::karel
