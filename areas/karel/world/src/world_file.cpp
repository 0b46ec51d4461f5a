#include "jugada/karel_world/world_file.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/karel_world.hpp"
#include "plain_items.hpp"
#include "world_names.hpp"
#include "xml_input.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_world;
using pugi::xml_attribute;
using pugi::xml_node;

constexpr std::size_t kMostWarnings = 20;

/// Returns the element after `node` in the order of the file, staying inside `root`. It uses no stack, however deep the
/// XML is.
xml_node next_element(xml_node node, xml_node root) {
  do {
    if (!node.first_child().empty()) {
      node = node.first_child();
      continue;
    }
    while (node != root && node.next_sibling().empty()) {
      node = node.parent();
    }
    node = node == root ? xml_node() : node.next_sibling();
  } while (!node.empty() && node.type() != pugi::node_element);
  return node;
}

SourceRange place_of(xml_node node) {
  const auto begin = static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0));
  return SourceRange::between(begin, begin + std::string_view(node.name()).size());
}

/// A number is an optional sign and decimal digits, with optional white space around them.
struct Number {
  bool is_negative = false;
  bool is_huge = false;  // It does not fit 64 bits, and the magnitude is the largest that does.
  std::uint64_t magnitude = 0;

  bool is_minus_one() const { return is_negative && magnitude == 1; }

  static std::optional<Number> parse(std::string_view text) {
    text = !text.empty() && is_digit(text.front()) && is_digit(text.back()) ? text : trim(text);
    Number number{.is_negative = text.starts_with('-')};
    text.remove_prefix(number.is_negative || text.starts_with('+') ? 1 : 0);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number.magnitude);
    if (text.empty() || end != text.data() + text.size()) {
      return std::nullopt;
    }
    number.is_huge = error == std::errc::result_out_of_range;
    number.magnitude = number.is_huge ? kNoLimit : number.magnitude;
    number.is_negative = number.is_negative && number.magnitude != 0;
    return number;
  }
};

/// Reads the attributes of one element. Each error names the element, the attribute and its value.
class Element {
 public:
  explicit Element(xml_node node) : node_(node) {}

  SourceRange place() const { return place_of(node_); }
  xml_attribute optional(const char* name) const { return node_.attribute(name); }

  /// Some editors write the attributes of `programa` in lower case.
  xml_attribute in_any_case(const char* name) const {
    xml_attribute found = optional(name);
    for (xml_attribute other = node_.first_attribute(); found.empty() && !other.empty();
         other = other.next_attribute()) {
      found = to_lower(other.name()) == to_lower(name) ? other : found;
    }
    return found;
  }

  xml_attribute required(const char* name) const {
    const xml_attribute found = optional(name);
    if (found.empty()) {
      throw InputError(say::missing_attribute(node_.name(), name), place());
    }
    return found;
  }

  Message about(xml_attribute attribute, const Message& cause) const {
    return say::about_attribute(node_.name(), attribute.name(), shortened(attribute.value()), cause);
  }

  [[noreturn]] void refuse(xml_attribute attribute, const Message& cause) const {
    throw InputError(about(attribute, cause), place());
  }

  Number number(xml_attribute attribute) const {
    const std::optional<Number> number = Number::parse(attribute.value());
    if (!number) {
      refuse(attribute, say::not_a_number());
    }
    return *number;
  }

  /// Anything far outside every world becomes a value that is just as much outside, and safe to add to.
  std::int32_t coordinate(xml_attribute attribute) const {
    const Number value = number(attribute);
    const auto magnitude = static_cast<std::int32_t>(std::min<std::uint64_t>(value.magnitude, 2 * kMostCells));
    return value.is_negative ? -magnitude : magnitude;
  }

  /// The result repeats the name, so it may not have lost a letter to the file's encoding.
  std::string name(const char* usual) const {
    std::string text = optional("nombre").as_string(usual);
    if (text.find("\uFFFD") != std::string::npos) {
      refuse(optional("nombre"), messages::core::not_utf8());
    }
    return text;
  }

  Cell cell() const { return {coordinate(required("x")), coordinate(required("y"))}; }

  std::uint64_t limit(xml_attribute attribute) const {
    const Number value = number(attribute);
    if (value.is_huge || (value.is_negative && !value.is_minus_one())) {
      refuse(attribute, say::bad_limit());
    }
    return value.is_negative ? kNoLimit : value.magnitude;
  }

