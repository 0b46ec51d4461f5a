#pragma once

#include <array>
#include <optional>
#include <span>

#include "jugada/messages/karel_vm.hpp"
#include "machine.hpp"

namespace jugada::karel::vm {

/// Defines Karel's behaviour: one instruction at a time, from wherever the machine stands. The machine is up to date
/// once the interpreter is gone. It is all inlined into the loop that uses it, so that its members are plain variables.
class Interpreter {
 public:
  [[gnu::always_inline]] explicit Interpreter(Machine& machine)
      : m_(machine),
        code_(machine.program.program().code),
        infinity_(infinity_in(machine.program.program().dialect)),
        next_(machine.next),
        steps_(machine.steps) {
    if (next_ < code_.size()) {
      make_room(machine.top, machine.program.function_at(next_));
    }
  }
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  [[gnu::always_inline]] ~Interpreter() {
    m_.next = next_;
    m_.steps = steps_;
    m_.top = top_ == nullptr ? m_.top : top_ - m_.stack.data();
  }

  /// Before each instruction it calls `waits(index, steps so far)`, and returns nothing if that is true.
  template <typename Waits>
  [[gnu::always_inline]] std::optional<Ending> run(Waits waits) {
    // The limit is tested before anything else: once it is reached not even the end of the program happens.
    for (const std::uint64_t limit = m_.limits.steps; steps_ < limit;) {
      if (next_ == code_.size()) {
        return Ending{Outcome::finished, at_};
      }
      if (waits(next_, steps_)) {
        return std::nullopt;
      }
      at_ = next_++;
      if (const Stop stop = execute(code_[at_])) {
        return Ending{*stop, at_};
      }
    }
    return Ending{Outcome::instruction_limit, at_};
  }

  /// Returns the value that the next instruction would take. Requires that it takes one.
  std::int32_t next_operand() const { return top(); }

 private:
  static constexpr std::uint64_t kUnitsOfStep = 4;

  /// A stop is empty while the run goes on.
  using Stop = std::optional<Outcome>;

  /// Makes room for all that a function may push on the stack's first `used` values, and for the index of a call.
  [[gnu::always_inline]] void make_room(std::size_t used, const VerifiedProgram::Function& function) {
    m_.stack.reserve(used + function.max_depth + 1);
    top_ = m_.stack.data() + used;
  }
  void push(std::int32_t value) { *top_++ = value; }
  std::int32_t pop() { return *--top_; }
  std::int32_t& top() const { return top_[-1]; }
  std::size_t height() const { return top_ - m_.stack.data(); }

  /// Every loop and every call has a step, so that is often enough to look at the budget.
  void step() {
    ++steps_;
    m_.budget.spend(kUnitsOfStep);
  }

  [[gnu::always_inline]] Stop execute(Instruction instruction) {
    switch (instruction.op) {
      case Op::halt: return Outcome::finished;
      case Op::line: break;
      case Op::load: push(instruction.a); break;
      case Op::pop: pop(); break;
      case Op::dup: push(top()); break;
      case Op::walls: push(m_.square->walls); break;
      case Op::orientation: push(static_cast<std::int32_t>(m_.direction)); break;
      case Op::pile: push(as_integer(m_.square->pile, infinity_)); break;
      case Op::bag: push(as_integer(m_.bag, infinity_)); break;
      case Op::row: push(m_.board.cell_of(m_.square).y); break;
      case Op::column: push(m_.board.cell_of(m_.square).x); break;
      case Op::rotate_left:
      case Op::rotate_right:
      case Op::mask:
      case Op::negate: top() = apply(instruction.op, top()); break;
      case Op::both:
      case Op::either:
      case Op::equal:
      case Op::less:
      case Op::less_equal: {
        const std::int32_t right = pop();
        top() = apply(instruction.op, top(), right) ? 1 : 0;
        break;
      }
      case Op::increment: return add(instruction.a);
      case Op::decrement: return add(-std::int64_t{instruction.a});
      case Op::require: return require(instruction.a);
      case Op::jump:
        step();
        next_ = instruction.a;
        break;
      case Op::jump_if_zero:
        step();
        next_ = pop() == 0 ? instruction.a : next_;
        break;
      case Op::turn_left:
        step();
        m_.direction = turned_left(m_.direction);
        return count(Action::turn, Outcome::turn_limit);
      case Op::move: step(); return move();
      case Op::pick: step(); return pick();
      case Op::drop: step(); return drop();
      case Op::call: step(); return call(instruction.a);
      case Op::parameter: push(m_.stack[m_.base - 2 - instruction.a]); break;
      case Op::store_result: m_.returned = pop(); break;
      case Op::load_result: push(m_.returned); break;
      case Op::leave: return leave();
    }
    return std::nullopt;
  }

