#pragma once

#include <initializer_list>
#include <string_view>

#include "jugada/core/expression_parser.hpp"

namespace jugada::games {

/// Adds to arithmetic the names, the tests and the sets of a rule. A bracket may hold a number or a test, and lowering
/// checks which is which.
class TestParser final : public ExpressionParser {
 public:
  using ExpressionParser::ExpressionParser;

  Syntax test() { return connected(Syntax::Form::any); }
  /// Returns `intervals`, or a call.
  Syntax set();

 private:
  Syntax enclosed() override { return test(); }
  Syntax own_operand() override;
  bool at_bare_factor() const override;

  Syntax connected(Syntax::Form form);
  Syntax negated();
  Syntax comparison();
  Syntax kind(Syntax number);
  void add_members(Syntax& set);
  void add_progression(Syntax& set);
  bool accept_word(std::initializer_list<std::string_view> spellings);
};

}  // namespace jugada::games
