#include "world_names.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/karel_world.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_world;

struct KnownElement {
  std::string_view name;
  std::array<std::string_view, 7> attributes;  // Empty ones follow the last.
  bool has_meaning = true;

  bool has(std::string_view attribute) const { return std::ranges::find(attributes, attribute) != attributes.end(); }
};

constexpr auto kKnownElements = std::to_array<KnownElement>({
    {"monton", {"x", "y", "zumbadores"}},
    {"pared", {"x1", "y1", "x2", "y2"}},
    {"posicionDump", {"x", "y"}},
    {"despliega", {"tipo"}},
    {"comando", {"nombre", "maximoNumeroDeEjecuciones"}},
    {"condiciones", {"instruccionesMaximasAEjecutar", "longitudStack", "memoriaStack", "llamadaMaxima"}},
    {"mundo", {"ancho", "alto", "nombre"}},
    {"programa", {"xKarel", "yKarel", "direccionKarel", "mochilaKarel", "nombre", "ruta", "mundoDeEjecucion"}},
    {"ejecucion", {"version"}},
    {"mundos", {}, false},
    {"programas", {}, false},
    {"validadadores", {}, false},
    {"validadores", {}, false},
    {"validador", {}, false},
});

/// Returns the known name that an unknown element was meant to have, by its spelling or else by its attributes.
std::string_view intended_element(pugi::xml_node element) {
  NearestName nearest(element.name());
  const KnownElement* alike = nullptr;
  std::ptrdiff_t most_shared = 0;
  for (const KnownElement& known : kKnownElements) {
    nearest.offer(known.name);
    const std::ptrdiff_t shared =
        std::count_if(element.attributes_begin(), element.attributes_end(), [&](pugi::xml_attribute attribute) {
          return known.has(attribute.name()) && attribute.name() != std::string_view("nombre");
        });
    if (shared > most_shared) {
      most_shared = shared;
      alike = &known;
    }
  }
  const auto spelt_alike = std::ranges::find(kKnownElements, nearest.best(), &KnownElement::name);
  if (spelt_alike != kKnownElements.end()) {
    return spelt_alike->name;
  }
  return alike == nullptr ? std::string_view() : alike->name;
}

std::optional<UnknownName> check_attribute(const KnownElement& element, std::string_view attribute) {
  if (element.has(attribute) || attribute.starts_with("xml")) {
    return std::nullopt;
  }
  const std::string lower = to_lower(attribute);
  NearestName nearest(attribute);
  for (const std::string_view known : element.attributes) {
    if (known.ends_with("Karel")) {
      if (to_lower(known) == lower) {
        return std::nullopt;  // Some editors write these in lower case, and they are read so.
      }
      if (to_lower(known) == lower + "karel") {
        return UnknownName{say::misspelt_attribute(element.name, attribute, known), true};
      }
    }
    nearest.offer(known);
  }
  if (nearest.best().empty()) {
    return UnknownName{say::unknown_attribute(element.name, shortened(attribute))};
  }
  return UnknownName{say::misspelt_attribute(element.name, attribute, nearest.best()), true};
}

}  // namespace

std::optional<UnknownName> find_unknown_name(pugi::xml_node element) {
  const std::string_view name = element.name();
  const auto known = std::ranges::find(kKnownElements, name, &KnownElement::name);
  if (known == kKnownElements.end()) {
    const std::string_view intended = intended_element(element);
    return intended.empty() ? UnknownName{say::unknown_element(shortened(name))}
                            : UnknownName{say::misspelt_element(shortened(name), intended), true};
  }
  std::optional<UnknownName> found;
  for (pugi::xml_attribute attribute = element.first_attribute(); known->has_meaning && !attribute.empty();
       attribute = attribute.next_attribute()) {
    std::optional<UnknownName> unknown = check_attribute(*known, attribute.name());
    if (unknown && unknown->is_slip) {
      return unknown;
    }
    if (!found) {
      found = std::move(unknown);
    }
  }
  return found;
}

}  // namespace jugada::karel
