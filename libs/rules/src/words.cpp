#include "jugada/rules/words.hpp"

#include <algorithm>
#include <array>

#include "graphs.hpp"
#include "jugada/core/text.hpp"

namespace jugada::rules {

std::string folded(std::string_view word) {
  constexpr std::u32string_view kAccented = U"áéíóúü";
  std::string plain;
  for (const char32_t letter : to_characters(to_lower(with_composed_accents(word)))) {
    const std::size_t vowel = kAccented.find(letter);
    append_character(plain, vowel == std::u32string_view::npos ? letter : U"aeiouu"[vowel]);
  }
  return plain;
}

bool Keyword::is(std::string_view word) const {
  const bool has_accent = std::ranges::any_of(spanish, is_utf8_continuation);
  return word == english || (has_accent ? word == folded(spanish) : word == spanish);
}

std::span<const Keyword> keywords() {
  using namespace keyword;
  static constexpr std::array kAll = {kLet,
                                      kStart,
                                      kModulo,
                                      kNo,
                                      kRepeats,
                                      kStop,
                                      kAllow,
                                      kFractions,
                                      kNegatives,
                                      kPlayers,
                                      kWin,
                                      kLose,
                                      kDraw,
                                      kWins,
                                      kLoses,
                                      kPass,
                                      kMaximizes,
                                      kMinimizes,
                                      kFor,
                                      kIf,
                                      kWith,
                                      kAgain,
                                      kIn,
                                      kIs,
                                      kOf,
                                      kThen,
                                      kElse,
                                      kAnd,
                                      kOr,
                                      kNot,
                                      kScore,
                                      keyword::kCost,
                                      keyword::kWeight,
                                      kProbability,
                                      keyword::kStuck};
  return kAll;
}

bool starts_clause(std::string_view word) {
  using namespace keyword;
  return std::ranges::any_of(
      std::array{kFor, kIf, kWith, keyword::kWeight, kProbability, keyword::kCost, kScore, kAgain},
      [&](const Keyword& known) { return known.is(word); });
}

std::span<const BuiltIn> built_in_functions() {
  constexpr std::size_t kAny = BuiltIn::kAny;
  // clang-format off
  static constexpr auto kFunctions = std::to_array<BuiltIn>({
      {{"sum", "suma"}, Op::sum, 1, kAny}, {{"product", "producto"}, Op::product, 1, kAny},
      {{"min", "mín"}, Op::minimum, 1, kAny}, {{"max", "máx"}, Op::maximum, 1, kAny}, {{"gcd", "mcd"}, Op::gcd, 1, kAny},
      {{"all", "todos"}, Op::all, 1, kAny}, {{"any", "alguno"}, Op::any, 1, kAny},
      {{"count", "cuenta"}, Op::count, 1, kAny}, {{"list", "lista"}, Op::list, 0, kAny},
      {{"bag", "bolsa"}, Op::bag, 0, kAny}, {{"abs", "abs"}, Op::absolute}, {{"isqrt", "isqrt"}, Op::isqrt},
      {{"floor", "piso"}, Op::floor}, {{"ceil", "techo"}, Op::ceiling}, {{"divisors", "divisores"}, Op::divisors},
      {{"digits", "cifras"}, Op::digits, 1, 2}, {{"join", "une"}, Op::join, 1, kAny},
      {{"replace", "cambia"}, Op::replace, 3, kAny}, {{"subsets", "subconjuntos"}, Op::subsets, 1, 2},
      {{"permutations", "permutaciones"}, Op::permutations}, {{"neighbours", "vecinos"}, Op::neighbours, 2, 2},
      {{"neighbors", "vecinos"}, Op::neighbours, 2, 2}, {{"vertices", "vértices"}, Op::vertices},
      {{"distance", "distancia"}, Op::distance, 3, 3}, {{"cycle", "ciclo"}, Op::cycle},
      {{"complete", "completo"}, Op::complete}, {{"grid", "cuadrícula"}, Op::grid, 1, kAny},
      {{"ilog", "ilog"}, Op::ilog, 2, 2}, {{"valuation", "exponente"}, Op::valuation, 2, 2},
  });
  // clang-format on
  return kFunctions;
}

std::span<const BuiltIn> kinds_of_number() {
  // clang-format off
  static constexpr auto kKinds = std::to_array<BuiltIn>({
      {{"even", "par"}, Op::is_even}, {{"odd", "impar"}, Op::is_odd}, {{"prime", "primo"}, Op::is_prime},
      {{"square", "cuadrado"}, Op::is_square}, {{"cube", "cubo"}, Op::is_cube},
      {{"fibonacci", "fibonacci"}, Op::is_fibonacci}, {{"power", "potencia"}, Op::is_power, 2, 2},
  });
  // clang-format on
  return kKinds;
}

const BuiltIn* find_built_in(std::span<const BuiltIn> list, std::string_view word) {
  const auto found = std::ranges::find_if(list, [&](const BuiltIn& known) { return known.word.is(word); });
  return found == list.end() ? nullptr : &*found;
}

std::span<const Keyword> named_constants() {
  static constexpr auto kConstants = std::to_array<Keyword>({{"none", "nada"},
                                                             {"tetrahedron", "tetraedro"},
                                                             {"cube", "cubo"},
                                                             {"octahedron", "octaedro"},
                                                             {"dodecahedron", "dodecaedro"},
                                                             {"icosahedron", "icosaedro"}});
  return kConstants;
}

std::optional<Value> named_constant(std::string_view word, Budget& budget) {
  const std::span<const Keyword> names = named_constants();
  const auto found = std::ranges::find_if(names, [&](const Keyword& known) { return known.is(word); });
  if (found == names.end()) {
    return std::nullopt;
  }
  return found == names.begin() ? Value() : solid(static_cast<Solid>(found - names.begin() - 1), budget);
}

}  // namespace jugada::rules
