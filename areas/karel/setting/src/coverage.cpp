#include "jugada/karel_setting/coverage.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "jugada/core/line_index.hpp"
#include "jugada/karel_judge/loaded_case.hpp"
#include "jugada/karel_lang/outline.hpp"
#include "jugada/karel_lang/tree.hpp"
#include "jugada/karel_vm/footprint.hpp"
#include "jugada/karel_vm/javascript.hpp"

namespace jugada::karel {
namespace {

using Footprints = std::vector<Footprint>;

/// Returns the definitions that the main block never leads to.
std::vector<NodeId> unused_definitions(const Tree& tree) {
  std::map<std::uint64_t, NodeId> unused;  // They are keyed by name.
  std::vector<NodeId> pending;
  for (const NodeId id : tree.children(tree.root)) {
    if (tree[id].kind == NodeKind::block) {
      pending.push_back(id);
    } else if (tree[id].kind == NodeKind::function && !is_prototype(tree[id].word)) {
      unused[tree[id].value] = id;
    }
  }
  while (!pending.empty()) {
    const NodeId id = pending.back();
    pending.pop_back();
    for (const NodeId child : tree.children(id)) {
      pending.push_back(child);
    }
    if (tree[id].kind == NodeKind::call || tree[id].kind == NodeKind::name) {
      if (const auto called = unused.extract(tree[id].value)) {
        pending.push_back(called.mapped());
      }
    }
  }
  std::vector<NodeId> definitions;
  definitions.reserve(unused.size());
  for (const auto& [name, id] : unused) {
    definitions.push_back(id);
  }
  std::ranges::sort(definitions, {}, [&](NodeId id) { return tree[id].range.begin; });
  return definitions;
}

/// Returns the index of the jump that a condition decides, given where the condition starts. ReKarel's `and` and `or`
/// jump too, on a copy of their value.
std::size_t deciding_jump(const std::vector<Instruction>& code, std::size_t index) {
  const auto is_shortcut = [&] {
    return code[index - 1].op == Op::dup || (code[index - 1].op == Op::negate && code[index - 2].op == Op::dup);
  };
  while (code[index].op != Op::jump_if_zero || is_shortcut()) {
    ++index;
  }
  return index;
}

Coverage coverage_of(const Contestant& contestant, const Footprints& footprints) {
  const Compilation source = compile_without_repairs(contestant.text, {.required = contestant.dialect});
  const Tree& tree = *source.tree;
  const Program& program = contestant.program->program();
  const LineIndex lines(contestant.text);
  Coverage coverage;
  std::map<std::uint32_t, const Node*> statements;  // They are keyed by where they start.
  for (const Node& node : tree.nodes) {
    if (node.kind == NodeKind::command || node.kind == NodeKind::call_only || node.kind == NodeKind::when ||
        node.kind == NodeKind::loop) {
      statements[node.range.begin] = &node;
    }
  }
  for (const NodeId id : unused_definitions(tree)) {
    const Node& node = tree[id];
    coverage.unused_functions.push_back(
        {lines.line_of(node.token.begin) + 1, std::string(node.token.in(contestant.text))});
    statements.erase(statements.lower_bound(node.range.begin), statements.lower_bound(node.range.end));
  }

  std::map<std::uint32_t, bool> has_run;  // It is keyed by line.
  for (const Program::Pause& pause : program.pauses) {
    const auto statement = statements.find(pause.text.begin);
    if (statement == statements.end()) {
      continue;
    }
    const Node& node = *statement->second;
    const std::uint32_t line = lines.line_of(pause.text.begin) + 1;
    has_run[line] = has_run[line] || footprints[pause.index].ran;
    if (node.kind == NodeKind::when || (node.kind == NodeKind::loop && node.word != Word::repeat)) {
      if (const Footprint& jump = footprints[deciding_jump(program.code, pause.index)];
          jump.was_true != jump.was_false) {
        coverage.conditions.push_back({line, jump.was_false, std::string(pause.text.in(contestant.text))});
      }
    }
  }
  for (const auto& [line, ran] : has_run) {
    if (!ran) {
      coverage.lines_missed.push_back(line);
    }
  }
  std::ranges::stable_sort(coverage.conditions, {}, &Coverage::Condition::line);
  return coverage;
}

}  // namespace

std::vector<Coverage> cover(Judge& judge, std::span<const Contestant> programs) {
  std::vector<Footprints> footprints;
  for (const Contestant& contestant : programs) {
    footprints.emplace_back(contestant.program->program().code.size());
  }
  std::vector<std::set<std::string>> failed(programs.size());
  std::mutex guard;
  judge.try_all({}, [&](std::size_t /*index*/, LoadedCase& loaded, std::size_t /*lane*/, Budget& budget) {
    for (std::size_t who = 0; who < programs.size(); ++who) {
      const Contestant& contestant = programs[who];
      World world = loaded.world(contestant.dialect);
      // It throws if the run would pass the judge's limits.
      const Outcome outcome = attempt(contestant, world, budget).outcome();
      world.limits = contestant.has_javascript_limits ? javascript_limits(world.limits) : world.limits;
      const Footprints own = footprints_of(*contestant.program, world, budget);
      const std::scoped_lock lock(guard);
      if (outcome != Outcome::finished) {
        failed[who].insert(loaded.entry().name);
      }
      std::ranges::transform(own, footprints[who], footprints[who].begin(), [](Footprint one, Footprint other) {
        return Footprint{one.ran || other.ran, one.was_true || other.was_true, one.was_false || other.was_false};
      });
    }
  });
  std::vector<Coverage> all;
  for (std::size_t who = 0; who < programs.size(); ++who) {
    all.push_back(coverage_of(programs[who], footprints[who]));
    all.back().failed_cases.assign(failed[who].begin(), failed[who].end());
  }
  return all;
}

}  // namespace jugada::karel