  void read_limit(const char* name, std::uint64_t& target) const {
    if (const xml_attribute attribute = optional(name); !trim(attribute.value()).empty()) {
      target = limit(attribute);
    }
  }

  Beepers beepers(xml_attribute attribute, Dialect dialect) const {
    constexpr std::uint64_t kClassicLargest = std::numeric_limits<std::int32_t>::max();
    const std::optional<Number> value = Number::parse(attribute.value());
    if (!value) {
      const std::string_view word = trim(attribute.value());
      if (word != "INFINITO" && word != "INFINITOS") {
        refuse(attribute, say::bad_count());
      }
      return kInfinite;
    }
    if (dialect == Dialect::classic ? value->is_minus_one()
                                    : !value->is_negative && value->magnitude > kRekarelLargest) {
      return kInfinite;
    }
    if (value->is_negative || value->magnitude > kClassicLargest) {
      refuse(attribute, value->is_negative ? say::bad_count() : say::count_too_large(kClassicLargest));
    }
    return static_cast<Beepers>(value->magnitude);
  }

 private:
  xml_node node_;
};

class WorldReader {
 public:
  WorldReader(Dialect dialect, const PlainItems& items) : dialect_(dialect), items_(items) {}

  WorldReading read(xml_node root) && {
    for (xml_node node = root; !node.empty(); node = next_element(node, root)) {
      reject_repeated_attributes(node);
      check_names(node);
      dispatch(node);
    }
    if (world_node_.empty()) {
      throw InputError(say::no_world(), place_of(root));
    }
    if (!world_.contains(world_.karel.cell)) {
      const Element program(program_node_);
      const bool is_x = !world_.contains({world_.karel.cell.x, 1});
      program.refuse(program.in_any_case(is_x ? "xKarel" : "yKarel"), say::karel_outside(world_.width, world_.height));
    }
    world_.normalize();
    return {std::move(world_), std::move(warnings_)};
  }

 private:
  /// XML forbids this, but the parser lets it pass, and one of the two values would be lost in silence.
  void reject_repeated_attributes(xml_node node) {
    names_.clear();
    for (const xml_attribute attribute : node.attributes()) {
      names_.emplace_back(attribute.name());
    }
    std::ranges::sort(names_);
    if (const auto repeated = std::ranges::adjacent_find(names_); repeated != names_.end()) {
      throw InputError(say::repeated_attribute(shortened(node.name()), shortened(*repeated)), place_of(node));
    }
  }

  void check_names(xml_node node) {
    if (const std::optional<UnknownName> unknown = find_unknown_name(node)) {
      if (unknown->is_slip) {
        throw InputError(unknown->message, place_of(node));
      }
      warn(place_of(node), unknown->message);
    }
    if (node.name() == std::string_view("validador")) {
      return;  // Its text is a script.
    }
    for (const xml_node child : node.children()) {
      if (const std::string_view text = child.value();
          child.type() == pugi::node_pcdata && text.find("=\"") != std::string_view::npos) {
        const auto begin = static_cast<std::size_t>(child.offset_debug()) + (trim(text).data() - text.data());
        throw InputError(say::stray_text(shortened(trim(text))), SourceRange::between(begin, begin + 1));
      }
    }
  }

  void dispatch(xml_node node) {
    const std::string_view name = node.name();
    const Element element(node);
    if (name == "monton") {
      world_.piles.push_back({element.cell(), element.beepers(element.required("zumbadores"), dialect_)});
    } else if (name == "pared") {
      wall(element);
    } else if (name == "posicionDump") {
      world_.marks.push_back(element.cell());
    } else if (name == "despliega") {
      dump(element);
    } else if (name == "comando") {
      cap(element);
    } else if (name == "condiciones") {
      limits(element);
    } else if (name == "mundo") {
      only_one(world_node_, node);
      size(element);
      add_plain_items();
    } else if (name == "programa") {
      only_one(program_node_, node);
      program(element);
    } else if (name == "ejecucion" && dialect_ == Dialect::rekarel) {
      world_.prints_whole_piles = std::string_view(element.optional("version").as_string("1.0")) != "1.0";
    }
  }

  void add_plain_items() {
    world_.piles.insert(world_.piles.end(), items_.piles.begin(), items_.piles.end());
    world_.walls.insert(world_.walls.end(), items_.walls.begin(), items_.walls.end());
    world_.marks.insert(world_.marks.end(), items_.marks.begin(), items_.marks.end());
  }

