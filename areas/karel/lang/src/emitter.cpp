#include "emitter.hpp"

#include <initializer_list>
#include <utility>

#include "jugada/core/line_index.hpp"

namespace jugada::karel {
namespace {

/// The helpers that append are kept out of line, so that the recursive functions have small frames.
class Emitter {
 public:
  Emitter(std::string_view source, const Tree& tree, const std::vector<Binding>& bindings, const LineIndex& lines)
      : source_(source),
        tree_(tree),
        bindings_(bindings),
        lines_(lines),
        rekarel_(tree.dialect == Dialect::rekarel),
        program_{.dialect = tree.dialect, .names = tree.names},
        entries_(tree.names.size()) {}

  Program run() && {
    for (const NodeId node : tree_.children(tree_.root)) {
      if (tree_[node].kind == NodeKind::block) {
        statement(node);
      }
    }
    add(Op::line, static_cast<std::int32_t>(lines_.line_of(static_cast<std::uint32_t>(source_.size()))));
    add(Op::halt);
    for (const NodeId node : tree_.children(tree_.root)) {
      if (tree_[node].kind == NodeKind::function && !is_prototype(tree_[node].word)) {
        function(node);
      }
    }
    for (Instruction& instruction : program_.code) {
      if (instruction.op == Op::call) {
        instruction.a = entries_[instruction.b];
      }
    }
    return std::move(program_);
  }

 private:
  /// Holds the jumps that wait for the end of a loop's body.
  struct Loop {
    std::vector<std::int32_t> breaks;
    std::vector<std::int32_t> continues;
    std::size_t pause = 0;
  };

  std::int32_t here() const { return static_cast<std::int32_t>(program_.code.size()); }

  /// Returns the new instruction's index.
  [[gnu::noinline]] std::int32_t add(Op op, std::int32_t a = 0, std::int32_t b = 0) {
    program_.code.push_back({op, a, b});
    return here() - 1;
  }

  void add_all(std::initializer_list<Op> ops) {
    for (const Op op : ops) {
      add(op);
    }
  }

  void land(std::int32_t jump) { program_.code[jump].a = here(); }

  /// Adds a `LINE` instruction. The two compilers point at different places of the same construct.
  [[gnu::noinline]] void mark(std::uint32_t classic_offset, std::uint32_t rekarel_offset) {
    const std::uint32_t offset = rekarel_ ? rekarel_offset : classic_offset;
    add(Op::line, static_cast<std::int32_t>(lines_.line_of(offset)),
        rekarel_ ? static_cast<std::int32_t>(lines_.utf16_column_of(offset)) : 0);
  }

  /// Notes that what follows comes from the node's line. This is for our own messages, and adds no instruction.
  [[gnu::noinline]] void attribute(const Node& node) {
    const std::uint32_t line = lines_.line_of(node.token.begin);
    if (program_.lines.empty() || program_.lines.back().line != line) {
      program_.lines.push_back({static_cast<std::uint32_t>(here()), line});
    }
  }

  [[gnu::noinline]] void pause(SourceRange text) {
    program_.pauses.push_back({static_cast<std::uint32_t>(here()), text});
  }

  /// Returns the range from the keyword of an `if` or a loop to the end of its condition or count.
  SourceRange heading(const Node& node) const {
    const bool has_parenthesis = tree_.syntax == Syntax::java && source_[tree_[node.first_child].range.end] == ')';
    return {node.range.begin, tree_[node.first_child].range.end + (has_parenthesis ? 1 : 0)};
  }

  void function(NodeId id) {
    const Node& node = tree_[id];
    entries_[node.value] = here();
    attribute(node);
    mark(node.range.begin, node.token.begin);
    for (const NodeId child : tree_.children(id)) {
      statement(child);
      if (tree_[child].kind == NodeKind::block) {
        const auto closer = static_cast<std::uint32_t>(spelling_of(Word::block_end, tree_.syntax).size());
        pause({tree_[child].range.end - closer, tree_[child].range.end});
      }
    }
    if (rekarel_) {
      add_all({Op::load, Op::store_result});
      mark(0, node.range.end - (tree_.syntax == Syntax::java ? 1 : 0));
    }
    add(Op::leave);
  }

