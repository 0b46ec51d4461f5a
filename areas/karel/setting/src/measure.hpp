#pragma once

#include <bitset>
#include <functional>

#include "jugada/karel_setting/property.hpp"
#include "jugada/karel_setting/quantity.hpp"
#include "jugada/karel_world/result.hpp"
#include "region.hpp"

namespace jugada::karel {

/// Receives a world's properties. One may be read several times, once for each line, or not at all.
struct Gauge {
  std::bitset<kProperties> wanted;  // `read` may change it, and the rest is not computed.
  std::function<void(Property property, std::int64_t value)> read;

  bool wants(Trait trait, std::uint8_t part = 0) const { return wanted[Property{trait, part}.index()]; }
  template <typename Compute>
  void take(Property property, Compute compute) {
    if (wanted[property.index()]) {
      read(property, static_cast<std::int64_t>(compute()));
    }
  }
  void give(Property property, std::int64_t value) {
    take(property, [value] { return value; });
  }
  void give(Property property, bool value) { give(property, std::int64_t{value ? 1 : 0}); }
  void give(Property property, std::int32_t value) { give(property, std::int64_t{value}); }
};

/// Holds a world, and its region once that is needed.
class Survey {
 public:
  explicit Survey(const World& world) : world_(world) {}

  const World& world() const { return world_; }
  const Region& region() { return region_ ? *region_ : region_.emplace(world_); }
  std::int64_t amount(Quantity quantity);

 private:
  const World& world_;
  std::optional<Region> region_;
};

/// Reads the cheapest properties first.
void measure(Survey& survey, const Layout& layout, Gauge& gauge);
/// Reads the properties of a run on `start`.
void measure_result(const World& start, const Result& result, Gauge& gauge);

/// These two are parts of `measure`.
void measure_piles(const World& world, const Layout& layout, Gauge& gauge);
void measure_walls(Survey& survey, Gauge& gauge);

/// Counts the pieces that some links make of so many items.
class Pieces {
 public:
  explicit Pieces(std::size_t items);
  void link(std::size_t first, std::size_t second);
  std::size_t count() const { return count_; }

 private:
  std::size_t leader_of(std::size_t item);

  std::vector<std::size_t> leaders_;
  std::size_t count_;
};

}  // namespace jugada::karel
