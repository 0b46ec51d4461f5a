#include "driver.hpp"

#include <algorithm>

#include "fused.hpp"
#include "segment.hpp"

namespace jugada::karel::vm {
namespace {

/// A call checks that the stack has this much room past the caller's base: for its frame, and for the callee's.
constexpr std::ptrdiff_t kStackSlack = 2 * kMostSlots + 8;
constexpr std::uint64_t kUnitsPerNodeBuilt = 200;
constexpr std::uint64_t kPlenty = std::uint64_t{1} << 62;

// These say, in interpreted steps, what it costs to compile at all, to compile one node, and to leave the code and come
// back. Code is compiled when interpreting has cost as much, so a short run never pays for it.
constexpr std::uint64_t kCostOfCompiling = 50'000;
constexpr std::uint64_t kCostOfNode = 200;
constexpr std::uint64_t kCostOfLeaving = 50;
/// Native code stops this often, so that the budget is asked.
constexpr std::uint64_t kMostNativeSteps = 1 << 24;

/// Does everything around the hot loops: it clears what stopped a node, or else hands the machine over.
class Driver {
 public:
  Driver(Machine& machine, Translation& translation, Tier tier)
      : m_(machine), t_(translation), graph_(translation.graph), tier_(tier) {
    const std::uint64_t depth = std::min(std::max<std::uint64_t>(m_.limits.depth, 1) - 1, kMostCallDepth);
    r_ = {.square = m_.square,
          .bag = m_.bag,
          .depth_left = static_cast<std::int64_t>(depth),
          .memory_left = static_cast<std::int64_t>(m_.is_rekarel ? std::min(m_.limits.memory, kPlenty) : kPlenty),
          .sites = graph_.sites().data(),
          .board = &m_.board};
    start_ = r_;
    make_room(0);
    r_.node = graph_.node_for({.direction = m_.direction, .is_near_limit = r_.is_near_limit()});
  }

  void run() {
    while (go_on() || clear_the_way()) {
    }
    hand_over();
  }

 private:
  /// Returns false if it stops at a node that cannot run.
  bool go_on() {
    if (r_.node->opcode == kEnterNative) {
      run_native();
    }
    const std::pair before(r_.node, r_.fuel);
    const std::int32_t* const frame = r_.frame;
    run_nodes(r_);
    return r_.node->opcode == kEnterNative && (before != std::pair(r_.node, r_.fuel) || frame != r_.frame);
  }

  bool lacks_fuel() const { return ((r_.fuel - r_.node->cost) & Fuel::kOverdrawn) != 0; }

  bool clear_the_way() {
    Node& node = *r_.node;
    if (node.opcode == kHandOver) {
      return false;
    }
    if (node.opcode == kUnbuilt) {
      m_.budget.spend(kUnitsPerNodeBuilt);
      graph_.build(node);
      r_.sites = graph_.sites().data();
      return true;
    }
    if (lacks_fuel()) {
      settle();
      if (steps_until_hot() == 0) {
        compile();
      }
      refuel();
      return !lacks_fuel();
    }
    if (node.exit == Exit::call && r_.frame > r_.last_frame) {
      make_room(r_.frame - m_.stack.data());
      return true;
    }
    if (is_return(node.exit) && r_.sites[r_.frame[-1]].resume.at(node.third) == nullptr) {
      graph_.link_return(r_.frame[-1], static_cast<Direction>(node.third));
      return true;
    }
    return false;
  }

  std::uint64_t steps_until_hot() const {
    if (tier_ == Tier::fused || t_.version_compiled == graph_.version()) {
      return kPlenty;
    }
    const std::uint64_t nodes = graph_.built().size();
    const std::uint64_t cost = tier_ == Tier::native ? nodes : kCostOfCompiling + kCostOfNode * nodes;
    return cost - std::min(cost, t_.interpreted_steps);
  }

  void compile() {
    for (Node* node : graph_.built()) {
      node->opcode = opcode_of(node->effect, node->exit);
    }
    t_.native = NativeCode::compile(graph_);
    r_.sites = graph_.sites().data();
    t_.version_compiled = graph_.version();
    t_.interpreted_steps = 0;
    m_.budget.spend(kCostOfNode * graph_.built().size());
  }

