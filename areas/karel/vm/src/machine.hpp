#pragma once

/// Defines the state of a run, and the arithmetic that every tier shares.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "jugada/karel_vm/run.hpp"
#include "tiled_world.hpp"

namespace jugada::karel::vm {

/// Holds the machine's one stack. Unlike a vector it grows with `realloc`, which moves a huge block without copying it:
/// the deepest recursion then needs its own size in memory, not three times that.
class Stack {
 public:
  explicit Stack(Budget& budget) : memory_(budget) {}
  Stack(const Stack&) = delete;
  Stack& operator=(const Stack&) = delete;
  ~Stack();

  std::int32_t* data() const { return data_; }
  std::size_t capacity() const { return capacity_; }
  std::int32_t& operator[](std::size_t index) const { return data_[index]; }
  void reserve(std::size_t slots) {
    if (slots > capacity_) {
      grow(slots);
    }
  }

 private:
  void grow(std::size_t slots);

  Reservation memory_;
  std::int32_t* data_ = nullptr;
  std::size_t capacity_ = 0;
};

/// An open call has on the stack its arguments, the index of its `CALL`, and then the values of the function, which
/// start at its *base*. The caller's base is not stored: the verifier knows how many values it had at that `CALL`.
struct Machine {
  Machine(const VerifiedProgram& code, const World& start, Budget& allowance);

  const VerifiedProgram& program;
  const Limits& limits;
  Budget& budget;
  bool is_rekarel;

  TiledWorld board;
  Square* square;
  Direction direction;
  Beepers bag;

  Stack stack;
  std::size_t next = 0;  // This instruction runs next.
  std::size_t base = 0;
  std::size_t top = 0;  // It is one past the last value.
  std::int32_t returned = 0;
  std::uint64_t depth = 0;
  std::uint64_t memory = 0;

  std::uint64_t steps = 0;
  std::uint64_t native_steps = 0;
  PerAction<std::uint64_t> actions;
  MoveWatcher watch;  // If there is one, the plain tier calls it.
};

struct Ending {
  Outcome outcome = Outcome::finished;
  std::size_t instruction = 0;
};

/// Returns the machine as a value. `world` is the one that it started on.
Run state_of(const Machine& machine, const World& world, Ending ending, std::size_t most_calls = kMostCallsReported);

/// Returns how many values a function keeps below the arguments of its `CALL` at index `call`.
inline std::int32_t values_below_call(const VerifiedProgram& program, std::size_t call) {
  const Program& code = program.program();
  const std::int32_t count_itself = code.dialect == Dialect::rekarel ? 1 : 0;
  return program.depth_at(call) - program.function_at(code.code[call].a).arity - count_itself;
}

/// Returns what one open call takes of ReKarel's stack memory.
constexpr std::int32_t memory_of_call(std::int32_t arity) { return std::max(arity, 1); }

/// Returns what an infinite pile or bag is as an integer.
constexpr std::int32_t infinity_in(Dialect dialect) { return dialect == Dialect::rekarel ? 1'000'000'005 : -1; }

constexpr std::int32_t as_integer(Beepers count, std::int32_t infinity) {
  return count == kInfinite ? infinity : static_cast<std::int32_t>(count);
}

/// Computes ReKarel's `succ` and `pred`: infinity stays, and a sum out of range is nothing.
constexpr std::optional<std::int32_t> bounded_sum(std::int32_t value, std::int64_t amount) {
  if (value > kRekarelLargest) {
    return value;
  }
  const std::int64_t sum = value + amount;
  if (sum > kRekarelLargest || sum < -kRekarelLargest) {
    return std::nullopt;
  }
  return static_cast<std::int32_t>(sum);
}

constexpr std::int32_t wrapping_sum(std::int32_t value, std::int64_t amount) {
  return static_cast<std::int32_t>(value + amount);
}

/// These apply the instructions that turn one value into another, and those that turn two into a test.
constexpr std::int32_t apply(Op op, std::int32_t value) {
  switch (op) {
    case Op::rotate_left: return wrapping_sum(value, 3) & 3;
    case Op::rotate_right: return wrapping_sum(value, 1) & 3;
    case Op::mask: return static_cast<std::int32_t>(1U << (value & 31));
    default: return value == 0 ? 1 : 0;
  }
}

constexpr bool apply(Op op, std::int32_t a, std::int32_t b) {
  switch (op) {
    case Op::both: return (a & b) != 0;
    case Op::either: return (a | b) != 0;
    case Op::less: return a < b;
    case Op::less_equal: return a <= b;
    default: return a == b;
  }
}

}  // namespace jugada::karel::vm
