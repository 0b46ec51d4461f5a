#include "x64/assembly.hpp"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <functional>
#include <limits>
#include <tuple>

#include "machine.hpp"
#include "x64/leaps.hpp"
#include "x64/roles.hpp"
#include "x64/selections.hpp"

namespace jugada::karel::vm::x64 {
namespace {

// Karel's frames alone say where a call returns. The process's stack only caches the last few return addresses, which
// lets the processor predict them; when they fill its share, they are dropped.
constexpr Gpq kCacheBase = r15;
constexpr std::int32_t kCacheBytes = 8 * 1024;
constexpr std::array kSaved = {rbx, rbp, r12, r13, r14, r15};

/// A longer path ends at a new head. This bounds the compiler's recursion, and the steps between tests of the limit.
constexpr int kLongestPath = 64;

/// Describes a place in a tree: the sums since its head, and what the tests on the way have shown.
struct Path {
  Pending pending;
  std::int32_t open_sides = 0;
  bool has_pile = false;
  bool has_bag = false;
  int length = 0;
};

class Compiler {
 public:
  Compiler(Graph& graph, asmjit::CodeHolder& holder)
      : graph_(graph), setting_(graph.setting()), holder_(holder), a_(&holder) {}

  Assembly compile() && {
    find_heads();
    prologue();
    while (!waiting_.empty()) {
      Node* const node = waiting_.front();
      waiting_.pop_front();
      if (!holder_.isLabelBound(place_of(node).label)) {
        tree(node);
      }
    }
    for (; !cold_.empty(); cold_.pop_front()) {
      cold_.front()();
    }
    epilogue();
    for (Node* node : graph_.built()) {
      if (const Place& place = place_of(node); place.is_head) {
        result_.heads.emplace_back(node, holder_.labelOffset(place.label));
      }
    }
    const asmjit::CodeBuffer& buffer = holder_.textSection()->buffer();
    result_.code.assign(buffer.begin(), buffer.end());
    return std::move(result_);
  }

 private:
  struct Place {
    int order = 0;  // This is its position among the built nodes, from 1.
    int arrivals = 0;
    bool is_head = false;
    bool closes_cycle = false;  // A node that was built no sooner leads to it.
    const Selection* selection = nullptr;
    Label label;
    Label stop;  // This is a head's stop, with nothing pending.
  };

  Place& place_of(const Node* node) { return node == nullptr ? places_.back() : places_[node->shape->number]; }

  // Trees.

  void find_heads() {
    for (int order = 0; Node * node : graph_.built()) {
      place_of(node).order = ++order;
      for (Node* next : node->next) {
        place_of(next).arrivals += node->exit == Exit::call ? 2 : 1;
        place_of(next).closes_cycle |= place_of(next).order != 0;
      }
    }
    for (const Selection& selection : selections_) {
      place_of(selection.test).selection = &selection;
      ++place_of(selection.join).arrivals;
    }
    for (const Site& site : graph_.sites()) {
      for (Node* next : site.resume) {
        ++place_of(next).arrivals;
      }
      continuations_.push_back(a_.newLabel());
    }
    for (Node* node : graph_.built()) {
      if (place_of(node).arrivals != 1 || node->shape->next == 0) {
        make_head(node);
      }
    }
  }

  void make_head(Node* node) {
    place_of(node).is_head = true;
    place_of(node).label = a_.newLabel();
    waiting_.push_back(node);
  }

  bool is_head(Node* node) { return place_of(node).is_head; }

  void tree(Node* head) {
    a_.bind(place_of(head).label);
    if (place_of(head).closes_cycle) {
      const auto is_later = [&](const Node* node) { return place_of(node).order > place_of(head).order; };
      emit_leaps(a_, setting_, *head, is_later);
    }
    emit(head, {});
  }

  /// Returns where to jump to stop before a node.
  Label stop_before(Node* node, const Pending& pending) {
    const Label label = a_.newLabel();
    stop_labels_.push_back(label);
    result_.stops.push_back({node, pending});
    return label;
  }

  Label stop_at_head(Node* node) {
    Label& label = place_of(node).stop;
    return label = label.isValid() ? label : stop_before(node, {});
  }

