// Numbers are little-endian. The header gives the widths of three kinds of them: sides, counts and cells.

#include "jugada/karel_world/binary_world.hpp"

#include <algorithm>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/karel_text_world.hpp"

namespace jugada::karel {
namespace {

class BinaryReader {
 public:
  explicit BinaryReader(std::string_view bytes) : rest_(bytes) {}

  TextWorld read() && {
    require(number(1) == 'K' && number(1) == 'W');
    const std::uint32_t version = number(1);
    const std::uint32_t widths = number(1);
    require(version <= 1);
    side_bytes_ = width_in(widths, 0);
    count_bytes_ = width_in(widths, 1);
    cell_bytes_ = width_in(widths, 2);
    read_limits();
    read_cells();
    read_program();
    world_.normalize();
    const bool is_classic =
        version == 0 && world_.limits.memory == Limits().memory && world_.limits.arguments == Limits().arguments;
    world_.prints_whole_piles = version == 1;
    return {std::move(world_), is_classic ? Dialect::classic : Dialect::rekarel};
  }

 private:
  static void require(bool holds) {
    if (!holds) {
      throw InputError(messages::karel_text_world::bad_link());
    }
  }

  static std::size_t width_in(std::uint32_t widths, int place) {
    const std::uint32_t code = widths >> (2 * place) & 3;
    require(code != 3);
    return 4 >> code;
  }

  std::uint32_t number(std::size_t bytes) {
    require(rest_.size() >= bytes);
    std::uint32_t value = 0;
    for (std::size_t at = 0; at < bytes; ++at) {
      value |= std::uint32_t{static_cast<unsigned char>(rest_[at])} << (8 * at);
    }
    rest_.remove_prefix(bytes);
    return value;
  }

  /// All ones stand for no end.
  Beepers count(std::size_t bytes) {
    const std::uint32_t value = number(bytes);
    require(value == kInfinite || value <= std::numeric_limits<std::int32_t>::max());
    return value == kInfinite >> (32 - 8 * bytes) ? kInfinite : value;
  }

  /// A side or a coordinate is stored less one.
  std::int32_t length() {
    const std::uint32_t value = number(side_bytes_);
    require(value < kMostCells);
    return static_cast<std::int32_t>(value) + 1;
  }

  Cell cell() {
    const std::int64_t index = number(cell_bytes_);
    require(index < std::int64_t{world_.width} * world_.height);
    return {static_cast<std::int32_t>(index % world_.width) + 1, static_cast<std::int32_t>(index / world_.width) + 1};
  }

  /// Each byte is a character, and an empty name is the usual one.
  void read_name(std::string& name) {
    std::string text;
    for (std::uint32_t character = number(1); character != 0; character = number(1)) {
      require(character >= ' ');
      append_character(text, character);
    }
    name = text.empty() ? name : text;
  }

  void read_limits() {
    Limits& limits = world_.limits;
    for (std::uint64_t* limit : {&limits.steps, &limits.depth, &limits.memory, &limits.arguments}) {
      *limit = number(4);
    }
    for (const Action action : kActions) {
      const std::uint32_t cap = number(4);
      limits.caps[action] = cap == kInfinite ? kNoLimit : cap;
    }
  }

  void read_cells() {
    world_.width = length();
    world_.height = length();
    require(std::int64_t{world_.width} * world_.height <= kMostCells);
    read_name(world_.name);
    const std::uint32_t piles = number(cell_bytes_);
    const std::uint32_t pairs = number(cell_bytes_);
    // A zero in either list opens a run, which ReKarel never writes.
    for (std::uint32_t done = 0; done < piles; ++done) {
      world_.piles.push_back({cell(), count(count_bytes_)});
      require(world_.piles.back().count != 0);
    }
    for (std::uint32_t done = 0; done < pairs; ++done) {
      const Cell first = cell();
      const std::uint32_t bits = number(1);
      require(bits != 0);
      add_features(first, bits);
      add_features(neighbour(first, Direction::east), bits >> 3);
    }
  }

  void add_features(Cell cell, std::uint32_t bits) {
    if ((bits & 1) != 0) {
      world_.walls.push_back({cell, Direction::north});
    }
    if ((bits & 2) != 0) {
      world_.walls.push_back({cell, Direction::east});
    }
    if ((bits & 4) != 0) {
      world_.marks.push_back(cell);
    }
  }

  void read_program() {
    world_.karel.cell = {length(), length()};
    require(world_.contains(world_.karel.cell));
    read_name(world_.program_name);
    world_.karel.bag = count(4);
    std::uint32_t bits = number(2);
    world_.karel.direction = kDirections.at(bits & 3);
    Dumps& shown = world_.dumps;
    bits >>= 2;
    for (bool* flag : {&shown.marked_piles, &shown.all_piles, &shown.direction, &shown.position, &shown.bag,
                       &shown.counts[Action::move], &shown.counts[Action::turn], &shown.counts[Action::drop],
                       &shown.counts[Action::pick]}) {
      *flag = (bits & 1) != 0;
      bits >>= 1;
    }
  }

  std::string_view rest_;
  std::size_t side_bytes_ = 0;
  std::size_t count_bytes_ = 0;
  std::size_t cell_bytes_ = 0;
  World world_;
};

}  // namespace

TextWorld read_binary_world(std::string_view bytes) { return BinaryReader(bytes).read(); }

}  // namespace jugada::karel
