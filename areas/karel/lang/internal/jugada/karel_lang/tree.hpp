#pragma once

/// The syntax tree of a Karel program is the same for both languages. Nodes lie in one array and name each other by
/// index, so that neither building nor destroying a deep tree uses the process's stack.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/karel_lang/words.hpp"

namespace jugada::karel {

using NodeId = std::uint32_t;
inline constexpr NodeId kNoNode = std::numeric_limits<NodeId>::max();

enum class NodeKind : std::uint8_t {
  // Kind        `token`       Children
  program,     // its keyword  imports, functions, and the main block last
  use,         // its keyword  two names: the package, and the module or `*`
  function,    // its name     parameters, then the body unless it is a prototype; `word` is its first keyword
  parameter,   // its name
  block,       // its opener   statements
  empty,       // `;`
  command,     // its keyword  the value, in a return that has one
  call_only,   // the name     a call, made as a statement
  when,        // its keyword  condition, statement, and the else statement if there is one
  loop,        // its keyword  the condition of a while or the count of a repeat, and a statement
  number,      // the digits
  name,        // the name     (a parameter, a global, or in Pascal a call with no arguments)
  call,        // the name     arguments
  sensor,      // its keyword
  group,       // `(`          an expression
  unary,       // its keyword  the operand, and the amount of a `succ` or `pred` that has one
  comparison,  // its sign     two operands
  chain,       // its 1st sign operand, connective, operand... all `and`, or all `or`
  connective,  // its sign
  error,       // what stood where a statement or an expression was due
};

struct Node {
  NodeKind kind = NodeKind::error;
  Word word = Word::end_of_file;
  NodeId first_child = kNoNode;
  NodeId next_sibling = kNoNode;
  SourceRange range;  // It spans the whole node. A Java statement includes its `;`, and a Pascal one does not.
  SourceRange token;
  std::uint64_t value = 0;  // It is a number (at most 2^63, if it was more), or an index into `Tree::names`.
};

struct Tree {
  class Children;

  Syntax syntax = Syntax::pascal;
  Dialect dialect = Dialect::classic;
  NodeId root = kNoNode;
  std::vector<Node> nodes;
  std::vector<std::string> names;     // Each appears once, with composed accents, and in Pascal in lower case.
  std::vector<SourceRange> comments;  // They are in order, with their delimiters.

  const Node& operator[](NodeId id) const { return nodes[id]; }
  const std::string& name_of(NodeId id) const { return names[nodes[id].value]; }
  Children children(NodeId id) const;
  /// Returns `kNoNode` if the node has too few children.
  NodeId child(NodeId id, std::size_t index) const {
    NodeId found = nodes[id].first_child;
    for (; index > 0 && found != kNoNode; --index) {
      found = nodes[found].next_sibling;
    }
    return found;
  }
};

/// Serves range-based loops, as its own iterator.
class Tree::Children {
 public:
  Children(const Tree& tree, NodeId first) : tree_(&tree), at_(first) {}
  Children begin() const { return *this; }
  static NodeId end() { return kNoNode; }
  NodeId operator*() const { return at_; }
  void operator++() { at_ = (*tree_)[at_].next_sibling; }
  bool operator==(NodeId id) const { return at_ == id; }

 private:
  const Tree* tree_;
  NodeId at_;
};

inline Tree::Children Tree::children(NodeId id) const { return {*this, nodes[id].first_child}; }

}  // namespace jugada::karel