  void statement(NodeId id) {
    switch (tree_[id].kind) {
      case NodeKind::block:
        for (const NodeId child : tree_.children(id)) {
          statement(child);
        }
        break;
      case NodeKind::command: command(id); break;
      case NodeKind::call_only:
        pause(tree_[id].range);
        call(tree_[id].first_child);
        break;
      case NodeKind::when: when(id); break;
      case NodeKind::loop: loop(id); break;
      default: break;
    }
  }

  [[gnu::noinline]] void command(NodeId id) {
    const Node& node = tree_[id];
    attribute(node);
    pause(node.range);
    if (node.word == Word::leave && rekarel_) {
      if (node.first_child == kNoNode) {
        add(Op::load, 0);
      } else {
        expression(node.first_child);
      }
      add(Op::store_result);
    }
    mark(node.range.end - 1, node.token.begin);
    switch (node.word) {
      case Word::move:
        sensor(Word::front_clear);
        guarded(Failure::wall, Op::move);
        break;
      case Word::pick:
        add(Op::pile);
        guarded(Failure::empty_cell, Op::pick);
        break;
      case Word::drop:
        add(Op::bag);
        guarded(Failure::empty_bag, Op::drop);
        break;
      case Word::turn_left: add(Op::turn_left); break;
      case Word::stop: add(Op::halt); break;
      case Word::break_loop: loops_.back().breaks.push_back(add(Op::jump)); break;
      case Word::continue_loop: loops_.back().continues.push_back(add(Op::jump)); break;
      default: add(Op::leave); break;
    }
  }

  void guarded(Failure failure, Op action) {
    add(Op::require, static_cast<std::int32_t>(failure));
    add(action);
  }

  void when(NodeId id) {
    const Node& node = tree_[id];
    attribute(node);
    pause(heading(node));
    mark(node.token.begin, node.token.begin);
    expression(node.first_child);
    std::int32_t skip = add(Op::jump_if_zero);
    statement(tree_.child(id, 1));
    if (const NodeId otherwise = tree_.child(id, 2); otherwise != kNoNode) {
      attribute(node);
      land(std::exchange(skip, add(Op::jump)));
      statement(otherwise);
    }
    land(skip);
  }

  void loop(NodeId id) {
    const std::int32_t top = open_loop(tree_[id]);
    statement(tree_.child(id, 1));
    close_loop(tree_[id], top);
  }

  /// Returns where each pass starts.
  [[gnu::noinline]] std::int32_t open_loop(const Node& node) {
    attribute(node);
    std::int32_t top = here() + (rekarel_ ? 0 : 1);  // ReKarel's while repeats its `LINE`.
    mark(node.token.begin, node.token.begin);
    expression(node.first_child);
    if (node.word == Word::repeat) {
      top = here();
      add_all({Op::dup, Op::load, rekarel_ ? Op::less_equal : Op::equal, Op::negate});
    }
    loops_.push_back({.breaks = {add(Op::jump_if_zero)}, .pause = program_.pauses.size()});
    program_.pauses.push_back({static_cast<std::uint32_t>(top), heading(node)});
    return top;
  }

  [[gnu::noinline]] void close_loop(const Node& node, std::int32_t top) {
    const bool counts = node.word == Word::repeat;
    attribute(node);
    for (const std::int32_t jump : loops_.back().continues) {
      program_.code[jump].a = counts ? here() : top;
    }
    if (counts) {
      add(Op::decrement, 1);
    }
    add(Op::jump, top);
    for (const std::int32_t jump : loops_.back().breaks) {
      land(jump);
    }
    if (counts) {
      add(Op::pop);
    }
    program_.pauses[loops_.back().pause].loop_end = here();
    loops_.pop_back();
  }

  void call(NodeId id) {
    const Node& node = tree_[id];
    attribute(node);
    if (!rekarel_) {
      mark(node.range.end - 1, 0);
    }
    std::int32_t count = 0;
    for (const NodeId argument : tree_.children(id)) {
      expression(argument);
      ++count;
    }
    attribute(node);
    if (rekarel_) {
      add(Op::load, count);
      mark(0, node.token.begin);
    } else if (count == 0) {
      add(Op::load, 0);
    }
    add(Op::call, 0, static_cast<std::int32_t>(node.value));
    mark(node.range.end - 1, node.token.end);
  }

