#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/tokens.hpp"
#include "notation/tree.hpp"

namespace jugada::games {

/// Reads the sums, tests and sets of the notation into a tree. Every failure is an `InputError` placed in the text.
class ExpressionParser {
 public:
  explicit ExpressionParser(std::string_view text);

  NodeId sum();
  NodeId test();
  NodeId set();
  /// Binds the names read from node `first` up to `last`. Of two variables with one name, the later hides the earlier.
  void resolve(std::size_t first, std::size_t last, const std::vector<std::string>& names);

  const Token& peek(std::size_t ahead = 0) const;
  bool at(Sign sign) const { return peek().sign == sign; }
  bool accept(Sign sign);
  const Token& expect(Sign sign, const Message& wanted);
  /// Takes the bracket that matches `opener`.
  void close(const Token& opener);
  [[noreturn]] void fail(const Message& wanted) const;
  std::string_view text_of(const Token& token) const { return token.range.in(tree.text); }
  /// From the start of `first` to the end of the last token taken.
  SourceRange since(const Token& first) const { return {first.range.begin, tokens_[at_ - 1].range.end}; }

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
  NodeId call();

  bool accept_word(std::initializer_list<std::string_view> spellings);
  NodeId add(Op op, std::vector<NodeId> operands, const Token& first);
  NodeId as_number(NodeId id) const;
  NodeId as_test(NodeId id) const;

  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  std::size_t nesting_ = 0;
};

}  // namespace jugada::games
