#include "segment.hpp"

#include <algorithm>
#include <initializer_list>
#include <limits>
#include <span>
#include <utility>

namespace jugada::karel::vm {
namespace {

constexpr std::int32_t kLongestUnrolled = 4;
/// One function may be open this often in a shape, so recursion is unrolled once. More floods the graph with copies of
/// a backtracking search.
constexpr int kMostOpenCopies = 2;
/// Keeps a segment's cost within every field of `Fuel`, and ends the segments of loops that do nothing.
constexpr int kMostInstructions = 1000;
static_assert(kMostInstructions <= Fuel::kMostActions);

/// A draft is a shape that can change.
struct Draft {
  explicit Draft(const Shape& shape)
      : next(shape.next), direction(shape.direction), is_near_limit(shape.is_near_limit) {
    stack.reserve(kMostSlots + 1);
    stack.assign(shape.stack.begin(), shape.stack.end());
  }
  operator Shape() const { return {next, direction, is_near_limit, stack}; }

  std::size_t next;
  Direction direction;
  bool is_near_limit;
  std::vector<Value> stack;
};

std::int32_t size_of(const Shape& shape) { return static_cast<std::int32_t>(shape.stack.size()); }

/// Returns where the values of the innermost function start: 0, unless it was inlined.
std::int32_t base_of(const VerifiedProgram& program, const Shape& shape) {
  return size_of(shape) - program.depth_at(shape.next);
}

/// Calls `visit` with each function that is open by an inlined call, innermost first. Returns the one around them all.
template <typename Visit>
const VerifiedProgram::Function& for_each_inlined(const VerifiedProgram& program, const Shape& shape, Visit visit) {
  std::size_t at = shape.next;
  for (std::int32_t base = base_of(program, shape); base > 0;) {
    const VerifiedProgram::Function& function = program.function_at(at);
    visit(function);
    at = shape.stack[base - 1].number;
    base -= 1 + function.arity + values_below_call(program, at);
  }
  return program.function_at(at);
}

/// Returns the first instruction from `index` on that is no `LINE`.
std::size_t skip_lines(const std::vector<Instruction>& code, std::size_t index) {
  while (code[index].op == Op::line) {
    ++index;
  }
  return index;
}

/// Moves a shape, whose arguments are gone already, past the `CALL` and past the `LRET` if one takes the result.
void resume(const std::vector<Instruction>& code, Draft& shape, std::size_t call, Value result) {
  shape.next = call + 1;
  if (const std::size_t next = skip_lines(code, call + 1); code[next].op == Op::load_result) {
    shape.stack.push_back(result);
    shape.next = next + 1;
  }
}

/// Each function named after an instruction returns whether the segment goes on. One that needs the node's effect
/// when it is taken ends the segment before it changes anything, and runs again as the start of the next node.
class SegmentReader {
 public:
  SegmentReader(Graph& graph, const Shape& shape, bool may_copy)
      : graph_(graph),
        setting_(graph.setting()),
        program_(*setting_.program),
        code_(program_.program().code),
        shape_(shape),
        may_copy_(may_copy),
        node_{.shape = &shape} {}

  Node read(Extent extent) && {
    for (int count = 0; (extent == Extent::segment || is_in_block(count)) && step(count); ++count) {
    }
    if (node_.opcode != kHandOver) {
      node_.opcode = opcode_of(node_.effect, node_.exit);
    }
    return node_;
  }

 private:
  std::int32_t size() const { return size_of(shape_); }
  Value& top(std::int32_t below = 0) { return shape_.stack[size() - 1 - below]; }

  bool is_in_block(int count) {
    if (count > 0 && program_.is_jump_target(shape_.next)) {
      return end_here();
    }
    return code_[shape_.next].op != Op::call || hand_over();
  }

  bool step(int count) {
    if (size() > kMostSlots) {
      return hand_over();
    }
    if (count >= kMostInstructions) {
      return end_here();
    }
    const Instruction instruction = code_[shape_.next];
    switch (instruction.op) {
      case Op::line: return advance();
      case Op::load: return push(Value::constant(instruction.a));
      case Op::orientation: return push(Value::constant(static_cast<std::int32_t>(shape_.direction)));
      case Op::pop: shape_.stack.pop_back(); return advance();
      case Op::dup: return duplicate();
      case Op::parameter: return parameter(instruction.a);
      case Op::walls: return walls();
      case Op::pile: return beepers(Exit::pile, Op::pick);
      case Op::bag: return beepers(Exit::bag, Op::drop);
      case Op::row:
      case Op::column: return read_state();
      case Op::rotate_left:
      case Op::rotate_right:
      case Op::mask:
      case Op::negate: return unary(instruction.op);
      case Op::both:
      case Op::either:
      case Op::equal:
      case Op::less:
      case Op::less_equal: return binary(instruction.op);
      case Op::increment: return add(instruction.a);
      case Op::decrement: return add(-std::int64_t{instruction.a});
      case Op::require:
      case Op::jump_if_zero: return branch(instruction);
      case Op::jump: return jump(instruction.a);
      case Op::turn_left: shape_.direction = turned_left(shape_.direction); return charge(Action::turn, 1);
      case Op::move:
      case Op::pick:
      case Op::drop: return act(instruction.op, 1);
      case Op::call: return call(instruction.a);
      case Op::store_result: return leave(top());
      case Op::leave: return leave(Value::constant(0));
      case Op::load_result:
      case Op::halt: break;
    }
    return hand_over();
  }

