#include "shape_words.hpp"

#include <algorithm>
#include <map>

#include "jugada/core/overloaded.hpp"
#include "jugada/karel_world/compass.hpp"
#include "jugada/karel_world/world_words.hpp"
#include "jugada/messages/karel_shape.hpp"

namespace jugada::commands {
namespace {

namespace shaping = messages::karel_shape;
using karel::Property;
using karel::Trait;
using karel::TraitGroup;
using karel::TraitKind;

/// It is indexed by `Trait`.
constexpr std::array kTraitWords = {shaping::square,
                                    shaping::has_mark,
                                    shaping::marks_on_piles,
                                    shaping::empty_cells,
                                    shaping::width,
                                    shaping::height,
                                    shaping::karel_on_top,
                                    shaping::karel_in_centre,
                                    shaping::karel_x,
                                    shaping::karel_y,
                                    shaping::karel_heading,
                                    shaping::karel_on_pile,
                                    shaping::karel_wall,
                                    shaping::the_bag,
                                    shaping::pile_count,
                                    shaping::pile_values,
                                    shaping::infinite_piles,
                                    shaping::piles_distinct,
                                    shaping::piles_off_border,
                                    shaping::piles_fill_rectangle,
                                    shaping::piles_connected,
                                    shaping::piles_two_neighbours,
                                    shaping::piles_within_width,
                                    shaping::piles_within_height,
                                    shaping::piles_within_count,
                                    shaping::piles_in_first_rows,
                                    shaping::piles_in_first_columns,
                                    shaping::piles_in_usual_cells,
                                    shaping::cell_value,
                                    shaping::used_count,
                                    shaping::used_first,
                                    shaping::used_gap,
                                    shaping::used_consecutive,
                                    shaping::used_equally_long,
                                    shaping::line_used,
                                    shaping::line_start,
                                    shaping::line_length,
                                    shaping::line_values,
                                    shaping::line_no_gaps,
                                    shaping::line_distinct,
                                    shaping::line_ascending,
                                    shaping::line_descending,
                                    shaping::wall_count,
                                    shaping::walls_one_piece,
                                    shaping::wall_corners,
                                    shaping::loose_ends,
                                    shaping::border_joints,
                                    shaping::region_everything,
                                    shaping::region_rectangle,
                                    shaping::region_corridor,
                                    shaping::region_no_inner_wall,
                                    shaping::region_no_cycle,
                                    shaping::region_has_piles,
                                    shaping::region_has_marks,
                                    shaping::region_touches,
                                    shaping::region_open_to,
                                    shaping::region_width,
                                    shaping::region_height,
                                    shaping::karel_open_sides,
                                    shaping::pile_open_sides,
                                    shaping::result_x,
                                    shaping::result_y,
                                    shaping::result_on_pile,
                                    shaping::result_leaves_beeper,
                                    shaping::result_headings};
static_assert(kTraitWords.size() == karel::kTraits.size());

Message group_of(Property property) {
  constexpr int kLinesOfAxis = 4;
  const int number = property.part % kLinesOfAxis + 1;
  switch (info(property.trait).group) {
    case TraitGroup::world: return shaping::the_world();
    case TraitGroup::karel: return shaping::the_start();
    case TraitGroup::piles: return shaping::the_piles();
    case TraitGroup::used:
      return static_cast<karel::Axis>(property.part) == karel::Axis::x ? shaping::used_columns() : shaping::used_rows();
    case TraitGroup::line:
      if (property.part < kLinesOfAxis) {
        return number == kLinesOfAxis ? shaping::each_row() : shaping::row(number);
      }
      return number == kLinesOfAxis ? shaping::each_column() : shaping::column(number);
    case TraitGroup::walls: return shaping::the_walls();
    case TraitGroup::region: return shaping::the_region();
    default: return shaping::the_result();
  }
}

Message subject_of(Property property, const karel::Layout& layout) {
  const auto [trait, part] = property;
  const Message subject = kTraitWords.at(static_cast<std::size_t>(trait))();
  if (trait == Trait::cell_value) {
    return shaping::at_cell(subject, cell_text(layout.cells.at(part)));
  }
  if (is_of_side(trait) && part >= karel::kDirections.size()) {
    constexpr std::array kAround = {shaping::wall_in_front, shaping::wall_on_right, shaping::wall_behind,
                                    shaping::wall_on_left};
    return kAround.at(part - karel::kDirections.size())();
  }
  const auto at_side = trait == Trait::karel_wall ? shaping::at_side : shaping::at_border;
  return is_of_side(trait) ? at_side(subject, in_words(karel::kDirections.at(part))) : subject;
}

Message value_in_words(Trait trait, std::int64_t value) {
  if (trait == Trait::karel_heading) {
    return in_words(karel::kDirections.at(value));
  }
  if (info(trait).kind == TraitKind::answer) {
    return value == 0 ? shaping::no() : shaping::yes();
  }
  return value == karel::kInfinite ? verbatim("∞") : verbatim(value);
}

Message range_in_words(Trait trait, const karel::Range& range) {
  if (range.low == range.high) {
    return value_in_words(trait, range.low);
  }
  const std::int64_t low = range.low + (range.remainder - range.low % range.modulus + range.modulus) % range.modulus;
  const Message ends = range.high == karel::kUnbounded ? shaping::or_more(low)
                                                       : shaping::from_to(low, value_in_words(trait, range.high));
  return range.modulus == 1 ? ends : shaping::in_steps(ends, range.modulus);
}

bool is_claim(Trait trait) { return info(trait).kind == TraitKind::flag || info(trait).kind == TraitKind::set; }

Message quantity_in_words(karel::Quantity quantity) {
  const std::array words = {shaping::pile_count(),
                            shaping::row1_length(),
                            shaping::width(),
                            shaping::height(),
                            shaping::area(),
                            shaping::sum_of(shaping::width(), shaping::height()),
                            shaping::sum_of(shaping::pile_count(), shaping::height()),
                            shaping::region_cells(),
                            shaping::wall_count(),
                            shaping::rows_with_piles(),
                            shaping::columns_with_piles(),
                            shaping::top_wall(),
                            shaping::width_of_region(),
                            shaping::height_of_region()};
  return words.at(static_cast<std::size_t>(quantity));
}

Message rule_in_words(const karel::LinearRule& rule) {
  if (rule.factor == 0) {
    return verbatim(rule.offset);
  }
  std::string before = rule.factor == 1 ? "" : std::to_string(rule.factor) + " × ";
  std::string after = rule.offset == 0 ? "" : (rule.offset < 0 ? " − " : " + ") + std::to_string(std::abs(rule.offset));
  if (rule.divisor != 1) {
    before.insert(0, "(");
    after += ") / " + std::to_string(rule.divisor);
  }
  return shaping::term(before, quantity_in_words(rule.base), after);
}

std::vector<Message> recomputed_in_words(const karel::SearchReport& report) {
  std::vector<Message> items;
  for (const auto& [target, rule] : report.recomputed) {
    const Message subject = std::visit(
        Overloaded{[](karel::Action action) { return shaping::cap_of(action_word(action)); },
                   [](karel::Recomputed::Bag /*bag*/) { return shaping::the_bag(); },
                   [](karel::Cell cell) { return shaping::at_cell(shaping::cell_value(), cell_text(cell)); }},
        target);
    items.push_back(shaping::equals(subject, rule_in_words(rule)));
  }
  if (report.mark_rule != karel::MarkRule::moving) {
    constexpr std::array kRules = {shaping::marks_same_cells, shaping::marks_karel, shaping::marks_piles,
                                   shaping::marks_all, shaping::marks_same_lines};
    items.push_back(kRules.at(static_cast<std::size_t>(report.mark_rule) - 1)());
  }
  return items;
}

/// Whether the other assumptions leave this one nothing to say, such as the order of a row of one pile.
bool goes_without_saying(const karel::SearchReport& report, Property property) {
  constexpr int kLinesOfAxis = 4;
  const auto most = [&](Property bound) {
    const auto found = std::ranges::find(report.assumed, bound.index(),
                                         [](const karel::Assumption& other) { return other.property.index(); });
    return found == report.assumed.end() ? karel::kUnbounded : found->range.high;
  };
  switch (property.trait) {
    case Trait::piles_in_first_rows: return most({Trait::height}) < kLinesOfAxis;
    case Trait::piles_in_first_columns: return most({Trait::width}) < kLinesOfAxis;
    case Trait::karel_on_top: return most({Trait::height}) == 1;
    case Trait::used_consecutive:
    case Trait::used_equally_long: return most({Trait::used_count, property.part}) == 1;
    case Trait::line_no_gaps:
    case Trait::line_distinct:
    case Trait::line_ascending:
    case Trait::line_descending: return most({Trait::line_length, property.part}) == 1;
    case Trait::line_used:
      return most({property.part < kLinesOfAxis ? Trait::height : Trait::width}) <= property.part % kLinesOfAxis;
    default: return false;
  }
}

void add_group(report::Paragraph& paragraph, const Message& name, const std::vector<Message>& items) {
  if (!items.empty()) {
    Message all = items.back();
    std::for_each(items.rbegin() + 1, items.rend(), [&](const Message& item) { all = shaping::one_more(item, all); });
    paragraph.lines.push_back(shaping::group(name, all));
  }
}

}  // namespace

Message action_word(karel::Action action) {
  const karel::WorldWord& word = karel::kActionWords[static_cast<std::size_t>(action)];
  return in_each_language(word.spanish, word.english);
}

report::Paragraph assumptions_in_words(const karel::SearchReport& report) {
  std::map<std::pair<TraitGroup, int>, std::pair<Message, std::vector<Message>>> groups;
  for (const auto& [property, range] : report.assumed) {
    if (goes_without_saying(report, property)) {
      continue;
    }
    const TraitGroup group = info(property.trait).group;
    auto& [name, items] = groups[{group, group == TraitGroup::used || group == TraitGroup::line ? property.part : 0}];
    const Message subject = subject_of(property, report.layout);
    name = group_of(property);
    items.push_back(is_claim(property.trait) ? subject
                                             : shaping::has_value(subject, range_in_words(property.trait, range)));
  }
  report::Paragraph paragraph;
  for (const auto& [key, group] : groups) {
    add_group(paragraph, group.first, group.second);
  }
  std::vector<Message> relations;
  relations.reserve(report.relations.size());
  for (const auto& [quantity, rule] : report.relations) {
    relations.push_back(shaping::equals(quantity_in_words(quantity), rule_in_words(rule)));
  }
  add_group(paragraph, shaping::the_relations(), relations);
  add_group(paragraph, shaping::the_rules(), recomputed_in_words(report));
  return paragraph;
}

Message in_words(const karel::Excess& excess, const karel::Layout& layout) {
  const Trait trait = excess.property.trait;
  const Message subject = subject_of(excess.property, layout);
  return is_claim(trait) ? shaping::broken(group_of(excess.property), subject)
                         : shaping::excess(group_of(excess.property), subject, value_in_words(trait, excess.value),
                                           range_in_words(trait, excess.seen));
}

std::string rule_text(const karel::LinearRule& rule) {
  const std::string text = std::to_string(rule.factor) + "*" + std::string(name_of(rule.base)) +
                           (rule.offset < 0 ? "" : "+") + std::to_string(rule.offset);
  return rule.divisor == 1 ? text : "(" + text + ")/" + std::to_string(rule.divisor);
}

}  // namespace jugada::commands