  /// Brings the registers up to date. The sign flag then says whether the steps ran out.
  void flush(const Pending& pending) {
    if (pending.squares != 0) {
      a_.add(kSquare, pending.squares * static_cast<std::int32_t>(sizeof(Square)));
    }
    for (const Action action : kActions) {
      if (pending.actions[action] != 0) {
        a_.sub(kActionsLeft[action], pending.actions[action]);
      }
    }
    a_.sub(kStepsLeft, pending.steps);
    result_.longest_stretch = std::max<std::int64_t>(result_.longest_stretch, pending.steps);
  }

  void go_to(Node* node, const Path& path) {
    if (!node->can_run()) {
      a_.jmp(stop_before(node, path.pending));
      result_.longest_stretch = std::max<std::int64_t>(result_.longest_stretch, path.pending.steps);
      return;
    }
    if (!is_head(node) && path.length < kLongestPath) {
      emit(node, path);
      return;
    }
    if (!is_head(node)) {
      make_head(node);
    }
    flush(path.pending);
    a_.jns(place_of(node).label);
    a_.jmp(stop_at_head(node));
    waiting_.push_front(node);
  }

  // Nodes.

  void emit(Node* node, Path path) {
    ++path.length;
    result_.longest_stretch = std::max<std::int64_t>(result_.longest_stretch, path.pending.steps);
    Label stop;
    const auto refuse = [&] { return stop = stop.isValid() ? stop : stop_before(node, path.pending); };
    for (const Action action : kActions) {
      const auto count = static_cast<std::int32_t>(Fuel::count(node->cost, action));
      if (count > 0 && setting_.is_capped[action]) {
        a_.cmp(kActionsLeft[action], path.pending.actions[action] + count);
        a_.jl(refuse());
      }
    }
    if (node->exit == Exit::call) {
      call(node, path, refuse());
      return;
    }
    const Path after = perform(*node, path, refuse);
    if (is_return(node->exit)) {
      leave(*node, after);
    } else if (node->exit == Exit::always) {
      go_to(node->next[0], after);
    } else {
      choose(*node, after);
    }
  }

  static Mem pile(const Path& path) { return pile_at(path.pending.squares); }
  static Mem field(std::size_t offset) { return ptr(kState, static_cast<std::int32_t>(offset)); }

  /// Emits the node's effect and its cost. Every jump to `refuse()` comes before any change.
  template <typename Refuse>
  Path perform(const Node& node, Path path, Refuse refuse) {
    switch (node.effect) {
      case Effect::none: break;
      case Effect::move:
        if ((path.open_sides & node.target) == 0) {
          a_.test(square_part(path.pending.squares, offsetof(Square, barriers), 1), node.target);
          a_.jnz(refuse());
        }
        path.pending.squares += node.amount;
        path.open_sides = bit_of(opposite(static_cast<Direction>(node.source)));
        path.has_pile = false;
        break;
      case Effect::pick: pick(node.amount, path, refuse); break;
      case Effect::drop: drop(node.amount, path, refuse); break;
      case Effect::set: a_.mov(slot(node.target), node.amount); break;
      case Effect::add_wrapping: add_wrapping(node); break;
      case Effect::add_bounded: add_bounded(node, refuse()); break;
      case Effect::read: read(node, path); break;
    }
    path.pending.steps += static_cast<std::int32_t>(Fuel::steps(node.cost));
    for (const Action action : kActions) {
      path.pending.actions[action] += static_cast<std::int32_t>(Fuel::count(node.cost, action));
    }
    return path;
  }

  /// Comparing with infinity, which is all ones, sets the carry exactly when the pile may change.
  template <typename Refuse>
  void pick(std::int32_t full, Path& path, Refuse refuse) {
    a_.mov(eax, pile(path));
    if (!path.has_pile) {
      a_.test(eax, eax);
      a_.jz(refuse());
    }
    if (!setting_.is_bag_infinite) {
      a_.cmp(kBag, full);
      a_.je(refuse());
      a_.inc(kBag);
    }
    if (setting_.has_infinite_pile) {
      a_.cmp(eax, -1);
      a_.sbb(eax, 0);
    } else {
      a_.dec(eax);
    }
    a_.mov(pile(path), eax);
    path.has_pile = false;
    path.has_bag = true;
  }

  template <typename Refuse>
  void drop(std::int32_t full, Path& path, Refuse refuse) {
    a_.mov(eax, pile(path));
    a_.cmp(eax, full);
    a_.je(refuse());
    if (!setting_.is_bag_infinite) {
      if (!path.has_bag) {
        a_.test(kBag, kBag);
        a_.jz(refuse());
      }
      a_.dec(kBag);
    }
    if (setting_.has_infinite_pile) {
      a_.cmp(eax, -1);
      a_.adc(eax, 0);
    } else {
      a_.inc(eax);
    }
    a_.mov(pile(path), eax);
    path.has_pile = true;
    path.has_bag = false;
  }

