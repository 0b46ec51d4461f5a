#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "jugada/karel_setting/quantity.hpp"
#include "jugada/karel_setting/specimen.hpp"

namespace jugada::karel {

/// Marks are always the same cells, Karel's, the piles', all, or the same whole lines; or else they move with their
/// cells.
enum class MarkRule : std::uint8_t { moving, same_cells, karel, piles, all, same_lines };

/// Holds the parts of a world that follow from the rest, and that an edit has therefore to set again.
class Recomputed {
 public:
  struct Bag {
    friend bool operator==(Bag, Bag) = default;
  };
  struct Entry {
    std::variant<Action, Bag, Cell> target;  // It is the action's cap, the bag, or the cell's pile.
    LinearRule rule;
    friend bool operator==(const Entry&, const Entry&) = default;
  };

  explicit Recomputed(std::span<const Specimen> cases);

  /// Sets them in a world that was edited from the case of that index. Returns false if one has no possible value.
  bool apply(World& world, std::size_t origin) const;

  const std::vector<Entry>& entries(std::size_t origin) const { return entries_[origin]; }
  /// Whether the case has a cap that follows no rule, and so stays as it is.
  bool has_fixed_cap(std::size_t origin) const { return has_fixed_cap_[origin]; }
  MarkRule mark_rule() const { return mark_rule_; }

 private:
  void learn_cap(std::span<const Specimen> cases, Action action);
  void learn_marks(std::span<const Specimen> cases);
  /// Returns nothing if the world cannot have those marks.
  std::optional<std::vector<Cell>> marks_for(const World& world, MarkRule rule) const;

  // These three are indexed by case.
  std::vector<std::vector<Entry>> entries_;
  std::vector<bool> has_fixed_cap_;
  std::vector<bool> has_marks_;
  MarkRule mark_rule_ = MarkRule::moving;
  std::vector<Cell> marked_cells_;
  std::vector<std::int32_t> marked_rows_;
  std::vector<std::int32_t> marked_columns_;
};

}  // namespace jugada::karel
