#include "fused.hpp"

#include <algorithm>
#include <optional>

#include "graph.hpp"
#include "segment.hpp"

namespace jugada::karel {
namespace {

/// A call checks that the stack has this much room past the caller's base: for its frame, and for the callee's.
constexpr std::ptrdiff_t kStackSlack = 2 * kMostSlots + 8;
constexpr std::uint64_t kUnitsPerNodeBuilt = 200;

/// All that the nodes read and write. The hot loop works on a local copy, which the compiler keeps in registers.
struct Registers {
  Node* node = nullptr;
  std::uint64_t fuel = 0;
  Square* square = nullptr;
  Beepers bag = 0;
  std::int32_t* frame = nullptr;       // The base of the last call that was not inlined.
  std::int32_t* last_frame = nullptr;  // The highest base from which a call fits in the stack.
  std::int64_t depth_left = 0;
  std::int64_t memory_left = 0;
  const Site* sites = nullptr;
  Board* board = nullptr;
};

[[gnu::cold, gnu::noinline]] Square* cross_tile_edge(Board& board, Square* from, std::int32_t direction) {
  return board.step(from, static_cast<Direction>(direction));
}

[[gnu::noinline]] std::int32_t coordinate(const Board& board, const Square* square, Op op) {
  const Cell cell = board.cell_of(square);
  return op == Op::row ? cell.y : cell.x;
}

/// Moves a beeper, unless the giver has none or the receiver is full.
[[gnu::always_inline]] inline bool transfer(Beepers& giver, Beepers& receiver, std::int32_t full) {
  if (giver == 0 || receiver == static_cast<Beepers>(full)) [[unlikely]] {
    return false;
  }
  if (giver != kInfinite) {
    --giver;
  }
  if (receiver != kInfinite) {
    ++receiver;
  }
  return true;
}

/// False, with nothing changed, if the effect would be an error.
template <Effect kEffect>
[[gnu::always_inline]] inline bool apply_effect(const Node& node, Registers& r) {
  if constexpr (kEffect == Effect::move) {
    if ((r.square->barriers & node.target) == 0) [[likely]] {
      r.square += node.amount;
    } else if ((r.square->walls & node.target) == 0) {
      r.square = cross_tile_edge(*r.board, r.square, node.source);
    } else {
      return false;
    }
  } else if constexpr (kEffect == Effect::pick) {
    return transfer(r.square->pile, r.bag, node.amount);
  } else if constexpr (kEffect == Effect::drop) {
    return transfer(r.bag, r.square->pile, node.amount);
  } else if constexpr (kEffect == Effect::set) {
    r.frame[node.target] = node.amount;
  } else if constexpr (kEffect == Effect::add_wrapping) {
    r.frame[node.target] = wrapping_sum(r.frame[node.source], node.amount);
  } else if constexpr (kEffect == Effect::add_bounded) {
    const std::optional<std::int32_t> sum = bounded_sum(r.frame[node.source], node.amount);
    if (!sum) [[unlikely]] {
      return false;
    }
    r.frame[node.target] = *sum;
  } else if constexpr (kEffect == Effect::read) {
    const auto op = static_cast<Op>(node.source);
    const Beepers count = op == Op::pile ? r.square->pile : r.bag;
    r.frame[node.target] =
        op == Op::pile || op == Op::bag ? as_integer(count, node.amount) : coordinate(*r.board, r.square, op);
  }
  return true;
}

constexpr bool is_return(Exit exit) { return exit == Exit::return_constant || exit == Exit::return_slot; }

/// Whether the exit can be taken. No effect changes the answer, so it is asked first.
template <Exit kExit>
[[gnu::always_inline]] inline bool is_open(const Node& node, const Registers& r) {
  if constexpr (kExit == Exit::call) {
    const Load load = r.sites[node.first].load;
    return r.depth_left >= load.depth && r.memory_left >= load.memory && r.frame <= r.last_frame;
  } else if constexpr (is_return(kExit)) {
    return r.sites[r.frame[-1]].resume[node.third] != nullptr;
  } else {
    return true;
  }
}

template <Exit kExit>
[[gnu::always_inline]] inline bool answer(const Node& node, const Registers& r) {
  if constexpr (kExit == Exit::wall) {
    return (r.square->walls & node.first) != 0;
  } else if constexpr (kExit == Exit::pile) {
    return r.square->pile != 0;
  } else if constexpr (kExit == Exit::bag) {
    return r.bag != 0;
  } else if constexpr (kExit == Exit::within) {
    return static_cast<std::uint32_t>(r.frame[node.first]) - static_cast<std::uint32_t>(node.second) <=
           static_cast<std::uint32_t>(node.third);
  } else if constexpr (kExit == Exit::equal) {
    return r.frame[node.first] == r.frame[node.second];
  } else if constexpr (kExit == Exit::less) {
    return r.frame[node.first] < r.frame[node.second];
  } else if constexpr (kExit == Exit::overlap) {
    return (r.frame[node.first] & r.frame[node.second]) != 0;
  } else if constexpr (kExit == Exit::call) {
    return r.depth_left < kMostSlots || r.memory_left < kMostSlots;
  } else {
    return false;
  }
}

template <Exit kExit>
[[gnu::always_inline]] inline Node* take_exit(const Node& node, Registers& r) {
  if constexpr (is_return(kExit)) {
    const Site& site = r.sites[r.frame[-1]];
    Node* const next = site.resume[node.third];
    r.frame[node.second] = kExit == Exit::return_slot ? r.frame[node.first] : node.first;
    r.frame -= site.frame_size;
    r.depth_left += site.load.depth;
    r.memory_left += site.load.memory;
    return next;
  }
  if constexpr (kExit == Exit::call) {
    const Site& site = r.sites[node.first];
    r.frame += site.frame_size;
    r.depth_left -= site.load.depth;
    r.memory_left -= site.load.memory;
    r.frame[-1] = node.first;
  }
  if (answer<kExit>(node, r)) {
    // Keeps this a branch. As a conditional move, the next node could not be fetched until the answer was known.
    asm volatile("");
    return node.next[1];
  }
  return node.next[0];
}

/// Runs one node, or returns false with nothing changed.
template <Effect kEffect, Exit kExit>
[[gnu::always_inline]] inline bool run_node(Registers& r) {
  const Node& node = *r.node;
  const std::uint64_t fuel = r.fuel - node.cost;
  if ((fuel & Fuel::kOverdrawn) != 0 || !is_open<kExit>(node, r) || !apply_effect<kEffect>(node, r)) [[unlikely]] {
    return false;
  }
  r.fuel = fuel;
  r.node = take_exit<kExit>(node, r);
  return true;
}

/// The hot loop. It returns at the first node that cannot run. Each kind of node ends in a jump of its own to the next,
/// which a processor predicts better than the one jump of a `switch`.
[[gnu::noinline]] void run_nodes(Registers& registers) {
#define JUGADA_ADDRESS(exit, effect) &&effect##_then_##exit,
#define JUGADA_ADDRESSES(effect, extra) JUGADA_EXITS(JUGADA_ADDRESS, effect)
#define JUGADA_HANDLER(exit, effect)                                                  \
  effect##_then_##exit : if (!run_node<Effect::effect, Exit::exit>(r)) { goto stop; } \
  goto* kByOpcode[r.node->opcode];
#define JUGADA_HANDLERS(effect, extra) JUGADA_EXITS(JUGADA_HANDLER, effect)

  static const std::array<void*, kHandOver + 1> kByOpcode = {JUGADA_EFFECTS(JUGADA_ADDRESSES, ) && stop, &&stop};
  Registers r = registers;
  goto* kByOpcode[r.node->opcode];
  JUGADA_EFFECTS(JUGADA_HANDLERS, )
stop:
  registers = r;

#undef JUGADA_HANDLERS
#undef JUGADA_HANDLER
#undef JUGADA_ADDRESSES
#undef JUGADA_ADDRESS
}

/// Everything around the hot loop: it clears what stopped a node, or else hands the machine over.
class Driver {
 public:
  explicit Driver(Machine& machine) : m_(machine), graph_(machine) {
    constexpr std::uint64_t kPlenty = std::uint64_t{1} << 62;
    const std::uint64_t depth = std::min(std::max<std::uint64_t>(m_.limits.depth, 1) - 1, kMostCallDepth);
    r_ = {.square = m_.square,
          .bag = m_.bag,
          .depth_left = static_cast<std::int64_t>(depth),
          .memory_left = static_cast<std::int64_t>(m_.is_rekarel ? std::min(m_.limits.memory, kPlenty) : kPlenty),
          .board = &m_.board};
    start_ = r_;
    make_room(0);
    r_.node = graph_.node_for({.direction = m_.direction, .is_near_limit = answer<Exit::call>({}, r_)});
  }