  void add_wrapping(const Node& node) {
    a_.mov(eax, slot(node.source));
    if (node.amount != 0) {
      a_.add(eax, node.amount);
    }
    a_.mov(slot(node.target), eax);
  }

  void add_bounded(const Node& node, const Label& stop) {
    const Label done = a_.newLabel();
    a_.movsxd(rax, slot(node.source));
    a_.cmp(eax, kRekarelLargest);
    a_.jg(done);
    a_.add(rax, node.amount);
    a_.lea(rcx, ptr(rax, kRekarelLargest));
    a_.cmp(rcx, 2 * kRekarelLargest);
    a_.ja(stop);
    a_.bind(done);
    a_.mov(slot(node.target), eax);
  }

  void read(const Node& node, const Path& path) {
    const auto op = static_cast<Op>(node.source);
    if (op == Op::row || op == Op::column) {
      coordinate(op, path);
    } else {
      op == Op::pile ? a_.mov(eax, pile(path)) : a_.mov(eax, kBag);
      a_.mov(ecx, node.amount);
      a_.cmp(eax, -1);
      a_.cmove(eax, ecx);
    }
    a_.mov(slot(node.target), eax);
  }

  /// Puts the coordinate into eax. A tile has at most 2^16 squares, so multiplying by this reciprocal divides exactly.
  void coordinate(Op op, const Path& path) {
    static_assert(sizeof(Square) == 1 << 3);
    const std::int64_t width = setting_.row_offset;
    a_.lea(rcx, square_part(path.pending.squares, 0, 0));
    a_.sub(rcx, field(offsetof(State, tile)));
    a_.shr(rcx, 3);
    a_.mov(rax, ((std::int64_t{1} << 32) + width - 1) / width);
    a_.imul(rax, rcx);
    a_.shr(rax, 32);
    if (op == Op::column) {
      a_.imul(eax, eax, -width);
      a_.add(eax, ecx);
    }
    a_.add(eax, field(offsetof(State, origin) + (op == Op::row ? offsetof(Cell, y) : offsetof(Cell, x))));
  }

  // Choices.

  /// Sets the flags, and returns the condition that means "yes".
  CondCode ask(const Node& node, const Path& path) {
    switch (node.exit) {
      case Exit::wall:
        a_.test(square_part(path.pending.squares, offsetof(Square, walls), 1), node.first);
        return CondCode::kNZ;
      case Exit::pile: a_.cmp(pile(path), 0); return CondCode::kNE;
      case Exit::bag: a_.test(kBag, kBag); return CondCode::kNZ;
      case Exit::within: return ask_within(node);
      default: break;
    }
    a_.mov(eax, slot(node.first));
    node.exit == Exit::overlap ? a_.test(slot(node.second), eax) : a_.cmp(eax, slot(node.second));
    return node.exit == Exit::overlap ? CondCode::kNZ : node.exit == Exit::less ? CondCode::kL : CondCode::kE;
  }

  CondCode ask_within(const Node& node) {
    const std::int32_t high = wrapping_sum(node.second, node.third);
    const bool is_up_to = node.second == std::numeric_limits<std::int32_t>::min();
    // Comparisons with a constant give one number, all those up to one, or all those from one.
    a_.cmp(slot(node.first), is_up_to ? high : node.second);
    return is_up_to ? CondCode::kLE : node.third == 0 ? CondCode::kE : CondCode::kGE;
  }

  std::optional<bool> known_answer(const Node& node, const Path& path) const {
    if (node.exit == Exit::wall && (path.open_sides & node.first) != 0) {
      return false;
    }
    const bool has_bag = path.has_bag || setting_.is_bag_infinite;
    return (node.exit == Exit::pile && path.has_pile) || (node.exit == Exit::bag && has_bag) ? std::optional(true)
                                                                                             : std::nullopt;
  }

  Path knowing(const Node& node, Path path, bool answer) const {
    path.open_sides |= node.exit == Exit::wall && !answer && setting_.is_one_tile ? node.first : 0;
    path.has_pile = path.has_pile || (node.exit == Exit::pile && answer);
    path.has_bag = path.has_bag || (node.exit == Exit::bag && answer);
    return path;
  }

