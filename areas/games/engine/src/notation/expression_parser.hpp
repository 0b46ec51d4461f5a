#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "notation/tokens.hpp"
#include "notation/tree.hpp"

namespace jugada::games {

/// Reads the sums, tests and sets of the notation into a tree. Every failure is an `InputError` placed in the text.
class ExpressionParser : public Tokens {
 public:
  explicit ExpressionParser(std::string_view text);

  NodeId sum();
  NodeId test();
  NodeId set();
  /// Binds the names read from node `first` up to `last`. Of two variables with one name, the later hides the earlier.
  void resolve(std::size_t first, std::size_t last, const std::vector<std::string>& names);

  Tree tree;

 private:
  // Each level reads a number or a test, since a bracket may hold either.
  NodeId joined(Op op);
  NodeId negated();
  NodeId comparison();
  NodeId compare(Sign sign, NodeId left, NodeId right, const Token& first);
  NodeId membership(NodeId number, const Token& first);
  NodeId kind(NodeId number, const Token& first);
  NodeId terms();
  NodeId factors();
  NodeId signed_power();
  NodeId atom();
  NodeId argument();
  NodeId rounded();
  void add_members(std::vector<NodeId>& ends);
  void add_progression(std::vector<NodeId>& ends);
  void refuse_doubtful_quotient(NodeId quotient, const Token& first);
  void refuse_lost_fraction(NodeId factor, NodeId other, const Token& first) const;
  NodeId compare_as_typed(Sign sign, NodeId left, NodeId right, const Token& first);
  bool is_bare_congruence(NodeId id, const Token& first) const;
  bool is_fraction(NodeId id) const;
  bool holds_fraction(NodeId id) const;
  std::optional<Int> constant_of(NodeId id) const;
  NodeId call();

  bool accept_word(std::initializer_list<std::string_view> spellings);
  NodeId add(Op op, std::vector<NodeId> operands, const Token& first);
  NodeId as_number(NodeId id) const;
  NodeId as_test(NodeId id) const;

  std::set<NodeId> rounded_;         // The quotients that were written as an integer part.
  std::size_t loose_divisions_ = 0;  // Those in the innermost integer part that no other one encloses.
  std::uint64_t compared_ = 0;       // The sizes of the two sides of every comparison so far.
};

}  // namespace jugada::games
