#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/karel_setting/property.hpp"
#include "jugada/karel_setting/recomputed.hpp"

namespace jugada::karel {

/// Says how far a number may go from what the cases show. With `near` it stays from min(least, 3) to the most. With
/// `far`, counts and sides may also fall to 1, and counts have no upper bound.
enum class Reach : std::uint8_t { near, far };

inline constexpr std::int64_t kUnbounded = std::numeric_limits<std::int64_t>::max();

/// Holds the values that a property may have.
struct Range {
  std::int64_t low = 0;
  std::int64_t high = kUnbounded;
  std::int64_t modulus = 1;  // They leave `remainder` when divided by this.
  std::int64_t remainder = 0;
  std::uint64_t members = 0;  // A set has a bit here for each of its values.

  bool holds(std::int64_t value) const {
    return value >= low && value <= high && (modulus == 1 || value % modulus == remainder) &&
           (members == 0 || (members >> value & 1) != 0);
  }
};

struct Assumption {
  Property property;
  Range range;
};

/// Says that a world has a value that no case has.
struct Excess {
  Property property;
  std::int64_t value = 0;
  Range seen;
};

struct Relation {
  Quantity quantity = Quantity::width;
  LinearRule rule;
};

/// Holds what all the cases of a package share. It is a guess at the conditions of the statement: it may miss one, and
/// may keep what the cases share by chance. Every case has the shape.
class Shape {
 public:
  /// Requires at least one case.
  Shape(std::span<const Specimen> cases, Budget& budget);

  bool fits(const World& world, Reach reach) const;
  /// Whether the reference's result is like those that it has on the cases.
  bool fits_result(const World& start, const Result& result) const;
  /// Lists the properties in which the world lies outside all the cases, once each.
  std::vector<Excess> beyond(const World& world) const;

  const Recomputed& recomputed() const { return recomputed_; }
  const Layout& layout() const { return layout_; }
  std::vector<Assumption> assumptions(Reach reach) const;
  /// Where cases have walls, these tie one size to another, as a fence that is one shorter than the width.
  const std::vector<Relation>& relations() const { return relations_; }

  bool keeps(Property property) const { return kept_[property.index()]; }
  /// A property that is not kept may have any value.
  const Range& range_of(Property property, Reach reach) const {
    return ranges_[static_cast<std::size_t>(reach)][property.index()];
  }
  /// Whether all the cases are equally wide, or high.
  bool is_fixed(Axis axis) const;
  /// Returns the values that a pile may have on that cell. The range may be empty.
  Range values_at(Cell cell) const;

 private:
  void learn_ranges(std::span<const Specimen> cases, Budget& budget);
  void learn_relations(std::span<const Specimen> cases);

  Recomputed recomputed_;
  Layout layout_;
  std::bitset<kProperties> kept_;
  std::vector<Range> seen_;  // It and each of the next are indexed by property.
  std::array<std::vector<Range>, 2> ranges_;
  std::vector<Relation> relations_;
};

}  // namespace jugada::karel