  /// The likely way goes straight on: the one that has been taken, that closes a loop, or that was taken first.
  bool is_yes_likely(const Node& node) {
    const auto rank = [&](Node* next) {
      const Place& place = place_of(next);
      return std::tuple(next->can_run(), place.is_head && holder_.isLabelBound(place.label), -place.order);
    };
    return rank(node.next[1]) > rank(node.next[0]);
  }

  void choose(const Node& node, const Path& path) {
    if (const std::optional<bool> answer = known_answer(node, path)) {
      go_to(node.next.at(*answer ? 1 : 0), path);
      return;
    }
    if (const Selection* const selection = place_of(&node).selection) {
      const Label unusual = a_.newLabel();
      const Label table = a_.newLabel();
      Path after = path;
      after.has_pile = after.has_bag = false;
      after.pending.steps += emit_selection(a_, setting_, *selection, pile(path), table, unusual);
      go_to(selection->join, after);
      emit_table(a_, *selection, table);
      a_.bind(unusual);
    }
    const CondCode yes = ask(node, path);
    const bool likely = is_yes_likely(node);
    const Label other = a_.newLabel();
    a_.j(likely ? negateCond(yes) : yes, other);
    go_to(node.next.at(likely ? 1 : 0), knowing(node, path, likely));
    a_.bind(other);
    go_to(node.next.at(likely ? 0 : 1), knowing(node, path, !likely));
  }

  // Calls.

  void require_room(CallUsage usage, std::int32_t spare, const Label& otherwise) {
    a_.cmp(kDepthLeft, usage.depth + spare);
    a_.jl(otherwise);
    if (setting_.is_rekarel()) {
      a_.cmp(kMemoryLeft, usage.memory + spare);
      a_.jl(otherwise);
    }
  }

  void call(Node* node, const Path& path, const Label& stop) {
    const CallUsage usage = graph_.sites()[node->first].usage;
    const Label near_limit = a_.newLabel();
    a_.cmp(kFrame, field(offsetof(State, last_frame)));
    a_.ja(stop);
    require_room(usage, kMostSlots, near_limit);
    enter(*node, node->next[0], perform(*node, path, [&] { return stop; }));
    cold_.emplace_back([=, this] {
      a_.bind(near_limit);
      require_room(usage, 0, stop);
      enter(*node, node->next[1], perform(*node, path, [&] { return stop; }));
      a_.jmp(continuations_[node->first]);
    });
    resume(node->first, path.length);
  }

  void enter(const Node& node, Node* callee, const Path& path) {
    const Site& site = graph_.sites()[node.first];
    a_.add(kFrame, site.frame_size * 4);
    a_.mov(slot(-1), node.first);
    a_.sub(kDepthLeft, site.usage.depth);
    a_.sub(kMemoryLeft, site.usage.memory);
    flush(path.pending);
    if (!callee->can_run()) {
      a_.jmp(stop_at_head(callee));
      return;
    }
    a_.js(stop_at_head(callee));
    const Label is_full = a_.newLabel();
    const Label has_room = a_.newLabel();
    a_.cmp(rsp, field(offsetof(State, cache_end)));
    a_.jbe(is_full);
    a_.bind(has_room);
    a_.call(place_of(callee).label);
    cold_.emplace_back([=, this] {
      a_.bind(is_full);
      a_.mov(rsp, kCacheBase);
      a_.jmp(has_room);
    });
  }

  /// A return comes here with Karel's direction in eax. Its result may take the place of the site's index.
  void resume(std::size_t index, int length) {
    const Site& site = graph_.sites()[index];
    a_.bind(continuations_[index]);
    for (std::size_t direction = 0; direction < site.resume.size(); ++direction) {
      if (Node* const next = site.resume[direction]) {
        const Label other = a_.newLabel();
        a_.cmp(eax, direction);
        a_.jne(other);
        if (setting_.is_rekarel()) {
          a_.mov(slot(site.result_slot), kResult);
        }
        a_.sub(kFrame, site.frame_size * 4);
        a_.add(kDepthLeft, site.usage.depth);
        a_.add(kMemoryLeft, site.usage.memory);
        go_to(next, {.length = length});
        a_.bind(other);
      }
    }
    a_.jmp(exit_);
  }