  void run() {
    do {
      run_nodes(r_);
    } while (clear_the_way());
    hand_over();
  }

 private:
  bool lacks_fuel() const { return ((r_.fuel - r_.node->cost) & Fuel::kOverdrawn) != 0; }

  bool clear_the_way() {
    Node& node = *r_.node;
    if (node.opcode == kHandOver) {
      return false;
    }
    if (node.opcode == kUnbuilt) {
      m_.budget.spend(kUnitsPerNodeBuilt);
      graph_.build(node);
      r_.sites = graph_.sites();
      return true;
    }
    if (lacks_fuel()) {
      refuel();
      return !lacks_fuel();
    }
    if (node.exit == Exit::call && r_.frame > r_.last_frame) {
      make_room(r_.frame - m_.stack.data());
      return true;
    }
    if (is_return(node.exit) && !is_open<Exit::return_slot>(node, r_)) {
      graph_.link_return(r_.frame[-1], static_cast<Direction>(node.third));
      return true;
    }
    return false;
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
    m_.budget.spend(Fuel::steps(burnt));
  }

  /// The fuel stops short of the step that reaches the limit, and of the action that passes a cap.
  void refuel() {
    settle();
    granted_ = std::min(m_.limits.steps - m_.steps - 1, Fuel::kMostSteps) * Fuel::kStep;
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
    const Load inlined = inlined_load(m_.program, shape);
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
  Graph graph_;
  Registers r_;
  Registers start_;
  std::uint64_t granted_ = 0;  // The fuel when the counts were last settled.
};

}  // namespace

void run_fused(Machine& machine) {
  if (machine.limits.steps > 0 && is_in_standard_form(machine.program)) {
    Driver(machine).run();
  }
}

}  // namespace jugada::karel
