#include "jugada/karel_world/world_writer.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "xml_text.hpp"

namespace jugada::karel {
namespace {

std::string number(std::string_view name, std::int64_t value) { return attribute(name, std::to_string(value)); }

std::string limit(std::string_view name, std::uint64_t value) {
  return attribute(name, value == kNoLimit ? "-1" : std::to_string(value));
}

std::string beepers(std::string_view name, Beepers count) {
  return count == kInfinite ? attribute(name, "INFINITO") : number(name, count);
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char byte : text) {
    const bool is_markup = byte == '&' || byte == '<' || byte == '"' || (byte >= 0 && byte < ' ');
    safe += is_markup ? "&#" + std::to_string(byte) + ";" : std::string(1, byte);
  }
  return safe;
}

std::string conditions(const Limits& limits, bool with_rekarel) {
  std::string attributes = limit("instruccionesMaximasAEjecutar", limits.steps) + limit("longitudStack", limits.depth);
  if (with_rekarel && (limits.memory != Limits().memory || limits.arguments != Limits().arguments)) {
    attributes += limit("memoriaStack", limits.memory) + limit("llamadaMaxima", limits.arguments);
  }
  std::string caps;
  for (const Action action : kActions) {
    if (limits.caps[action] != kNoLimit) {
      caps += element(2, "comando",
                      attribute("nombre", xml_name(action)) + limit("maximoNumeroDeEjecuciones", limits.caps[action]));
    }
  }
  return element(1, "condiciones", attributes, caps);
}

template <typename Item, typename CellOf>
std::vector<Item> in_order(std::vector<Item> items, WorldLayout layout, CellOf cell_of) {
  if (layout == WorldLayout::by_columns) {
    std::ranges::stable_sort(items, {}, [&](const Item& item) { return std::invoke(cell_of, item).x; });
  }
  return items;
}

std::string contents(const World& world, WorldLayout layout) {
  std::string text;
  for (const auto& [cell, count] : in_order(world.piles, layout, &Pile::cell)) {
    text += element(3, "monton", number("x", cell.x) + number("y", cell.y) + beepers("zumbadores", count));
  }
  for (const auto& [cell, side] : in_order(world.walls, layout, &Wall::cell)) {
    text += element(3, "pared",
                    side == Direction::north ? number("x1", cell.x - 1) + number("y1", cell.y) + number("x2", cell.x)
                                             : number("x1", cell.x) + number("y1", cell.y - 1) + number("y2", cell.y));
  }
  for (const Cell cell : in_order(world.marks, layout, std::identity())) {
    text += element(3, "posicionDump", number("x", cell.x) + number("y", cell.y));
  }
  return text;
}

std::string dump_list(const Dumps& dumps, WorldLayout layout) {
  std::vector<std::pair<bool, std::string_view>> kinds = {{dumps.position, "POSICION"},
                                                          {dumps.direction, "ORIENTACION"},
                                                          {dumps.all_piles, "UNIVERSO"},
                                                          {dumps.marked_piles, "MUNDO"}};
  if (layout == WorldLayout::by_columns) {
    std::ranges::reverse(kinds);
  }
  kinds.emplace_back(dumps.bag, "MOCHILA");
  for (const Action action : {Action::move, Action::turn, Action::drop, Action::pick}) {
    kinds.emplace_back(dumps.counts[action], xml_name(action));
  }
  std::string text;
  for (const auto& [is_shown, kind] : kinds) {
    text += is_shown ? element(3, "despliega", attribute("tipo", kind)) : "";
  }
  return text;
}

}  // namespace

std::string write_world(const World& world, WorldLayout layout) {
  const bool is_whole = layout == WorldLayout::by_rows;
  const std::string name = escaped(is_whole ? world.name : World().name);
  const Robot& karel = world.karel;
  const std::string size = attribute("nombre", name) + number("ancho", world.width) + number("alto", world.height);
  const std::string program =
      attribute("nombre", escaped(is_whole ? world.program_name : World().program_name)) + attribute("ruta", "{$2$}") +
      attribute("mundoDeEjecucion", name) + number("xKarel", karel.cell.x) + number("yKarel", karel.cell.y) +
      attribute("direccionKarel", xml_name(karel.direction)) + beepers("mochilaKarel", karel.bag);
  const std::string pace = attribute("tipoEjecucion", "CONTINUA") + number("intruccionesCambioContexto", 1) +
                           number("milisegundosParaPasoAutomatico", 0);
  return element(0, "ejecucion", is_whole && world.prints_whole_piles ? attribute("version", "1.1") : "",
                 conditions(world.limits, is_whole) +
                     element(1, "mundos", "", element(2, "mundo", size, contents(world, layout))) +
                     element(1, "programas", pace, element(2, "programa", program, dump_list(world.dumps, layout))));
}

std::string write_world(const World& world, Dialect dialect) {
  std::string text = write_world(world);
  if (dialect == Dialect::rekarel && !world.prints_whole_piles) {
    text.insert(text.find('>'), attribute("version", "1.0"));
  }
  return text;
}

}  // namespace jugada::karel
