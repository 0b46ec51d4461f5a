#include "jugada/karel_lang/words.hpp"

#include <algorithm>
#include <array>

namespace jugada::karel {
namespace {

using enum Word;
constexpr bool kRekarel = true;

// clang-format off
constexpr auto kPascal = std::to_array<Spelling>({
    {left_paren, "("}, {right_paren, ")"}, {semicolon, ";"},
    {dot, ".", kRekarel}, {comma, ",", kRekarel}, {star, "*", kRekarel},
    {equal, "==", kRekarel}, {less, "<", kRekarel}, {less_equal, "<=", kRekarel},
    {program_begin, "iniciar-programa"}, {program_end, "finalizar-programa"},
    {main_begin, "inicia-ejecucion"}, {main_begin, "inicia-ejecución"},
    {main_end, "termina-ejecucion"}, {main_end, "termina-ejecución"},
    {use, "usa", kRekarel}, {as, "como"},
    {define_void, "define-nueva-instruccion"}, {define_void, "define-nueva-instrucción"},
    {define_void, "define", kRekarel},
    {define_int, "define-calculo", kRekarel}, {define_int, "define-cálculo", kRekarel},
    {define_bool, "define-condicion", kRekarel}, {define_bool, "define-condición", kRekarel},
    {prototype_void, "define-prototipo-instruccion"}, {prototype_void, "define-prototipo-instrucción"},
    {prototype_int, "define-prototipo-calculo", kRekarel}, {prototype_int, "define-prototipo-cálculo", kRekarel},
    {prototype_bool, "define-prototipo-condicion", kRekarel}, {prototype_bool, "define-prototipo-condición", kRekarel},
    {move, "avanza"}, {turn_left, "gira-izquierda"}, {pick, "coge-zumbador"}, {drop, "deja-zumbador"},
    {stop, "apagate"}, {stop, "apágate"},
    {leave, "sal-de-instruccion"}, {leave, "sal-de-instrucción"}, {leave, "regresa", kRekarel},
    {break_loop, "rompe", kRekarel}, {continue_loop, "continua", kRekarel}, {continue_loop, "continúa", kRekarel},
    {block_begin, "inicio"}, {block_end, "fin"},
    {when, "si"}, {then, "entonces"}, {otherwise, "sino"}, {otherwise, "si-no"},
    {while_loop, "mientras"}, {perform, "hacer"}, {repeat, "repetir"}, {times, "veces"},
    {negate, "no"}, {both, "y"}, {both, "e"}, {either, "o"}, {either, "u"},
    {succ, "sucede"}, {pred, "precede"},
    {is_zero, "si-es-cero"}, {is_zero, "es-cero", kRekarel}, {is_infinite, "es-infinito", kRekarel},
    {front_clear, "frente-libre"}, {front_blocked, "frente-bloqueado"},
    {left_clear, "izquierda-libre"}, {left_blocked, "izquierda-bloqueada"},
    {right_clear, "derecha-libre"}, {right_blocked, "derecha-bloqueada"},
    {on_beeper, "junto-a-zumbador"}, {not_on_beeper, "no-junto-a-zumbador"},
    {bag_has_beepers, "algun-zumbador-en-la-mochila"}, {bag_has_beepers, "algún-zumbador-en-la-mochila"},
    {bag_is_empty, "ningun-zumbador-en-la-mochila"}, {bag_is_empty, "ningún-zumbador-en-la-mochila"},
    {facing_north, "orientado-al-norte"}, {not_facing_north, "no-orientado-al-norte"},
    {facing_south, "orientado-al-sur"}, {not_facing_south, "no-orientado-al-sur"},
    {facing_east, "orientado-al-este"}, {not_facing_east, "no-orientado-al-este"},
    {facing_west, "orientado-al-oeste"}, {not_facing_west, "no-orientado-al-oeste"},
});

constexpr auto kJava = std::to_array<Spelling>({
    {left_paren, "("}, {right_paren, ")"}, {semicolon, ";"}, {block_begin, "{"}, {block_end, "}"},
    {negate, "!"}, {both, "&&"}, {both, "&"}, {either, "||"},
    {dot, ".", kRekarel}, {comma, ",", kRekarel}, {star, "*", kRekarel},
    {equal, "==", kRekarel}, {less, "<", kRekarel}, {less_equal, "<=", kRekarel},
    {program_begin, "class"}, {main_begin, "program"}, {use, "import", kRekarel},
    {define_void, "void"}, {define_void, "define"}, {define_int, "int", kRekarel}, {define_bool, "bool", kRekarel},
    {move, "move"}, {turn_left, "turnleft"}, {pick, "pickbeeper"}, {drop, "putbeeper"},
    {stop, "turnoff"}, {leave, "return"}, {break_loop, "break", kRekarel}, {continue_loop, "continue", kRekarel},
    {when, "if"}, {otherwise, "else"}, {while_loop, "while"}, {repeat, "iterate"},
    {succ, "succ"}, {pred, "pred"}, {is_zero, "iszero"}, {is_infinite, "isinfinite", kRekarel},
    {front_clear, "frontIsClear"}, {front_blocked, "frontIsBlocked"},
    {left_clear, "leftIsClear"}, {left_blocked, "leftIsBlocked"},
    {right_clear, "rightIsClear"}, {right_blocked, "rightIsBlocked"},
    {on_beeper, "nextToABeeper"}, {not_on_beeper, "notNextToABeeper"},
    {bag_has_beepers, "anyBeepersInBeeperBag"}, {bag_is_empty, "noBeepersInBeeperBag"},
    {facing_north, "facingNorth"}, {not_facing_north, "notFacingNorth"},
    {facing_south, "facingSouth"}, {not_facing_south, "notFacingSouth"},
    {facing_east, "facingEast"}, {not_facing_east, "notFacingEast"},
    {facing_west, "facingWest"}, {not_facing_west, "notFacingWest"},
});
// clang-format on

constexpr auto kPascalGlobals = std::to_array<std::string_view>(
    {"zumbadores-en-la-mochila", "zumbadores-del-piso", "fila-actual", "columna-actual", "verdadero", "falso"});
constexpr auto kJavaGlobals = std::to_array<std::string_view>(
    {"beepersInBeeperBag", "beepersOnFloor", "currentRow", "currentColumn", "true", "false"});

}  // namespace

std::span<const Spelling> spellings(Syntax syntax) {
  return syntax == Syntax::pascal ? std::span<const Spelling>(kPascal) : kJava;
}

std::string_view spelling_of(Word word, Syntax syntax) {
  const std::span<const Spelling> table = spellings(syntax);
  const auto found = std::ranges::find(table, word, &Spelling::word);
  return found == table.end() ? std::string_view() : found->text;
}

std::span<const std::string_view> global_names(Syntax syntax) {
  return syntax == Syntax::pascal ? kPascalGlobals : kJavaGlobals;
}

}  // namespace jugada::karel