  // Going on, and ending.

  bool advance(std::size_t instructions = 1) {
    shape_.next += instructions;
    return true;
  }

  bool push(Value value) {
    shape_.stack.push_back(value);
    return advance();
  }

  bool jump(std::size_t target) {
    node_.cost += Fuel::kStep;
    shape_.next = target;
    return true;
  }

  bool charge(Action action, std::size_t instructions) {
    node_.cost += Fuel::kStep + Fuel::unit(action);
    return advance(instructions);
  }

  bool hand_over() {
    node_.opcode = kHandOver;
    return false;
  }

  bool end_here() {
    node_.next[0] = graph_.node_for(shape_);
    return false;
  }

  void set_exit(Exit exit, std::int32_t first, std::int32_t second = 0, std::int32_t third = 0) {
    node_.exit = exit;
    node_.first = first;
    node_.second = second;
    node_.third = third;
  }

  /// Ends with the choice of `set_exit`. Its answer, or the opposite, replaces the value at `position` as a constant:
  /// every test becomes a branch, and the logic after it folds away.
  bool fork(std::int32_t position, bool opposite = false) {
    for (const bool answer : {false, true}) {
      shape_.stack[position] = Value::constant(answer != opposite ? 1 : 0);
      node_.next.at(answer ? 1 : 0) = graph_.node_for(shape_);
    }
    return false;
  }

  /// Forks after `instructions` that leave only the answer in place of `operands` values.
  bool fork_after(std::size_t instructions, std::int32_t operands, bool opposite = false) {
    shape_.stack.resize(size() - operands + 1);
    advance(instructions);
    return fork(size() - 1, opposite);
  }

  /// Replaces a value by its truth, for an instruction that asks nothing else of it.
  bool fork_on_truth(std::int32_t position) {
    set_exit(Exit::within, shape_.stack[position].number, 0, 0);
    return fork(position, true);
  }

  /// Returns false if the node has an effect already.
  bool claim(Effect effect, std::int32_t target, std::int32_t source, std::int32_t amount) {
    if (node_.effect != Effect::none) {
      return false;
    }
    node_.effect = effect;
    node_.target = target;
    node_.source = source;
    node_.amount = amount;
    return true;
  }

  bool claim_store(std::int32_t target, Value value) {
    return value.is_slot ? claim(Effect::add_wrapping, target, value.number, 0)
                         : claim(Effect::set, target, 0, value.number);
  }

  /// Puts a value into its own slot. The instruction that needs it there runs again.
  bool store(std::int32_t position) {
    if (!claim_store(position, shape_.stack[position])) {
      return end_here();
    }
    shape_.stack[position] = Value::slot(position);
    return true;
  }

  bool comes_next(std::initializer_list<Op> ops, std::size_t ahead = 1) const {
    const std::size_t from = shape_.next + ahead;
    return from + ops.size() <= code_.size() &&
           std::ranges::equal(ops, std::span(code_).subspan(from, ops.size()), {}, {}, &Instruction::op);
  }

  // Values.

  bool duplicate() {
    const Value value = top();
    const bool is_loop_counter = !value.is_slot && comes_next({Op::load});
    const bool unrolls = may_copy_ && value.number >= 0 && value.number <= kLongestUnrolled;
    return is_loop_counter && !unrolls ? store(size() - 1) : push(value);
  }

  bool parameter(std::int32_t from_last) {
    const std::int32_t position = base_of(program_, shape_) - 2 - from_last;
    return push(position < 0 ? Value::slot(position) : shape_.stack[position]);
  }

  bool unary(Op op) {
    if (top().is_slot) {
      return op == Op::negate ? fork_on_truth(size() - 1) : hand_over();
    }
    top().number = apply(op, top().number);
    return advance();
  }

