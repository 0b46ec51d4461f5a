#pragma once

/// The code of a compiled rule, for a machine whose registers are words. It need not cover every position: at an
/// overflow, an error or anything else that it was not made for, it *gives up*, and the evaluator takes that position.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "compiled/shape.hpp"
#include "jugada/rules/rule.hpp"

namespace jugada::rules {

using Register = std::uint32_t;

// clang-format off
enum class Code : std::uint8_t {
  // r[c] = r[a] op r[b]. The first group gives up where the result is no word.
  add, subtract, multiply, divide, floor_divide, remainder, power, isqrt, gcd, minimum, maximum,
  wrapping_add, bit_and, bit_or, bit_xor, and_not, shift_left, shift_right, bit_count, is_kind, copy,
  insert,      // r[c] += r[a] << b
  look_up,     // r[c] = tables[b + r[a]]
  load,        // r[c] = r[b + r[a]]
  store,       // r[b + r[a]] = r[c]
  // These go to c if their condition holds.
  jump, if_equal, if_unequal, if_less, if_not_less, if_shared_bit, if_no_shared_bit,
  next_bit,    // Go to c if r[a] is 0; otherwise take its lowest bit off, and put that bit's place in r[b].
  repeat,      // It is the only jump backwards, and spends the budget.
  yield,       // Give the result in the output registers, with the weight r[a], the cost r[b] and the marks c.
  finish,      // End with the answer r[a].
  give_up,
};
// clang-format on

struct Instruction {
  Code code = Code::give_up;
  Op kind = Op::is_even;  // Only `is_kind` reads it.
  Register a = 0;
  Register b = 0;
  Register c = 0;
};

/// The first registers get the position's words, and as many after them are the output.
struct Program {
  struct Input {
    Packing::Field field;
    Register to = 0;
  };

  std::size_t width = 1;
  std::vector<Input> inputs;
  std::vector<Instruction> code{1};
  std::vector<Word> registers;  // The constants are in place.
  std::vector<Word> tables;

  /// Appends to `moves` the words of each result, with its marks, weight and cost. Returns nothing if it gives up.
  std::optional<Word> run(const Word* position, std::vector<Word>& moves, std::size_t& used, Storage& storage,
                          Budget& budget);
};

}  // namespace jugada::rules
