#pragma once

/// The nodes of the fused tier's graph.
///
/// A node stands for a *segment* of bytecode: any number of instructions whose outcome is known beforehand, at most one
/// that changes the world or the stack (its *effect*), and then at most one choice (its *exit*). What is known
/// beforehand is a `Shape`: Karel's direction, the calls that were inlined, and the stack's constants. So turns, tests
/// of the direction, logic, short repeats and most calls cost nothing at run time but a share of one subtraction.
///
/// A node runs whole or not at all. If it would reach a limit or an error it does nothing, and the plain interpreter
/// takes over from the node's shape. That is why both tiers stop on exactly the same step.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "jugada/karel_world/world.hpp"

namespace jugada::karel::vm {

/// Packs five counters in one word, so that a node charges for all its steps and actions with one subtraction and one
/// test. The top bit of a field is clear until the field is overdrawn.
struct Fuel {
  static constexpr int kActionBits = 12;
  static constexpr int kStepsShift = 4 * kActionBits;
  static constexpr std::uint64_t kMostActions = (1U << (kActionBits - 1)) - 1;
  static constexpr std::uint64_t kMostSteps = (1U << (63 - kStepsShift)) - 1;
  static constexpr std::uint64_t kStep = std::uint64_t{1} << kStepsShift;
  static constexpr std::uint64_t kOverdrawn = 0x8000'800'800'800'800;

  static constexpr std::uint64_t unit(Action action) {
    return std::uint64_t{1} << (kActionBits * static_cast<int>(action));
  }
  static constexpr std::uint64_t count(std::uint64_t fuel, Action action) { return fuel / unit(action) & kMostActions; }
  static constexpr std::uint64_t steps(std::uint64_t fuel) { return fuel >> kStepsShift; }
};

/// A value on the stack is a constant, or whatever a slot of the frame holds.
/// Slots count from the base of the last call that was not inlined, so its arguments have negative ones. A value refers
/// only to its own slot or to a lower one that holds its own value, so writing the top slot never disturbs another.
struct Value {
  bool is_slot = false;
  std::int32_t number = 0;

  static Value constant(std::int32_t value) { return {false, value}; }
  static Value slot(std::int32_t index) { return {true, index}; }
  friend bool operator==(const Value&, const Value&) = default;
};

/// A shape holds at most this many values. Inlined calls therefore add at most this to the depth and to the stack
/// memory.
inline constexpr std::int32_t kMostSlots = 64;

struct Shape {
  std::size_t next = 0;  // This instruction runs next.
  Direction direction = Direction::north;
  bool is_near_limit = false;    // The run is within `kMostSlots` of the depth or memory limit, so no call is inlined.
  std::span<const Value> stack;  // It is laid out as in `Machine`, the frames of inlined calls included.
  std::uint32_t number = 0;      // It numbers the shape's node in the graph, from 0.
};

// `X` is applied to each name, with `extra` passed along. Operands are those of `Node`.
#define JUGADA_EFFECTS(X, extra)                                                    \
  X(none, extra)                                                                    \
  X(move, extra)         /* towards `source`, whose bit is `target`, by `amount` */ \
  X(pick, extra)         /* `amount` is the count at which the receiver is full */  \
  X(drop, extra)         /* likewise */                                             \
  X(set, extra)          /* target = amount */                                      \
  X(add_wrapping, extra) /* target = source + amount; with 0, a copy */             \
  X(add_bounded, extra)  /* target = source + amount, by ReKarel's rules */         \
  X(read, extra)         /* target = what the `Op` in `source` pushes; `amount` is infinity */

#define JUGADA_EXITS(X, extra)                                                                 \
  X(always, extra)                                                                             \
  X(wall, extra)            /* is there a wall on the side whose bit is `first`? */            \
  X(pile, extra)            /* are there beepers on the cell? */                               \
  X(bag, extra)             /* are there beepers in the bag? */                                \
  X(within, extra)          /* is slot `first` in the `third` + 1 numbers from `second` up? */ \
  X(equal, extra)           /* of the slots `first` and `second` */                            \
  X(less, extra)            /* likewise */                                                     \
  X(overlap, extra)         /* do they share a bit? */                                         \
  X(call, extra)            /* from the site `first`; the choice is "is it near the limit?" */ \
  X(return_constant, extra) /* `first` goes to the slot `second`, and Karel faces `third` */   \
  X(return_slot, extra)     /* likewise, with the value of the slot `first` */

#define JUGADA_ENUMERATOR(name, extra) name,
enum class Effect : std::uint8_t { JUGADA_EFFECTS(JUGADA_ENUMERATOR, ) };
enum class Exit : std::uint8_t { JUGADA_EXITS(JUGADA_ENUMERATOR, ) };
#undef JUGADA_ENUMERATOR

constexpr bool is_return(Exit exit) { return exit == Exit::return_constant || exit == Exit::return_slot; }

constexpr std::uint8_t opcode_of(Effect effect, Exit exit) {
  return static_cast<std::uint8_t>(static_cast<int>(effect) * (static_cast<int>(Exit::return_slot) + 1) +
                                   static_cast<int>(exit));
}
/// The node has only its shape so far.
inline constexpr std::uint8_t kUnbuilt = opcode_of(Effect::read, Exit::return_slot) + 1;
/// The run ends in this segment, or does something that only the plain interpreter knows.
inline constexpr std::uint8_t kHandOver = kUnbuilt + 1;
/// Native code starts at this node. It can still run in the fused tier.
inline constexpr std::uint8_t kEnterNative = kHandOver + 1;

struct Node {
  std::uint64_t cost = 0;       // It is packed as `Fuel` is.
  std::array<Node*, 2> next{};  // The first follows "no", and the second "yes".
  const Shape* shape = nullptr;
  std::int32_t target = 0;  // These are the effect's operands.
  std::int32_t source = 0;
  std::int32_t amount = 0;
  std::int32_t first = 0;  // These are the exit's operands.
  std::int32_t second = 0;
  std::int32_t third = 0;
  std::uint8_t opcode = kUnbuilt;
  Effect effect = Effect::none;
  Exit exit = Exit::always;
  std::uint32_t entry = 0;  // With `kEnterNative`, this is the offset of its code.

  bool can_run() const { return opcode != kUnbuilt && opcode != kHandOver; }
};
static_assert(sizeof(Node) <= 64);

/// Holds what some open calls count towards the limits.
struct CallUsage {
  std::int32_t depth = 0;
  std::int32_t memory = 0;
};

/// A site is a call that was not inlined. While it is open, its frame holds the site's index where `Machine` has the
/// `CALL`'s.
struct Site {
  std::array<Node*, 4> resume{};  // It is indexed by Karel's direction on return, and null until he first returns so.
  std::int32_t frame_size = 0;    // It is the distance from the caller's base to the callee's.
  std::int32_t result_slot = 0;   // It counts from the callee's base.
  CallUsage usage;                // It covers this call and the inlined ones around it.
  Shape shape;                    // This is the shape at the `CALL`, with the arguments on top.
};

}  // namespace jugada::karel::vm