  bool binary(Op op) {
    const Value left = top(1);
    const Value right = top();
    if (!left.is_slot && !right.is_slot) {
      shape_.stack.pop_back();
      top().number = apply(op, left.number, right.number) ? 1 : 0;
      return advance();
    }
    if (op == Op::either) {
      return fork_on_truth(size() - (left.is_slot ? 2 : 1));
    }
    if (left.is_slot != right.is_slot) {
      return op == Op::both ? store(size() - (left.is_slot ? 1 : 2)) : compare_with_constant(op, left, right);
    }
    if (op == Op::less_equal) {
      set_exit(Exit::less, right.number, left.number);
    } else {
      const Exit symmetric = op == Op::both ? Exit::overlap : Exit::equal;
      set_exit(op == Op::less ? Exit::less : symmetric, left.number, right.number);
    }
    return fork_after(1, 2, op == Op::less_equal);
  }

  bool compare_with_constant(Op op, Value left, Value right) {
    const std::int32_t slot = (left.is_slot ? left : right).number;
    std::int32_t low = (left.is_slot ? right : left).number;
    std::int32_t high = low;
    // With `<` the range is that of the opposite answer, so that it is never empty.
    if (op != Op::equal && left.is_slot == (op == Op::less_equal)) {
      low = std::numeric_limits<std::int32_t>::min();
    } else if (op != Op::equal) {
      high = std::numeric_limits<std::int32_t>::max();
    }
    set_exit(Exit::within, slot, low, wrapping_sum(high, -std::int64_t{low}));
    return fork_after(1, 2, op == Op::less);
  }

  bool add(std::int64_t amount) {
    const Value value = top();
    if (!value.is_slot) {
      const std::optional<std::int32_t> sum =
          setting_.is_rekarel() ? bounded_sum(value.number, amount) : wrapping_sum(value.number, amount);
      top().number = sum.value_or(0);
      return sum ? advance() : hand_over();
    }
    if (!std::in_range<std::int32_t>(amount)) {
      return hand_over();
    }
    const Effect effect = setting_.is_rekarel() ? Effect::add_bounded : Effect::add_wrapping;
    if (!claim(effect, size() - 1, value.number, static_cast<std::int32_t>(amount))) {
      return end_here();
    }
    top() = Value::slot(size() - 1);
    return advance();
  }

  bool branch(Instruction instruction) {
    if (top().is_slot) {
      return fork_on_truth(size() - 1);
    }
    const bool is_zero = top().number == 0;
    shape_.stack.pop_back();
    if (instruction.op == Op::require) {
      return is_zero ? hand_over() : advance();
    }
    return jump(is_zero ? instruction.a : shape_.next + 1);
  }

  // The world. An action's effect has its own guard, which stands in for the test and the `EZ` before it.

  bool act(Op action, std::size_t instructions) {
    const Direction direction = shape_.direction;
    if (action == Op::move) {
      return claim(Effect::move, bit_of(direction), static_cast<std::int32_t>(direction), setting_.offset(direction))
                 ? charge(Action::move, instructions)
                 : end_here();
    }
    const auto full = static_cast<std::int32_t>(setting_.full());
    return claim(action == Op::pick ? Effect::pick : Effect::drop, 0, 0, full)
               ? charge(action == Op::pick ? Action::pick : Action::drop, instructions)
               : end_here();
  }

  bool walls() {
    if (comes_next({Op::orientation, Op::mask, Op::both, Op::negate, Op::require, Op::move})) {
      return act(Op::move, 7);
    }
    Direction side = shape_.direction;
    std::size_t mask_at = 2;
    if (comes_next({Op::rotate_left}, 2) || comes_next({Op::rotate_right}, 2)) {
      side = comes_next({Op::rotate_left}, 2) ? turned_left(side) : turned_right(side);
      ++mask_at;
    }
    if (!comes_next({Op::orientation}) || !comes_next({Op::mask, Op::both}, mask_at)) {
      return hand_over();
    }
    set_exit(Exit::wall, bit_of(side));
    return fork_after(mask_at + 2, 0);
  }

  bool beepers(Exit test, Op action) {
    if (comes_next({Op::require, action})) {
      return act(action, 3);
    }
    const bool is_compared_with_zero = comes_next({Op::load, Op::equal}) && code_[shape_.next + 1].a == 0;
    if (!is_compared_with_zero && !comes_next({Op::negate})) {
      return read_state();
    }
    set_exit(test, 0);
    return fork_after(1, 0);
  }

  bool read_state() {
    const auto op = static_cast<std::int32_t>(code_[shape_.next].op);
    return claim(Effect::read, size(), op, infinity_in(program_.program().dialect)) ? push(Value::slot(size()))
                                                                                    : end_here();
  }

  // Calls.