  void leave(const Node& node, const Path& path) {
    if (setting_.is_rekarel()) {
      node.exit == Exit::return_slot ? a_.mov(kResult, slot(node.first)) : a_.mov(kResult, node.first);
    }
    a_.mov(eax, node.third);
    flush(path.pending);
    a_.js(exit_);
    a_.cmp(rsp, kCacheBase);
    a_.je(uncached_return_);
    a_.ret();
  }

  // The way in and the ways out.

  template <typename Move>
  static void for_each_register(Move move) {
    for (const Action action : kActions) {
      move(kActionsLeft[action], field(offsetof(State, left.actions) + 8 * static_cast<std::size_t>(action)));
    }
    move(kStepsLeft, field(offsetof(State, left.steps)));
    move(kSquare, field(offsetof(State, square)));
    move(kFrame, field(offsetof(State, frame)));
    move(kDepthLeft, field(offsetof(State, depth_left)));
    move(kMemoryLeft, field(offsetof(State, memory_left)));
    move(kBag, field(offsetof(State, bag)));
    move(kResult, field(offsetof(State, result)));
  }

  void prologue() {
    for (const Gpq& saved : kSaved) {
      a_.push(saved);
    }
    a_.mov(rax, rsi);
    for_each_register([this](const Gp& to, const Mem& from) { a_.mov(to, from); });
    a_.mov(kCacheBase, rsp);
    a_.lea(rcx, ptr(rsp, -kCacheBytes));
    a_.mov(field(offsetof(State, cache_end)), rcx);
    a_.lea(rcx, ptr(table_));
    a_.mov(field(offsetof(State, table)), rcx);
    a_.jmp(rax);
  }

  void epilogue() {
    for (std::size_t index = 0; index < stop_labels_.size(); ++index) {
      a_.bind(stop_labels_[index]);
      a_.mov(eax, kDirections.size() + index);
      a_.jmp(exit_);
    }
    a_.bind(exit_);
    a_.mov(rsp, kCacheBase);
    for_each_register([this](const Gp& from, const Mem& to) { a_.mov(to, from); });
    std::for_each(kSaved.rbegin(), kSaved.rend(), [this](const Gpq& saved) { a_.pop(saved); });
    a_.ret();

    // Each entry of the table is a jump of 8 bytes. A site that is newer than this code has none.
    a_.bind(uncached_return_);
    a_.mov(ecx, slot(-1));
    a_.cmp(ecx, continuations_.size());
    a_.jae(exit_);
    a_.shl(ecx, 3);
    a_.add(rcx, field(offsetof(State, table)));
    a_.jmp(rcx);
    a_.align(asmjit::AlignMode::kCode, 8);
    a_.bind(table_);
    for (const Label& continuation : continuations_) {
      a_.jmp(holder_.isLabelBound(continuation) ? continuation : exit_);
      a_.align(asmjit::AlignMode::kCode, 8);
    }
  }

  Graph& graph_;
  const Setting& setting_;
  asmjit::CodeHolder& holder_;
  Assembler a_;
  Label exit_ = a_.newLabel();
  Label uncached_return_ = a_.newLabel();
  Label table_ = a_.newLabel();
  std::vector<Selection> selections_ = find_selections(graph_);  // It may add to the graph.
  /// They are indexed by the shape's number, with one more for a link to no node.
  std::vector<Place> places_{graph_.size() + 1};
  std::deque<Node*> waiting_;               // These heads wait, the last one jumped to first.
  std::deque<std::function<void()>> cold_;  // What seldom runs goes after the trees.
  std::vector<Label> continuations_;        // They are indexed by site.
  std::vector<Label> stop_labels_;          // They are indexed by stop.
  Assembly result_;
};

/// AsmJit reports an error, such as a lack of memory, and goes on.
struct ErrorFlag : asmjit::ErrorHandler {
  void handleError(asmjit::Error /*error*/, const char* /*message*/, asmjit::BaseEmitter* /*origin*/) override {
    is_raised = true;
  }
  bool is_raised = false;
};

}  // namespace

std::optional<Assembly> assemble(Graph& graph) {
  ErrorFlag error;
  asmjit::CodeHolder holder;
  if (holder.init(asmjit::Environment::host()) != asmjit::kErrorOk) {
    return std::nullopt;
  }
  holder.setErrorHandler(&error);
  Assembly assembly = Compiler(graph, holder).compile();
  return error.is_raised || holder.hasUnresolvedLinks() ? std::nullopt : std::optional(std::move(assembly));
}

}  // namespace jugada::karel::vm::x64
