#pragma once

/// The words of the rule language, in English and in Spanish. They ignore case and accents, and none is reserved.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "jugada/rules/rule.hpp"

namespace jugada::rules {

struct Keyword {
  std::string_view english;
  std::string_view spanish;

  /// Requires a `folded` word.
  bool is(std::string_view word) const;
  std::string in(Language language) const { return std::string(language == Language::es ? spanish : english); }
};

/// Returns the word in lower case, with no accents.
std::string folded(std::string_view word);

/// Returns the name or the keyword that the text starts with, which is empty if it starts with none.
std::string_view first_word(std::string_view text);

namespace keyword {
// clang-format off
inline constexpr Keyword
    kLet{"let", "sea"}, kStart{"start", "inicio"}, kModulo{"modulo", "módulo"}, kNo{"no", "sin"},
    kRepeats{"repeats", "repetir"}, kStop{"stop", "termina"}, kAllow{"allow", "permite"},
    kFractions{"fractions", "fracciones"}, kNegatives{"negatives", "negativos"}, kPlayers{"players", "jugadores"},
    kWin{"win", "gana"}, kLose{"lose", "pierde"}, kDraw{"draw", "empate"}, kWins{"wins", "gana"},
    kLoses{"loses", "pierde"}, kMaximizes{"maximizes", "maximiza"}, kMinimizes{"minimizes", "minimiza"},
    kPass{"pass", "pasa"}, kStuck{"stuck", "bloqueado"},
    kFor{"for", "para"}, kIf{"if", "si"}, kWith{"with", "con"}, kWeight{"weight", "peso"},
    kProbability{"probability", "probabilidad"}, kCost{"cost", "costo"}, kScore{"score", "anota"},
    kAgain{"again", "repite"},
    kIn{"in", "en"}, kIs{"is", "es"}, kOf{"of", "de"}, kThen{"then", "entonces"}, kElse{"else", "sino"},
    kAnd{"and", "y"}, kOr{"or", "o"}, kNot{"not", "no"};
// clang-format on
}  // namespace keyword

/// Lists all the above, for an editor.
std::span<const Keyword> keywords();
/// Whether a folded word starts a clause of a move.
bool starts_clause(std::string_view word);

struct BuiltIn {
  static constexpr std::size_t kAny = SIZE_MAX;

  Keyword word;
  Op op = Op::constant;
  std::size_t least = 1;  // These two count arguments.
  std::size_t most = 1;
};

std::span<const BuiltIn> built_in_functions();
/// Lists what may follow `is`.
std::span<const BuiltIn> kinds_of_number();
const BuiltIn* find_built_in(std::span<const BuiltIn> list, std::string_view word);

/// Lists `none` and the five solids.
std::span<const Keyword> named_constants();
std::optional<Value> named_constant(std::string_view word, Budget& budget);

}  // namespace jugada::rules
