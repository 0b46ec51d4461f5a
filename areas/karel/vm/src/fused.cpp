#include "fused.hpp"

#include <optional>

#include "machine.hpp"

namespace jugada::karel::vm {
namespace {

[[gnu::cold, gnu::noinline]] Square* cross_tile_edge(TiledWorld& board, Square* from, std::int32_t direction) {
  return board.step(from, static_cast<Direction>(direction));
}

[[gnu::noinline]] std::int32_t coordinate(const TiledWorld& board, const Square* square, Op op) {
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

/// Returns false, with nothing changed, if the effect would be an error.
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

/// Whether the exit can be taken. No effect changes the answer, so it is asked first.
template <Exit kExit>
[[gnu::always_inline]] inline bool is_open(const Node& node, const Registers& r) {
  if constexpr (kExit == Exit::call) {
    const CallUsage usage = r.sites[node.first].usage;
    return r.depth_left >= usage.depth && r.memory_left >= usage.memory && r.frame <= r.last_frame;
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
    return r.is_near_limit();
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
    r.leave(site);
    return next;
  }
  if constexpr (kExit == Exit::call) {
    const Site& site = r.sites[node.first];
    r.frame += site.frame_size;
    r.depth_left -= site.usage.depth;
    r.memory_left -= site.usage.memory;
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

}  // namespace

// Each kind of node ends in a jump of its own to the next, which a processor predicts better than the one jump of a
// `switch`.
void run_nodes(Registers& registers) {
#define JUGADA_ADDRESS(exit, effect) &&effect##_then_##exit,
#define JUGADA_ADDRESSES(effect, extra) JUGADA_EXITS(JUGADA_ADDRESS, effect)
#define JUGADA_HANDLER(exit, effect)                                                  \
  effect##_then_##exit : if (!run_node<Effect::effect, Exit::exit>(r)) { goto stop; } \
  goto* kByOpcode[r.node->opcode];
#define JUGADA_HANDLERS(effect, extra) JUGADA_EXITS(JUGADA_HANDLER, effect)

  static const std::array<void*, kEnterNative + 1> kByOpcode = {JUGADA_EFFECTS(JUGADA_ADDRESSES, ) && stop, &&stop,
                                                                &&stop};
  Registers r = registers;
  goto* kByOpcode[r.node->can_run() ? opcode_of(r.node->effect, r.node->exit) : r.node->opcode];
  JUGADA_EFFECTS(JUGADA_HANDLERS, )
stop:
  registers = r;

#undef JUGADA_HANDLERS
#undef JUGADA_HANDLER
#undef JUGADA_ADDRESSES
#undef JUGADA_ADDRESS
}

}  // namespace jugada::karel::vm
