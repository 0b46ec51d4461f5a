#include "tables/automaton.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "jugada/core/error.hpp"
#include "notation/interpreter.hpp"

namespace jugada::games {
namespace {

using Run = Automaton::Run;

constexpr std::size_t kMostStateBits = 4096;

/// Whether a sum is n, followed by terms without n.
bool starts_with_n(const Tree& tree, NodeId id) {
  const Node& node = tree[id];
  if (node.op == Op::add || node.op == Op::subtract) {
    return starts_with_n(tree, node.operands[0]) && !mentions(tree, node.operands[1], 0);
  }
  return node.op == Op::variable && node.variable == 0;
}

std::vector<Run> merged(std::vector<Run> runs) {
  std::ranges::sort(runs, [](const Run& a, const Run& b) { return a.to != b.to ? a.to < b.to : a.least < b.least; });
  std::vector<Run> result;
  for (Run& run : runs) {
    if (!result.empty() && result.back().to == run.to && run.least <= result.back().most + 1) {
      result.back().most = std::max(result.back().most, run.most);
    } else {
      result.push_back(std::move(run));
    }
  }
  return result;
}

/// Lists the moves of the first state that has none listed. Returns whether it could.
bool expand(const Tree& tree, Automaton& automaton, std::uint64_t& steps, Budget& budget) {
  Heap heap = automaton.states[automaton.runs.size()];
  heap.insert(heap.begin(), Int(0));
  std::vector<Run> runs;
  const bool is_whole = interpret(tree, heap, steps, budget, [&](Position result, std::span<const Int> /*variables*/) {
    const Heap state = state_of(result[0]);
    if (std::ranges::any_of(state, [](const Int& number) { return number < 0; })) {
      return true;
    }
    const Int taken = -result[0][0];
    const auto [known, is_new] = automaton.numbers.emplace(state, automaton.states.size());
    if (is_new) {
      automaton.states.push_back(state);
    }
    if (!runs.empty() && runs.back().to == known->second && runs.back().most + 1 == taken) {
      runs.back().most = taken;
    } else {
      runs.push_back({taken, taken, known->second});
    }
    return taken >= 1 && automaton.states.size() <= Automaton::kMostStates &&
           std::ranges::all_of(state, [](const Int& number) { return bit_length(number) <= kMostStateBits; });
  });
  automaton.runs.push_back(merged(std::move(runs)));
  return is_whole;
}

}  // namespace

bool has_window_shape(const Rules& rules) {
  if (!rules.takes.empty() || rules.code || !rules.needs_one_number()) {
    return !rules.takes.empty();
  }
  const Tree& tree = *rules.tree;
  const auto lack_n = [&](std::span<const NodeId> ids) {
    return std::ranges::none_of(ids, [&](NodeId id) { return mentions(tree, id, 0); });
  };
  return lack_n(tree.defaults) && std::ranges::all_of(tree.clauses, [&](const Clause& clause) {
           return clause.heaps.size() == 1 && starts_with_n(tree, clause.heaps[0][0]) &&
                  lack_n(std::span(clause.heaps[0]).subspan(1)) && lack_n(clause.steps);
         });
}

std::optional<Automaton> build_automaton(const Rules& rules, const Heap& state, std::uint64_t steps,
                                         Resources& resources) {
  const bool is_last_attempt = steps >= Automaton::kMostSteps;
  Automaton automaton{.states = {state}, .numbers = {{state, 0}}};
  if (!rules.takes.empty()) {
    std::vector<Run> runs;
    runs.reserve(rules.takes.size());
    for (const Rules::Takes& takes : rules.takes) {
      runs.push_back({takes.least, takes.most});
    }
    automaton.runs.push_back(merged(std::move(runs)));
  }
  try {
    while (automaton.runs.size() < automaton.states.size()) {
      if (!expand(*rules.tree, automaton, steps, resources.budget)) {
        resources.passed_window_limit =
            automaton.states.size() > Automaton::kMostStates || (is_last_attempt && steps == 0);
        return std::nullopt;
      }
    }
  } catch (const InputError&) {
    return std::nullopt;  // A real heap may never get to that state. If one does, the search will name it.
  } catch (const LimitReached& limit) {
    if (limit.limit != Limit::size) {
      throw;
    }
    return std::nullopt;
  }
  return automaton;
}

}  // namespace jugada::games