  static void only_one(xml_node& seen, xml_node node) {
    if (!std::exchange(seen, node).empty()) {
      throw InputError(say::second_element(node.name()), place_of(node));
    }
  }

  void size(const Element& element) {
    const auto side = [&](const char* name) {
      const std::int32_t length = element.coordinate(element.required(name));
      if (length < 1) {
        element.refuse(element.required(name), say::side_too_small());
      }
      return length;
    };
    world_.width = side("ancho");
    world_.height = side("alto");
    if (std::int64_t{world_.width} * world_.height > kMostCells) {
      throw InputError(say::too_many_cells(shortened(element.required("ancho").value()),
                                           shortened(element.required("alto").value()), kMostCells),
                       element.place());
    }
    world_.name = element.name("mundo_0");
  }

  void wall(const Element& element) {
    const Cell corner{element.coordinate(element.required("x1")), element.coordinate(element.required("y1"))};
    const xml_attribute x2 = element.optional("x2");
    const xml_attribute y2 = element.optional("y2");
    if (x2.empty() == y2.empty()) {
      throw InputError(
          x2.empty() ? say::wall_without_end() : say::wall_with_two_ends(shortened(x2.value()), shortened(y2.value())),
          element.place());
    }
    const bool is_horizontal = y2.empty();
    const xml_attribute start = element.required(is_horizontal ? "x1" : "y1");
    const xml_attribute end = is_horizontal ? x2 : y2;
    const std::int32_t reach = element.coordinate(end);
    if (is_long_wall(element.coordinate(start), reach)) {
      throw InputError(say::long_wall(start.name(), shortened(start.value()), end.name(), shortened(end.value())),
                       element.place());
    }
    world_.walls.push_back(is_horizontal ? horizontal_wall(corner, reach) : vertical_wall(corner, reach));
  }

  void limits(const Element& element) {
    element.read_limit("instruccionesMaximasAEjecutar", world_.limits.steps);
    element.read_limit("longitudStack", world_.limits.depth);
    if (dialect_ == Dialect::rekarel) {
      element.read_limit("memoriaStack", world_.limits.memory);
      element.read_limit("llamadaMaxima", world_.limits.arguments);
    }
  }

  void cap(const Element& element) {
    const xml_attribute name = element.required("nombre");
    NearestName nearest(name.value());
    for (const Action action : kActions) {
      if (xml_name(action) == name.value()) {
        world_.limits.caps[action] = element.limit(element.required("maximoNumeroDeEjecuciones"));
        return;
      }
      nearest.offer(xml_name(action));
    }
    unknown_value(element, name, nearest);
  }

  void dump(const Element& element) {
    Dumps& dumps = world_.dumps;
    std::vector<std::pair<std::string_view, bool*>> kinds = {{"MUNDO", &dumps.marked_piles},
                                                             {"UNIVERSO", &dumps.all_piles},
                                                             {"POSICION", &dumps.position},
                                                             {"ORIENTACION", &dumps.direction},
                                                             {"MOCHILA", &dumps.bag}};
    for (const Action action : kActions) {
      kinds.emplace_back(xml_name(action), &dumps.counts[action]);
    }
    const xml_attribute kind = element.required("tipo");
    const std::string wanted = to_lower(kind.value());
    const auto found = std::ranges::find(kinds, wanted, [](const auto& entry) { return to_lower(entry.first); });
    if (found != kinds.end()) {
      *found->second = true;
      return;
    }
    NearestName nearest(wanted);
    for (const auto& entry : kinds) {
      nearest.offer(entry.first);
    }
    unknown_value(element, kind, nearest);
  }

  /// Old editors wrote values that no judge knows, such as `INSTRUCCIONES`. Those are no slip.
  void unknown_value(const Element& element, xml_attribute attribute, const NearestName& nearest) {
    if (!nearest.best().empty()) {
      element.refuse(attribute, say::misspelt() + nearest.question());
    }
    warn(element.place(), element.about(attribute, say::ignored()));
  }

  void warn(SourceRange place, const Message& message) {
    if (warnings_.size() < kMostWarnings) {
      warnings_.push_back({place, message});
    }
  }

