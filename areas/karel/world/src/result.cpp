#include "jugada/karel_world/result.hpp"

#include <algorithm>
#include <charconv>
#include <span>
#include <utility>

#include "jugada/core/text.hpp"
#include "xml_text.hpp"

namespace jugada::karel {
namespace {

struct Wording {
  Outcome outcome;
  std::string_view name;
  std::string_view rekarel;
  std::string_view classic;  // It is empty where the classic text is the same.
};

constexpr std::string_view kClassicLimit = "LIMITE DE INSTRUCCIONES";
constexpr auto kWordings = std::to_array<Wording>({
    {Outcome::finished, "finished", "FIN PROGRAMA"},
    {Outcome::wall, "wall", "MOVIMIENTO INVALIDO"},
    {Outcome::empty_cell, "empty_cell", "ZUMBADOR INVALIDO MUNDO", "ZUMBADOR INVALIDO"},
    {Outcome::empty_bag, "empty_bag", "ZUMBADOR INVALIDO MOCHILA", "ZUMBADOR INVALIDO"},
    {Outcome::call_depth, "call_depth", "STACK OVERFLOW"},
    {Outcome::stack_memory, "stack_memory", "LIMITE DE MEMORIA DEL STACK"},
    {Outcome::too_many_arguments, "too_many_arguments", "LIMITE DE LONGITUD DE LLAMADA"},
    {Outcome::integer_overflow, "integer_overflow", "INTEGER OVERFLOW"},
    {Outcome::integer_underflow, "integer_underflow", "INTEGER UNDERFLOW"},
    {Outcome::pile_overflow, "pile_overflow", "DEMASIADOS ZUMBADORES (MUNDO)"},
    {Outcome::bag_overflow, "bag_overflow", "DEMASIADOS ZUMBADORES (MOCHILA)"},
    {Outcome::instruction_limit, "instruction_limit", "LIMITE DE INSTRUCCIONES GENERAL", kClassicLimit},
    {Outcome::turn_limit, "turn_limit", "LIMITE DE INSTRUCCIONES IZQUIERDA", kClassicLimit},
    {Outcome::move_limit, "move_limit", "LIMITE DE INSTRUCCIONES AVANZA", kClassicLimit},
    {Outcome::pick_limit, "pick_limit", "LIMITE DE INSTRUCCIONES COGE_ZUMBADOR", kClassicLimit},
    {Outcome::drop_limit, "drop_limit", "LIMITE DE INSTRUCCIONES DEJA_ZUMBADOR", kClassicLimit},
});

const Wording& wording(Outcome outcome) { return *std::ranges::find(kWordings, outcome, &Wording::outcome); }

void append_number(std::string& text, std::uint32_t number, char after) {
  std::array<char, 12> digits{};
  char* end = std::to_chars(digits.data(), &digits.back(), number).ptr;
  *end++ = after;
  text.append(digits.data(), end - digits.data());
}

/// A pile's column is written unless the printed cell before it has beepers.
std::string row_text(const World& world, std::span<const Pile> row, Dialect dialect) {
  std::string text;
  const auto first_mark = std::ranges::lower_bound(world.marks, Cell{1, row.front().cell.y});
  auto mark = first_mark;
  std::ptrdiff_t last_printed = -2;  // It counts only the cells that are printed.
  for (const Pile& pile : row) {
    std::ptrdiff_t place = pile.cell.x;
    if (!world.dumps.all_piles) {
      mark = std::find_if(mark, world.marks.end(), [&](Cell cell) { return cell >= pile.cell; });
      if (mark == world.marks.end() || *mark != pile.cell) {
        continue;
      }
      place = mark - first_mark;
    }
    if (std::exchange(last_printed, place) != place - 1) {
      append_number(text += '(', pile.cell.x, ')');
      text += ' ';
    }
    append_number(text, shown_pile(pile.count, world, dialect), ' ');
  }
  return text;
}

std::string pile_rows(const World& world, Dialect dialect) {
  std::string rows;
  for (auto end = world.piles.end(); end != world.piles.begin();) {
    const std::int32_t y = std::prev(end)->cell.y;
    const auto begin = std::ranges::lower_bound(world.piles, Cell{1, y}, {}, &Pile::cell);
    if (const std::string text = row_text(world, {begin, end}, dialect); !text.empty()) {
      rows.append("\t\t\t<linea").append(attribute("fila", std::to_string(y)));
      rows.append(" compresionDeCeros=\"true\">").append(text).append("</linea>\n");
    }
    end = begin;
  }
  return rows;
}

std::string program_children(const Result& result) {
  const Dumps& dumps = result.world.dumps;
  const Robot& karel = result.world.karel;
  std::string state;
  if (dumps.position) {
    state += attribute("x", std::to_string(karel.cell.x)) + attribute("y", std::to_string(karel.cell.y));
  }
  if (dumps.direction) {
    state += attribute("direccion", xml_name(karel.direction));
  }
  if (dumps.bag) {
    state += attribute("mochila", karel.bag == kInfinite ? "INFINITO" : std::to_string(karel.bag));
  }
  std::string counts;
  for (const Action action : kActions) {
    if (dumps.counts[action]) {
      counts += attribute(to_lower(xml_name(action)), std::to_string(result.actions[action]));
    }
  }
  return (state.empty() ? "" : element(3, "karel", state)) +
         (counts.empty() ? "" : element(3, "instrucciones", counts));
}

}  // namespace

std::string_view name_of(Outcome outcome) { return wording(outcome).name; }

std::string_view result_text(Outcome outcome, Dialect dialect) {
  const Wording& found = wording(outcome);
  return dialect == Dialect::classic && !found.classic.empty() ? found.classic : found.rekarel;
}

std::optional<Outcome> outcome_worded(std::string_view text) {
  const auto found = std::ranges::find_if(kWordings, [&](const Wording& entry) {
    return !text.empty() && (entry.rekarel == text || entry.classic == text);
  });
  return found == kWordings.end() ? std::nullopt : std::optional(found->outcome);
}

Beepers shown_pile(Beepers count, const World& world, Dialect dialect) {
  constexpr Beepers kSixteenBits = 0xFFFF;
  return dialect == Dialect::rekarel && world.prints_whole_piles && count != kInfinite ? count : count & kSixteenBits;
}

std::string write_result(const Result& result, Dialect dialect) {
  const World& world = result.world;
  std::string body;
  if (world.dumps.all_piles || world.dumps.marked_piles) {
    const std::string rows = pile_rows(world, dialect);
    body = element(1, "mundos", "", element(2, "mundo", attribute("nombre", world.name), rows));
  }
  const std::string attributes =
      attribute("nombre", world.program_name) + attribute("resultadoEjecucion", result_text(result.outcome, dialect));
  body += element(1, "programas", "", element(2, "programa", attributes, program_children(result)));
  return element(0, "resultados", "", body) + "\n";
}

}  // namespace jugada::karel