  [[gnu::always_inline]] Stop add(std::int64_t amount) {
    const std::optional<std::int32_t> sum = m_.is_rekarel ? bounded_sum(top(), amount) : wrapping_sum(top(), amount);
    if (!sum) {
      return top() + amount > 0 ? Outcome::integer_overflow : Outcome::integer_underflow;
    }
    top() = *sum;
    return std::nullopt;
  }

  [[gnu::always_inline]] Stop require(std::int32_t failure) {
    constexpr std::array kByFailure = {Outcome::wall,       Outcome::empty_cell,        Outcome::empty_bag,
                                       Outcome::call_depth, Outcome::instruction_limit, Outcome::finished};
    return pop() == 0 ? Stop(kByFailure.at(failure)) : std::nullopt;
  }

  /// The action that passes its cap has taken effect, and is counted.
  [[gnu::always_inline]] Stop count(Action action, Outcome past_cap) {
    return ++m_.actions[action] > m_.limits.caps[action] ? Stop(past_cap) : std::nullopt;
  }

  [[gnu::always_inline]] Stop move() {
    if (m_.watch) {
      m_.watch(m_.board.cell_of(m_.square), m_.direction);
    }
    Square* const next = m_.board.step(m_.square, m_.direction);
    if (next == nullptr) {
      throw BadBytecode(at_, messages::karel_vm::leaves_world());
    }
    m_.square = next;
    return count(Action::move, Outcome::move_limit);
  }

  bool is_full(Beepers count) const { return m_.is_rekarel && count == kRekarelLargest; }
  static void change(Beepers& count, int amount) { count += count == kInfinite ? 0 : amount; }

  [[gnu::always_inline]] Stop pick() {
    if (m_.square->pile == 0) {
      throw BadBytecode(at_, messages::karel_vm::takes_from_empty_cell());
    }
    change(m_.square->pile, -1);
    if (is_full(m_.bag)) {
      return Outcome::bag_overflow;  // The beeper is lost, as on the judge.
    }
    change(m_.bag, +1);
    return count(Action::pick, Outcome::pick_limit);
  }

  [[gnu::always_inline]] Stop drop() {
    if (m_.bag == 0) {
      throw BadBytecode(at_, messages::karel_vm::takes_from_empty_bag());
    }
    if (is_full(m_.square->pile)) {
      return Outcome::pile_overflow;
    }
    change(m_.square->pile, +1);
    change(m_.bag, -1);
    return count(Action::drop, Outcome::drop_limit);
  }

  [[gnu::always_inline]] Stop call(std::int32_t entry) {
    const VerifiedProgram::Function& function = m_.program.function_at(entry);
    const std::int32_t arity = function.arity;
    if (m_.is_rekarel) {
      pop();
      if (static_cast<std::uint64_t>(arity) > m_.limits.arguments) {
        return Outcome::too_many_arguments;
      }
      if (m_.memory + memory_of_call(arity) > m_.limits.memory) {
        return Outcome::stack_memory;
      }
    }
    if (m_.depth + 1 >= m_.limits.depth) {
      return Outcome::call_depth;
    }
    if (m_.depth == kMostCallDepth) {
      throw LimitReached(Limit::size, messages::karel_vm::too_deep(kMostCallDepth));
    }
    ++m_.depth;
    m_.memory += memory_of_call(arity);
    push(static_cast<std::int32_t>(at_));
    m_.base = height();
    make_room(m_.base, function);
    next_ = entry;
    return std::nullopt;
  }

  [[gnu::always_inline]] Stop leave() {
    if (m_.depth == 0) {
      return Outcome::finished;
    }
    const std::int32_t arity = m_.program.function_at(at_).arity;
    const std::size_t call = m_.stack[m_.base - 1];
    --m_.depth;
    m_.memory -= memory_of_call(arity);
    const std::size_t used = m_.base - 1 - arity;
    m_.base = used - values_below_call(m_.program, call);
    // A machine that was restored has room only for the function that it stood in.
    make_room(used, m_.program.function_at(call));
    next_ = call + 1;
    return std::nullopt;
  }

  Machine& m_;
  std::span<const Instruction> code_;
  std::int32_t infinity_;
  // These three are the machine's, kept here so that they can live in registers.
  std::size_t next_;
  std::uint64_t steps_;
  std::int32_t* top_ = nullptr;
  std::size_t at_ = 0;  // This instruction is running.
};

}  // namespace jugada::karel::vm
