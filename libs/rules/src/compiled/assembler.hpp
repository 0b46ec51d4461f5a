#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "compiled/program.hpp"

namespace jugada::rules {

using Label = Register;

/// Thrown where the compiler has no code for something. Whoever catches it goes back to a `Mark`.
struct CannotCompile : std::exception {};

/// Writes a program. A register is never used for two things, so a value stays where it was put.
class Assembler {
 public:
  static constexpr Label kGiveUp = 0;

  explicit Assembler(std::size_t width) {
    program_ = {.width = width, .code = {}, .registers = std::vector<Word>(2 * width)};
  }

  Register output(std::size_t word) const { return static_cast<Register>(program_.width + word); }
  /// Returns the first of so many new registers.
  Register fresh(std::size_t count = 1);
  Register constant(Word value);
  std::optional<Word> constant_in(Register at) const;
  Register input(const Packing::Field& field);

  void emit(Instruction instruction);
  /// Returns the register of the result. It folds bit operations on constants.
  Register compute(Code code, Register a, Register b);
  void copy(Register from, Register to) { emit({.code = Code::copy, .a = from, .c = to}); }
  /// Returns the register of `table[index]`.
  Register look_up(Register index, std::span<const Word> table);
  /// Returns the first of some registers in a row that hold these values.
  Register in_a_row(std::span<const Register> values);

  Label label();
  void place(Label label) { places_[label] = static_cast<Register>(program_.code.size()); }
  void jump(Code code, Register a, Register b, Label to) { emit({.code = code, .a = a, .b = b, .c = to}); }
  void jump(Label to) { jump(Code::jump, 0, 0, to); }

  using Mark = std::size_t;
  Mark mark() const { return program_.code.size(); }
  void go_back(Mark mark) { program_.code.resize(mark); }

  Program finish() &&;

 private:
  Program program_;
  std::vector<Register> places_{0};
  std::map<Word, Register> constants_;
  std::map<Register, Word> values_;
  std::size_t emitted_ = 0;  // It counts what was taken back too.
};

/// The code has grown so long that the evaluator should take the whole rule.
struct TooMuchCode : std::exception {};

}  // namespace jugada::rules
