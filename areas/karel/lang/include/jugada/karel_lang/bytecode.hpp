#pragma once

/// Karel's bytecode is the instructions of a stack machine, as the judges' `.kx` files hold them.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/core/karel_dialect.hpp"

namespace jugada::karel {

// clang-format off
enum class Op : std::uint8_t {
  halt, line, load, pop, dup, walls, orientation, pile, bag, row, column, rotate_left, rotate_right, mask,
  negate, both, either, equal, less, less_equal, increment, decrement, require, jump, jump_if_zero,
  turn_left, move, pick, drop, call, parameter, store_result, load_result, leave,
};
// clang-format on

struct OpInfo {
  std::string_view mnemonic;
  std::uint8_t pops = 0;  // A ReKarel call also pops its arguments.
  std::uint8_t pushes = 0;
  bool is_step = false;  // It counts towards the instruction limit.
  bool rekarel_only = false;
};

/// The table is indexed by `Op`.
inline constexpr auto kOps = std::to_array<OpInfo>({
    {"HALT"},
    {"LINE"},
    {"LOAD", 0, 1},
    {"POP", 1, 0},
    {"DUP", 1, 2},
    {"WORLDWALLS", 0, 1},
    {"ORIENTATION", 0, 1},
    {"WORLDBUZZERS", 0, 1},
    {"BAGBUZZERS", 0, 1},
    {"ROW", 0, 1, false, true},
    {"COLUMN", 0, 1, false, true},
    {"ROTL", 1, 1},
    {"ROTR", 1, 1},
    {"MASK", 1, 1},
    {"NOT", 1, 1},
    {"AND", 2, 1},
    {"OR", 2, 1},
    {"EQ", 2, 1},
    {"LT", 2, 1, false, true},
    {"LTE", 2, 1, false, true},
    {"INC", 1, 1},
    {"DEC", 1, 1},
    {"EZ", 1, 0},
    {"JMP", 0, 0, true},
    {"JZ", 1, 0, true},
    {"LEFT", 0, 0, true},
    {"FORWARD", 0, 0, true},
    {"PICKBUZZER", 0, 0, true},
    {"LEAVEBUZZER", 0, 0, true},
    {"CALL", 1, 0, true},
    {"PARAM", 0, 1},
    {"SRET", 1, 0, false, true},
    {"LRET", 0, 1, false, true},
    {"RET"},
});
static_assert(kOps.size() == static_cast<std::size_t>(Op::leave) + 1);

constexpr const OpInfo& info(Op op) { return kOps[static_cast<std::size_t>(op)]; }

/// Says how a run ends when `Op::require` finds a zero.
enum class Failure : std::uint8_t { wall, empty_cell, empty_bag, stack, instructions, none };

/// | Op                   | a                          | b                                  |
/// | line                 | the line, from 0           | ReKarel: the column, from 0        |
/// | load                 | the value, wrapped         | what wrapping took away, over 2^32 |
/// | increment, decrement | the amount                 |                                    |
/// | require              | a `Failure`                |                                    |
/// | jump, jump_if_zero   | the index of the target    |                                    |
/// | call                 | the index of the target    | an index into `Program::names`     |
/// | parameter            | 0 for the last one, and up |                                    |
struct Instruction {
  Op op = Op::halt;
  std::int32_t a = 0;
  std::int32_t b = 0;

  /// Requires |value| <= 2^53.
  static Instruction load(std::int64_t value) {
    const auto wrapped = static_cast<std::int32_t>(value);
    return {Op::load, wrapped, static_cast<std::int32_t>((value - wrapped) >> 32)};
  }
  friend bool operator==(const Instruction&, const Instruction&) = default;
};

struct Program {
  struct LineStart {
    std::uint32_t index;  // The instructions from this one on...
    std::uint32_t line;   // ...come from this line of the source, counted from 0.
  };

  /// Where a debugger waits: before a command, a call or the test of an `if` or a loop, and at a function's closer.
  struct Pause {
    std::uint32_t index = 0;
    SourceRange text;
    std::uint32_t loop_end = 0;  // A loop's test has here the index one past the loop's last instruction.
  };

  Dialect dialect = Dialect::classic;
  std::vector<Instruction> code;
  std::vector<std::string> names;
  std::vector<LineStart> lines;  // They are ascending by index.
  std::vector<Pause> pauses;     // They ascend too. Bytecode that was read from a file has none.

  std::optional<std::uint32_t> line_of(std::size_t index) const;
};

/// Reports bytecode that cannot be run, and the index of the instruction at fault.
struct BadBytecode : InputError {
  BadBytecode(std::size_t instruction, const Message& cause);
  std::size_t index;
};

/// Holds a program whose use of the stack is known to be safe: each instruction belongs to one function, and always
/// finds the same number of values above that function's frame. So the machines run it with no checks on the stack.
class VerifiedProgram {
 public:
  struct Function {
    std::int32_t entry = 0;
    std::int32_t arity = 0;  // It is always 1 in classic, apart from the main block.
    std::int32_t max_depth = 0;
    bool reads_arguments = false;
  };

  /// Takes linear time. Throws `BadBytecode`. Instructions that nothing leads to are not examined.
  explicit VerifiedProgram(Program program);

  const Program& program() const { return program_; }
  /// These two require an instruction that can be reached. The main block is a function too.
  const Function& function_at(std::size_t index) const { return functions_[places_[index].function]; }
  std::int32_t depth_at(std::size_t index) const { return places_[index].depth; }

  bool is_in_main(std::size_t index) const { return places_[index].function == 0; }
  bool is_jump_target(std::size_t index) const { return is_target_[index]; }

 private:
  struct Place {
    std::int32_t function = -1;
    std::int32_t depth = 0;
  };

  void mark_targets();
  void follow(std::size_t index, std::vector<std::size_t>& pending);
  void follow_call(std::size_t index, std::int32_t arity, std::vector<std::size_t>& pending);
  void reach(std::size_t index, Place place, std::vector<std::size_t>& pending);
  std::int32_t argument_count(std::size_t call) const;

  Program program_;
  std::vector<Function> functions_;
  std::vector<Place> places_;
  std::vector<bool> is_target_;
};

/// Returns the text of a `.kx` file, byte for byte as the dialect's own compiler writes it.
std::string write_bytecode(const Program& program);

/// Reads and verifies a `.kx` file of either family; only of `dialect`, if it is given. Throws `InputError`.
VerifiedProgram read_bytecode(std::string_view text, std::optional<Dialect> dialect = std::nullopt);

}  // namespace jugada::karel
