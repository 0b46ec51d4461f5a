#include "plain.hpp"

#include <array>
#include <optional>
#include <utility>

#include "jugada/messages/karel_vm.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_vm;

/// Nothing, while the run goes on.
using Stop = std::optional<Outcome>;

class Interpreter {
 public:
  explicit Interpreter(Machine& machine) : m_(machine), code_(machine.program.program().code) {}

  template <typename IsPause>
  std::optional<Ending> run(IsPause is_pause) {
    // The limit is tested before anything else: once it is reached not even the end of the program happens.
    while (m_.steps < m_.limits.steps) {
      if (m_.next == code_.size()) {
        return Ending{Outcome::finished, at_};
      }
      if (is_pause(m_.next)) {
        return std::nullopt;
      }
      at_ = m_.next++;
      m_.steps += info(code_[at_].op).is_step ? 1 : 0;
      m_.budget.spend();
      if (const Stop stop = execute(code_[at_])) {
        return Ending{*stop, at_};
      }
    }
    return Ending{Outcome::instruction_limit, at_};
  }

 private:
  void push(std::int32_t value) {
    m_.stack.reserve(m_.top + 1);
    m_.stack[m_.top++] = value;
  }
  std::int32_t pop() { return m_.stack[--m_.top]; }
  std::int32_t& top() const { return m_.stack[m_.top - 1]; }

  [[gnu::always_inline]] Stop execute(Instruction instruction) {
    const std::int32_t infinity = infinity_in(m_.program.program().dialect);
    switch (instruction.op) {
      case Op::halt: return Outcome::finished;
      case Op::line: break;
      case Op::load: push(instruction.a); break;
      case Op::pop: pop(); break;
      case Op::dup: push(top()); break;
      case Op::walls: push(m_.square->walls); break;
      case Op::orientation: push(static_cast<std::int32_t>(m_.direction)); break;
      case Op::pile: push(as_integer(m_.square->pile, infinity)); break;
      case Op::bag: push(as_integer(m_.bag, infinity)); break;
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
      case Op::jump: m_.next = instruction.a; break;
      case Op::jump_if_zero: m_.next = pop() == 0 ? instruction.a : m_.next; break;
      case Op::turn_left: m_.direction = turned_left(m_.direction); return count(Action::turn, Outcome::turn_limit);
      case Op::move: return move();
      case Op::pick: return pick();
      case Op::drop: return drop();
      case Op::call: return call(instruction.a);
      case Op::parameter: push(m_.stack[m_.base - 2 - instruction.a]); break;
      case Op::store_result: m_.returned = pop(); break;
      case Op::load_result: push(m_.returned); break;
      case Op::leave: return leave();
    }
    return std::nullopt;
  }

  Stop add(std::int64_t amount) {
    const std::optional<std::int32_t> sum = m_.is_rekarel ? bounded_sum(top(), amount) : wrapping_sum(top(), amount);
    if (!sum) {
      return top() + amount > 0 ? Outcome::integer_overflow : Outcome::integer_underflow;
    }
    top() = *sum;
    return std::nullopt;
  }

  Stop require(std::int32_t failure) {
    constexpr std::array kByFailure = {Outcome::wall,       Outcome::empty_cell,        Outcome::empty_bag,
                                       Outcome::call_depth, Outcome::instruction_limit, Outcome::finished};
    return pop() == 0 ? Stop(kByFailure.at(failure)) : std::nullopt;
  }

  /// The action that passes its cap has taken effect, and is counted.
  Stop count(Action action, Outcome past_cap) {
    return ++m_.actions[action] > m_.limits.caps[action] ? Stop(past_cap) : std::nullopt;
  }

  Stop move() {
    if (m_.watch) {
      m_.watch(m_.board.cell_of(m_.square), m_.direction);
    }
    Square* const next = m_.board.step(m_.square, m_.direction);
    if (next == nullptr) {
      throw BadBytecode(at_, say::leaves_world());
    }
    m_.square = next;
    return count(Action::move, Outcome::move_limit);
  }

  bool is_full(Beepers count) const { return m_.is_rekarel && count == kRekarelLargest; }
  static void change(Beepers& count, int amount) { count += count == kInfinite ? 0 : amount; }

  Stop pick() {
    if (m_.square->pile == 0) {
      throw BadBytecode(at_, say::takes_from_empty_cell());
    }
    change(m_.square->pile, -1);
    if (is_full(m_.bag)) {
      return Outcome::bag_overflow;  // The beeper is lost, as on the judge.
    }
    change(m_.bag, +1);
    return count(Action::pick, Outcome::pick_limit);
  }

  Stop drop() {
    if (m_.bag == 0) {
      throw BadBytecode(at_, say::takes_from_empty_bag());
    }
    if (is_full(m_.square->pile)) {
      return Outcome::pile_overflow;
    }
    change(m_.square->pile, +1);
    change(m_.bag, -1);
    return count(Action::drop, Outcome::drop_limit);
  }

  Stop call(std::int32_t entry) {
    const std::int32_t arity = m_.program.function_at(entry).arity;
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
      throw LimitReached(Limit::size, say::too_deep(kMostCallDepth));
    }
    ++m_.depth;
    m_.memory += memory_of_call(arity);
    push(static_cast<std::int32_t>(at_));
    m_.base = m_.top;
    m_.next = entry;
    return std::nullopt;
  }

  Stop leave() {
    if (m_.depth == 0) {
      return Outcome::finished;
    }
    const std::int32_t arity = m_.program.function_at(at_).arity;
    const std::size_t call = m_.stack[m_.base - 1];
    --m_.depth;
    m_.memory -= memory_of_call(arity);
    m_.top = m_.base - 1 - arity;
    m_.base = m_.top - values_below_call(m_.program, call);
    m_.next = call + 1;
    return std::nullopt;
  }

  Machine& m_;
  const std::vector<Instruction>& code_;
  std::size_t at_ = 0;  // The instruction that runs.
};

}  // namespace

Ending run_plain(Machine& machine) {
  return *Interpreter(machine).run([](std::size_t /*next*/) { return false; });
}

std::optional<Ending> run_to_pause(Machine& machine, std::span<const std::int32_t> pauses) {
  bool has_left = false;
  return Interpreter(machine).run([&](std::size_t next) { return std::exchange(has_left, true) && pauses[next] >= 0; });
}

}  // namespace jugada::karel