  bool should_inline(const VerifiedProgram::Function& callee) const {
    if (!may_copy_ || shape_.is_near_limit || size() + 1 + callee.max_depth > kMostSlots) {
      return false;
    }
    int open_copies = 0;
    const auto count = [&](const VerifiedProgram::Function& open) { open_copies += &open == &callee ? 1 : 0; };
    count(for_each_inlined(program_, shape_, count));
    return open_copies < kMostOpenCopies;
  }

  bool call(std::int32_t entry) {
    const VerifiedProgram::Function& callee = program_.function_at(entry);
    if (setting_.is_rekarel() && static_cast<std::uint64_t>(callee.arity) > setting_.most_arguments) {
      return hand_over();
    }
    const std::int32_t arguments_end = size() - (setting_.is_rekarel() ? 1 : 0);  // This leaves out ReKarel's count.
    if (should_inline(callee)) {
      shape_.stack.resize(arguments_end);
      shape_.stack.push_back(Value::constant(static_cast<std::int32_t>(shape_.next)));
      return jump(entry);
    }
    for (std::int32_t position = arguments_end - callee.arity; position < arguments_end; ++position) {
      if (callee.reads_arguments && shape_.stack[position] != Value::slot(position)) {
        return store(position);
      }
    }
    const CallUsage around = inlined_usage(program_, shape_);
    for (const bool is_near_limit : {false, true}) {
      node_.next.at(is_near_limit ? 1 : 0) =
          graph_.node_for({static_cast<std::size_t>(entry), shape_.direction, is_near_limit});
    }
    shape_.stack.resize(arguments_end);
    node_.first = graph_.add_site({.frame_size = arguments_end + 1,
                                   .result_slot = -1 - callee.arity,
                                   .usage = {around.depth + 1, around.memory + memory_of_call(callee.arity)},
                                   .shape = shape_});
    node_.cost += Fuel::kStep;
    node_.exit = Exit::call;
    return false;
  }

  bool leave(Value result) {
    if (program_.is_in_main(shape_.next)) {
      return hand_over();
    }
    const std::int32_t base = base_of(program_, shape_);
    const std::int32_t target = base - 1 - program_.function_at(shape_.next).arity;
    if (base == 0) {
      set_exit(result.is_slot ? Exit::return_slot : Exit::return_constant, result.number, target,
               static_cast<std::int32_t>(shape_.direction));
      return false;
    }
    if (result.is_slot && result.number > target) {
      if (!claim_store(target, result)) {
        return end_here();
      }
      result = Value::slot(target);
    }
    const std::size_t call = shape_.stack[base - 1].number;
    shape_.stack.resize(target);
    resume(code_, shape_, call, result);
    return true;
  }

  Graph& graph_;
  const Setting& setting_;
  const VerifiedProgram& program_;
  const std::vector<Instruction>& code_;
  Draft shape_;
  bool may_copy_;
  Node node_;
};

}  // namespace

bool is_in_standard_form(const VerifiedProgram& program) {
  const std::vector<Instruction>& code = program.program().code;
  if (code.empty() || (code.back().op != Op::halt && code.back().op != Op::leave) ||
      program.is_jump_target(code.size())) {
    return false;
  }
  if (program.program().dialect == Dialect::classic) {
    return true;
  }
  Op previous = Op::halt;  // It ignores `LINE`s.
  bool is_joined = false;  // Whether a jump lands after it.
  std::size_t index = 0;
  for (const Instruction& instruction : code) {
    is_joined = program.is_jump_target(index++) || is_joined;
    if (instruction.op == Op::line) {
      continue;
    }
    const bool is_leave = instruction.op == Op::leave;
    const bool is_load = instruction.op == Op::load_result;
    if (is_leave != (previous == Op::store_result) || (is_load && previous != Op::call) ||
        ((is_leave || is_load) && is_joined)) {
      return false;
    }
    previous = instruction.op;
    is_joined = false;
  }
  return true;
}

Node read_segment(Graph& graph, const Shape& shape, bool may_copy, Extent extent) {
  return SegmentReader(graph, shape, may_copy).read(extent);
}

Node* node_after(Graph& graph, const Site& site, Direction direction) {
  const VerifiedProgram& program = *graph.setting().program;
  const std::vector<Instruction>& code = program.program().code;
  Draft shape(site.shape);
  shape.direction = direction;
  shape.stack.resize(size_of(shape) - program.function_at(code[shape.next].a).arity);
  resume(code, shape, shape.next, Value::slot(size_of(shape)));
  return graph.node_for(shape);
}

CallUsage inlined_usage(const VerifiedProgram& program, const Shape& shape) {
  CallUsage usage;
  for_each_inlined(program, shape, [&](const VerifiedProgram::Function& function) {
    ++usage.depth;
    usage.memory += memory_of_call(function.arity);
  });
  return usage;
}

}  // namespace jugada::karel::vm
