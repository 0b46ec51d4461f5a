#include "jugada/karel_world/legacy.hpp"

#include "jugada/core/error.hpp"
#include "jugada/messages/karel_world.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_world;

/// Reads a file of unsigned 16-bit little-endian words from the front.
class Words {
 public:
  explicit Words(std::string_view bytes) : bytes_(bytes) {
    if (bytes.size() % 2 != 0) {
      throw InputError(say::legacy_odd_length(bytes.size()));
    }
  }

  void require(std::size_t count) const {
    if (at_ + 2 * count > bytes_.size()) {
      throw InputError(say::legacy_cut_short(bytes_.size(), at_ + 2 * count));
    }
  }
  void skip(std::size_t count) { at_ += 2 * count; }

  std::int32_t next() {
    at_ += 2;
    return static_cast<std::uint8_t>(bytes_[at_ - 2]) | static_cast<std::uint8_t>(bytes_[at_ - 1]) << 8;
  }
  Cell cell() { return {next(), next()}; }
  Beepers beepers() {
    const std::int32_t count = next();
    return count == 0xFFFF ? kInfinite : count;
  }
  /// Reads a flag, a value and an unused word.
  std::optional<std::int32_t> setting() {
    const bool is_on = next() != 0;
    const std::int32_t value = next();
    skip(1);
    return is_on ? std::optional(value) : std::nullopt;
  }

 private:
  std::string_view bytes_;
  std::size_t at_ = 0;
};

}  // namespace

bool has_mdo_signature(std::string_view bytes) { return bytes.starts_with("KAREL OMI."); }

World read_mdo(std::string_view bytes) {
  if (!has_mdo_signature(bytes)) {
    throw InputError(say::legacy_signature());
  }
  Words words(bytes);
  words.require(15);
  words.skip(6);
  World world{.width = words.next(), .height = words.next()};
  world.karel.bag = words.beepers();
  world.karel.cell = words.cell();
  world.karel.direction = kDirections.at(words.next() % 4);
  if (const std::int64_t cells = std::int64_t{world.width} * world.height; cells == 0 || cells > kMostCells) {
    throw InputError(say::legacy_bad_size(world.width, world.height, kMostCells));
  }
  if (!world.contains(world.karel.cell)) {
    throw InputError(say::karel_outside(world.width, world.height));
  }

  const std::size_t walls = words.next();
  const std::size_t piles = words.next();
  words.skip(1);
  words.require(3 * (walls + piles));
  for (std::size_t record = 0; record < walls; ++record) {
    const Cell cell = words.cell();
    const std::int32_t sides = words.next();
    for (int bit = 0; bit < 4; ++bit) {
      if ((sides >> bit & 1) != 0) {
        world.walls.push_back({cell, turned_right(Direction::north, bit)});
      }
    }
  }
  for (std::size_t record = 0; record < piles; ++record) {
    world.piles.push_back({words.cell(), words.beepers()});
  }
  world.normalize();
  return world;
}

World with_kec(World world, std::string_view bytes) {
  Words words(bytes);
  words.require(30);
  const auto read_limit = [&](std::uint64_t& limit) {
    if (const std::optional<std::int32_t> value = words.setting()) {
      limit = *value;
    }
  };
  read_limit(world.limits.steps);
  for (const Action action : kActions) {
    read_limit(world.limits.caps[action]);
  }
  words.skip(6);  // These are two limits on beepers, which no judge enforces.
  world.dumps.position = words.setting().has_value();
  world.dumps.direction = words.setting().has_value();
  const std::size_t marks = words.setting().value_or(0);
  world.dumps.marked_piles = marks > 0;
  words.require(3 * marks);
  for (std::size_t record = 0; record < marks; ++record) {
    world.marks.push_back(words.cell());
    words.skip(1);
  }
  world.normalize();
  return world;
}

}  // namespace jugada::karel
