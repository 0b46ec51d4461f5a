#pragma once

/// Lists the vocabulary of Karel's two languages. A `Word` is a meaning: `avanza` and `move` are the same one.

#include <cstdint>
#include <span>
#include <string_view>

#include "jugada/karel_lang/compile.hpp"

namespace jugada::karel {

// clang-format off
enum class Word : std::uint8_t {
  end_of_file, name, number,
  left_paren, right_paren, semicolon, dot, comma, star,
  program_begin, program_end, main_begin, main_end, use, as,
  define_void, define_int, define_bool, prototype_void, prototype_int, prototype_bool,
  // The keywords from `move` to `repeat` start a statement.
  move, turn_left, pick, drop, stop, leave, break_loop, continue_loop, block_begin, when, while_loop, repeat,
  block_end, then, otherwise, perform, times,
  either, both, equal, less, less_equal,
  // The keywords from `negate` on start an expression.
  negate, succ, pred, is_zero, is_infinite,
  // The sensors come last, in pairs of opposites.
  front_clear, front_blocked, left_clear, left_blocked, right_clear, right_blocked,
  on_beeper, not_on_beeper, bag_has_beepers, bag_is_empty,
  facing_west, not_facing_west, facing_north, not_facing_north,
  facing_east, not_facing_east, facing_south, not_facing_south,
};
// clang-format on

constexpr bool is_definition(Word word) { return word >= Word::define_void && word <= Word::prototype_bool; }
constexpr bool is_prototype(Word word) { return word >= Word::prototype_void && word <= Word::prototype_bool; }
constexpr bool is_statement_keyword(Word word) { return word >= Word::move && word <= Word::repeat; }
constexpr bool is_expression_keyword(Word word) { return word >= Word::negate; }
constexpr bool is_sensor(Word word) { return word >= Word::front_clear; }

struct Spelling {
  Word word;
  std::string_view text;
  bool rekarel_only = false;

  bool exists_in(Dialect dialect) const { return !rekarel_only || dialect == Dialect::rekarel; }
};

/// Returns every keyword and symbol of a language. A word's usual spelling comes before its others.
std::span<const Spelling> spellings(Syntax syntax);
/// Returns the usual spelling, or nothing if the language lacks the word.
std::string_view spelling_of(Word word, Syntax syntax);

/// A ReKarel import defines these read-only names.
enum class Global : std::uint8_t { bag, pile, row, column, truth, falsehood };

/// Returns the names in the order of `Global`.
std::span<const std::string_view> global_names(Syntax syntax);

}  // namespace jugada::karel