  void expression(NodeId id) {
    const Node& node = tree_[id];
    if (bindings_[id].kind == Binding::Kind::function) {
      call(id);
      add(Op::load_result);
      return;
    }
    switch (node.kind) {
      case NodeKind::group: expression(node.first_child); break;
      case NodeKind::unary: unary(id); break;
      case NodeKind::chain: chain(id); break;
      case NodeKind::comparison: {
        expression(node.first_child);
        expression(tree_.child(id, 1));
        const Op ordering = node.word == Word::less ? Op::less : Op::less_equal;
        add(node.word == Word::equal ? Op::equal : ordering);
        break;
      }
      default: leaf(id); break;
    }
  }

  [[gnu::noinline]] void leaf(NodeId id) {
    const Node& node = tree_[id];
    const Binding binding = bindings_[id];
    if (node.kind == NodeKind::number) {
      program_.code.push_back(Instruction::load(static_cast<std::int64_t>(node.value)));
    } else if (node.kind == NodeKind::sensor) {
      sensor(node.word);
    } else if (binding.kind == Binding::Kind::parameter) {
      add(Op::parameter, static_cast<std::int32_t>(binding.index));
    } else {
      constexpr auto kByGlobal =
          std::to_array<Instruction>({{Op::bag}, {Op::pile}, {Op::row}, {Op::column}, {Op::load, 1}, {Op::load, 0}});
      program_.code.push_back(kByGlobal.at(binding.index));
    }
  }

  void unary(NodeId id) {
    const Node& node = tree_[id];
    if (node.word == Word::is_infinite) {
      add(Op::load, kRekarelLargest);
    }
    expression(node.first_child);
    if (node.word == Word::succ || node.word == Word::pred) {
      const NodeId amount = tree_.child(id, 1);
      add(node.word == Word::succ ? Op::increment : Op::decrement,
          amount == kNoNode ? 1 : static_cast<std::int32_t>(tree_[amount].value));
    } else {
      add(node.word == Word::is_infinite ? Op::less : Op::negate);
    }
  }

  void chain(NodeId id) {
    const bool is_and = tree_[id].word == Word::both;
    NodeId operand = tree_[id].first_child;
    expression(operand);
    while (tree_[operand].next_sibling != kNoNode) {
      operand = tree_[tree_[operand].next_sibling].next_sibling;  // This skips the connective.
      std::int32_t shortcut = 0;
      if (rekarel_) {
        add(Op::dup);
        if (!is_and) {
          add(Op::negate);
        }
        shortcut = add(Op::jump_if_zero);
      }
      expression(operand);
      add(is_and ? Op::both : Op::either);
      if (rekarel_) {
        land(shortcut);
      }
    }
  }

  void sensor(Word word) {
    const int index = static_cast<int>(word) - static_cast<int>(Word::front_clear);
    const bool is_second_of_pair = index % 2 == 1;
    bool negated = is_second_of_pair;
    if (word <= Word::right_blocked) {
      add_all({Op::walls, Op::orientation});
      if (word >= Word::left_clear) {
        add(word <= Word::left_blocked ? Op::rotate_left : Op::rotate_right);
      }
      add_all({Op::mask, Op::both});
      negated = !is_second_of_pair;
    } else if (word <= Word::bag_is_empty) {
      add(word <= Word::not_on_beeper ? Op::pile : Op::bag);
      if (!is_second_of_pair) {
        add_all({Op::load, Op::equal});
      }
      negated = true;
    } else {
      add(Op::orientation);
      add(Op::load, (static_cast<int>(word) - static_cast<int>(Word::facing_west)) / 2);
      add(Op::equal);
    }
    if (negated) {
      add(Op::negate);
    }
  }

  std::string_view source_;
  const Tree& tree_;
  const std::vector<Binding>& bindings_;
  const LineIndex& lines_;
  bool rekarel_;
  Program program_;
  std::vector<std::int32_t> entries_;  // They are indexed by name.
  std::vector<Loop> loops_;
};

}  // namespace

Program emit(std::string_view source, const Tree& tree, const std::vector<Binding>& bindings, const LineIndex& lines) {
  return Emitter(source, tree, bindings, lines).run();
}

}  // namespace jugada::karel
