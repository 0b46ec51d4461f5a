#include "x64/selections.hpp"

#include <algorithm>
#include <optional>

#include "segment.hpp"

namespace jugada::karel::vm::x64 {
namespace {

constexpr int kMostBlocks = 20;

struct Row {
  std::int64_t dropped = 0;
  std::int64_t spare_steps = 0;
  std::array<std::int64_t, 6> actions{};  // The last two fill a cache line.
};
constexpr std::int32_t kRowBytes = sizeof(Row);

/// Follows one outcome through the conditional.
struct Cursor {
  Node* node = nullptr;
  bool has_pile = false;
  bool has_bag = false;
  Selection::Outcome outcome;

  /// These two return false at anything that a selection cannot do.
  bool take_exit(const Node& from) {
    const bool asks = from.exit == Exit::pile || from.exit == Exit::bag;
    node = from.next.at(asks && (from.exit == Exit::pile ? has_pile : has_bag) ? 1 : 0);
    return asks ? outcome.dropped == 0 : from.exit == Exit::always;
  }

  bool cross_block(Graph& graph) {
    const Node block = read_segment(graph, *node->shape, false, Extent::block);
    if (block.effect != Effect::none) {
      if (outcome.dropped != 0 ||
          !(block.effect == Effect::pick ? has_pile : block.effect == Effect::drop && has_bag)) {
        return false;
      }
      outcome.dropped = block.effect == Effect::pick ? -1 : 1;
    }
    outcome.cost += block.cost;
    return block.can_run() && (outcome.cost & Fuel::kOverdrawn) == 0 && take_exit(block);
  }
};

std::optional<Selection> selection_at(Graph& graph, const Node& test) {
  std::array<Cursor, 4> cursors;
  for (std::size_t index = 0; index < cursors.size(); ++index) {
    cursors[index] = {.has_pile = index >= 2, .has_bag = index % 2 == 1 || graph.setting().is_bag_infinite};
    cursors[index].take_exit(test);
  }
  for (int blocks = 0; std::ranges::count(cursors, cursors[0].node, &Cursor::node) < 4; ++blocks) {
    Cursor& hindmost =
        *std::ranges::min_element(cursors, {}, [](const Cursor& each) { return each.node->shape->next; });
    if (blocks == kMostBlocks || !hindmost.cross_block(graph)) {
      return std::nullopt;
    }
  }
  Selection selection{&test, cursors[0].node};
  std::ranges::transform(cursors, selection.outcomes.begin(), &Cursor::outcome);
  return selection;
}

bool takes(const Selection& selection, Action action) {
  return std::ranges::any_of(selection.outcomes,
                             [&](const auto& outcome) { return Fuel::count(outcome.cost, action) > 0; });
}

std::int32_t most_steps(const Selection& selection) {
  return static_cast<std::int32_t>(
      Fuel::steps(std::ranges::max(selection.outcomes, {}, &Selection::Outcome::cost).cost));
}

}  // namespace

std::vector<Selection> find_selections(Graph& graph) {
  std::vector<Selection> selections;
  const auto moves_beeper = [](const Node* node) {
    return node->effect == Effect::pick || node->effect == Effect::drop;
  };
  for (const Node* test : std::vector(graph.built())) {
    if ((test->exit != Exit::pile && test->exit != Exit::bag) || !std::ranges::all_of(test->next, &Node::can_run) ||
        std::ranges::none_of(test->next, moves_beeper)) {
      continue;
    }
    const std::optional<Selection> selection = selection_at(graph, *test);
    if (!selection || std::ranges::any_of(kActions, [&](Action action) {
          return graph.setting().is_capped[action] && takes(*selection, action);
        })) {
      continue;
    }
    // A test of one and the same cell is predicted well, and a branch is then quicker.
    const Node then = read_segment(graph, *selection->join->shape, false, Extent::block);
    if (test->effect == Effect::move || then.effect == Effect::move || then.exit == Exit::wall) {
      if (selection->join->opcode == kUnbuilt) {
        graph.build(*selection->join);
      }
      selections.push_back(*selection);
    }
  }
  return selections;
}

std::int32_t emit_selection(Assembler& a, const Setting& setting, const Selection& selection, const Mem& pile,
                            const Label& table, const Label& unusual) {
  const auto full = static_cast<std::int32_t>(setting.full());
  a.mov(eax, pile);
  a.cmp(eax, full);
  a.jae(unusual);
  if (!setting.is_bag_infinite) {
    a.cmp(kBag, full);
    a.jae(unusual);
  }
  a.lea(rcx, ptr(table));
  a.lea(rdx, ptr(rcx, 2 * kRowBytes));
  a.test(eax, eax);
  a.cmovnz(rcx, rdx);
  // The next selection waits for the bag, so the bag waits for no load.
  a.mov(edx, dword_ptr(rcx));
  if (!setting.is_bag_infinite) {
    a.test(kBag, kBag);
    a.cmovnz(edx, dword_ptr(rcx, kRowBytes));
    a.lea(rax, ptr(rcx, kRowBytes));
    a.cmovnz(rcx, rax);
    a.sub(kBag, edx);
  }
  a.add(pile, edx);
  a.add(kStepsLeft, qword_ptr(rcx, offsetof(Row, spare_steps)));
  for (const Action action : kActions) {
    if (takes(selection, action)) {
      a.sub(kActionsLeft[action],
            qword_ptr(rcx, static_cast<std::int32_t>(offsetof(Row, actions)) + 8 * static_cast<std::int32_t>(action)));
    }
  }
  return most_steps(selection);
}

void emit_table(Assembler& a, const Selection& selection, const Label& table) {
  a.align(asmjit::AlignMode::kData, kRowBytes);
  a.bind(table);
  for (const auto& [dropped, cost] : selection.outcomes) {
    Row row{dropped, most_steps(selection) - static_cast<std::int64_t>(Fuel::steps(cost))};
    for (const Action action : kActions) {
      row.actions.at(static_cast<std::size_t>(action)) = static_cast<std::int64_t>(Fuel::count(cost, action));
    }
    a.embed(&row, sizeof row);
  }
}

}  // namespace jugada::karel::vm::x64
