#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "jugada/core/syntax.hpp"
#include "notation/tree.hpp"

namespace jugada::games {

/// Adds `Syntax` to a tree, in which every division rounds down. Each failure is an `InputError` placed in its text.
class Lowering {
 public:
  /// Of two variables with one name, the later hides the earlier. The names may grow between two calls.
  Lowering(Tree& tree, const std::vector<std::string>& names) : tree_(tree), names_(names) {}

  NodeId number(const Syntax& syntax);
  NodeId test(const Syntax& syntax);
  NodeId set(const Syntax& syntax);

 private:
  NodeId add(Op op, std::vector<NodeId> operands, SourceRange range);
  NodeId opposite(NodeId id, SourceRange range) { return add(Op::subtract, {tree_.add_constant(0), id}, range); }
  NodeId variable(const Syntax& syntax);
  NodeId call(const Syntax& syntax);
  NodeId folded(const Syntax& syntax);
  NodeId rounded(const Syntax& syntax);
  NodeId link(const Syntax& left, Sign sign, const Syntax& right);
  NodeId compare(Sign sign, NodeId left, NodeId right, SourceRange range);
  NodeId membership(const Syntax& syntax);
  NodeId kind(const Syntax& syntax);
  void refuse_lost_fraction(NodeId factor, NodeId other, SourceRange range) const;
  std::string quote(SourceRange range) const;

  Tree& tree_;
  const std::vector<std::string>& names_;
  std::vector<NodeId> rounded_;  // These quotients, in ascending order, were written as an integer part.
  std::uint64_t compared_ = 0;   // It adds up the sizes of both sides of every comparison.
};

}  // namespace jugada::games