  void run_native() {
    settle();
    Allowance granted{static_cast<std::int64_t>(std::min(m_.limits.steps - m_.steps - 1, kMostNativeSteps))};
    for (const Action action : kActions) {
      granted.actions[action] =
          static_cast<std::int64_t>(std::min(m_.limits.caps[action] - m_.actions[action], kPlenty));
    }
    Allowance left = granted;
    if (const std::optional<Return> open = t_.native->run(r_, left)) {
      const std::size_t site = r_.frame[-1];
      r_.node = graph_.link_return(site, open->direction);
      r_.frame[r_.sites[site].result_slot] = open->result;
      r_.leave(r_.sites[site]);
    }
    for (const Action action : kActions) {
      m_.actions[action] += granted.actions[action] - left.actions[action];
    }
    m_.steps += granted.steps - left.steps;
    m_.native_steps += granted.steps - left.steps;
    m_.budget.spend(granted.steps - left.steps);
    t_.interpreted_steps += kCostOfLeaving;
    if (steps_until_hot() == 0) {
      compile();
    }
    refuel();
  }

  void make_room(std::ptrdiff_t base) {
    m_.stack.reserve(base + kStackSlack);
    r_.frame = m_.stack.data() + base;
    r_.last_frame = m_.stack.data() + m_.stack.capacity() - kStackSlack;
  }

  /// Moves the fuel that was burnt into the machine's counts.
  void settle() {
    const std::uint64_t burnt = granted_ - r_.fuel;
    granted_ = r_.fuel;
    for (const Action action : kActions) {
      m_.actions[action] += Fuel::count(burnt, action);
    }
    m_.steps += Fuel::steps(burnt);
    t_.interpreted_steps += Fuel::steps(burnt);
    m_.budget.spend(Fuel::steps(burnt));
  }

  /// The fuel stops short of the step that reaches the limit, and of the action that passes a cap.
  void refuel() {
    settle();
    const std::uint64_t until_hot = std::max(steps_until_hot(), Fuel::steps(r_.node->cost));
    granted_ = std::min({m_.limits.steps - m_.steps - 1, Fuel::kMostSteps, until_hot}) * Fuel::kStep;
    for (const Action action : kActions) {
      granted_ += std::min(m_.limits.caps[action] - m_.actions[action], Fuel::kMostActions) * Fuel::unit(action);
    }
    r_.fuel = granted_;
  }

  static void write_out(const Shape& shape, std::int32_t* frame) {
    std::int32_t* slot = frame;
    for (const Value value : shape.stack) {
      *slot++ = value.is_slot ? frame[value.number] : value.number;
    }
  }

  /// The stack is laid out as the machine's already. What it lacks is the values that only the shapes knew.
  void hand_over() {
    settle();
    const Shape& shape = *r_.node->shape;
    const CallUsage inlined = inlined_usage(m_.program, shape);
    m_.square = r_.square;
    m_.direction = shape.direction;
    m_.bag = r_.bag;
    m_.next = shape.next;
    m_.top = r_.frame - m_.stack.data() + shape.stack.size();
    m_.base = m_.top - m_.program.depth_at(shape.next);
    m_.depth = start_.depth_left - r_.depth_left + inlined.depth;
    m_.memory = start_.memory_left - r_.memory_left + inlined.memory;

    write_out(shape, r_.frame);
    for (std::int32_t* frame = r_.frame; frame != m_.stack.data();) {
      const Site& site = r_.sites[frame[-1]];
      frame[-1] = static_cast<std::int32_t>(site.shape.next);
      frame -= site.frame_size;
      write_out(site.shape, frame);
    }
  }

  Machine& m_;
  Translation& t_;
  Graph& graph_;
  Tier tier_;
  Registers r_;
  Registers start_;
  std::uint64_t granted_ = 0;  // This was the fuel when the counts were last settled.
};

}  // namespace

Setting setting_of(const Machine& machine) {
  Setting setting{.program = &machine.program,
                  .row_offset = static_cast<std::int32_t>(machine.board.offset(Direction::north)),
                  .most_arguments = machine.limits.arguments,
                  .is_one_tile = machine.board.is_one_tile(),
                  .is_bag_infinite = machine.bag == kInfinite,
                  .has_infinite_pile = machine.board.has_infinite_pile()};
  for (const Action action : kActions) {
    setting.is_capped[action] = machine.limits.caps[action] < machine.limits.steps;
  }
  return setting;
}

void run_fast(Machine& machine, Translation& translation, Tier tier) {
  if (machine.limits.steps > 0) {
    Driver(machine, translation, tier).run();
  }
}

}  // namespace jugada::karel::vm