  void program(const Element& element) {
    Robot& karel = world_.karel;
    world_.program_name = element.name("p1");
    if (const xml_attribute x = element.in_any_case("xKarel"); !x.empty()) {
      karel.cell.x = element.coordinate(x);
    }
    if (const xml_attribute y = element.in_any_case("yKarel"); !y.empty()) {
      karel.cell.y = element.coordinate(y);
    }
    if (const xml_attribute bag = element.in_any_case("mochilaKarel"); !bag.empty()) {
      karel.bag = element.beepers(bag, dialect_);
    }
    if (const xml_attribute heading = element.in_any_case("direccionKarel"); !heading.empty()) {
      const std::optional<Direction> found = direction_named(trim(heading.value()));
      if (!found) {
        element.refuse(heading, say::bad_direction());
      }
      karel.direction = *found;
    }
  }

  Dialect dialect_;
  const PlainItems& items_;
  World world_;
  std::vector<Diagnostic> warnings_;
  xml_node world_node_;
  xml_node program_node_;
  std::vector<std::string_view> names_;
};

Message describe(pugi::xml_parse_status status, bool is_at_end) {
  if (is_at_end) {
    return say::xml_cut_short();
  }
  if (status == pugi::status_bad_attribute) {
    return say::xml_bad_attribute();
  }
  return status == pugi::status_end_element_mismatch ? say::xml_wrong_closer() : say::xml_bad_tag();
}

}  // namespace

/// Returns false if the rest is malformed, or if the items were not in the world's element after all.
bool WorldFile::load_without_plain_items(std::string_view text) {
  *items_ = read_plain_items(text);
  if (items_->end > items_->begin &&
      load(*document_, std::string(text.substr(0, items_->begin)).append(text.substr(items_->end))).status ==
          pugi::status_ok) {
    const xml_node root = document_->document_element();
    for (xml_node node = root; !node.empty(); node = next_element(node, root)) {
      if (place_of(node).begin == items_->tag) {
        return true;
      }
    }
  }
  *items_ = {};
  return false;
}

WorldFile::WorldFile(std::string_view text)
    : items_(std::make_unique<PlainItems>()), document_(std::make_unique<pugi::xml_document>()) {
  if (load_without_plain_items(text)) {
    return;
  }
  const pugi::xml_parse_result whole = load(*document_, text);
  if (whole.status == pugi::status_ok) {
    return;
  }
  if (whole.status == pugi::status_no_document_element) {
    throw InputError(trim(text).empty() ? say::empty_world() : say::no_world(), SourceRange{});
  }
  // The fault may lie in text after the root. Then the file is well formed when cut at one of the root's closing tags.
  const std::size_t fault = std::min(static_cast<std::size_t>(whole.offset), text.size() - 1);
  const std::string closer = std::string("</") + document_->document_element().name();
  const std::string_view before = text.substr(0, fault);
  for (const std::size_t tag : {before.find(closer), before.rfind(closer)}) {
    const std::size_t end = before.find('>', tag);
    if (end != std::string_view::npos && load(*document_, text.substr(0, end + 1)).status == pugi::status_ok) {
      return;
    }
  }
  const bool is_at_end = text.find('>', fault) == std::string_view::npos || fault + 1 == text.size();
  throw InputError(describe(whole.status, is_at_end), SourceRange::between(fault, fault + 1));
}

WorldFile::~WorldFile() = default;

Dialect WorldFile::likely_dialect() const {
  const xml_node root = document_->document_element();
  for (xml_node node = root; !node.empty(); node = next_element(node, root)) {
    const std::string_view name = node.name();
    const auto has = [&](const char* attribute) { return !node.attribute(attribute).empty(); };
    if ((name == "ejecucion" && has("version")) ||
        (name == "condiciones" && (has("memoriaStack") || has("llamadaMaxima")))) {
      return Dialect::rekarel;
    }
  }
  return Dialect::classic;
}

WorldReading WorldFile::read(Dialect dialect) const {
  const auto restore = [this](SourceRange& range) {
    const std::size_t shift = range.begin < items_->begin ? 0 : items_->end - items_->begin;
    range = SourceRange::between(range.begin + shift, range.end + shift);
  };
  try {
    WorldReading reading = WorldReader(dialect, *items_).read(document_->document_element());
    std::ranges::for_each(reading.warnings, restore, &Diagnostic::range);
    return reading;
  } catch (InputError& error) {
    if (error.range) {
      restore(*error.range);
    }
    throw;
  }
}

}  // namespace jugada::karel
