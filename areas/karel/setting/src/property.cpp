#include "jugada/karel_setting/property.hpp"

#include "jugada/karel_world/compass.hpp"

namespace jugada::karel {

bool is_of_side(Trait trait) {
  return trait == Trait::karel_wall || trait == Trait::border_joints || trait == Trait::region_touches ||
         trait == Trait::region_open_to;
}

std::string name_of(Property property, const Layout& layout) {
  constexpr std::array kLines = {"row1.",    "row2.",    "row3.",    "each_row.",
                                 "column1.", "column2.", "column3.", "each_column."};
  constexpr std::array kSides = {".west", ".north", ".east", ".south", ".front", ".right", ".back", ".left"};
  const auto [trait, part] = property;
  const std::string name(info(trait).name);
  if (info(trait).group == TraitGroup::line) {
    return kLines.at(part) + name;
  }
  if (info(trait).group == TraitGroup::used) {
    return (static_cast<Axis>(part) == Axis::x ? "columns." : "rows.") + name;
  }
  if (trait == Trait::cell_value) {
    return "cell" + cell_text(layout.cells.at(part)) + "." + name;
  }
  return is_of_side(trait) ? name + kSides.at(part) : name;
}

}  // namespace jugada::karel
