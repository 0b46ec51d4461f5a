#pragma once

#include <set>
#include <string>

#include "jugada/core/expression_parser.hpp"
#include "jugada/rules/words.hpp"

namespace jugada::rules {

/// Adds to arithmetic the names, tests, collections and clauses of a rule. Every failure is an `InputError`.
///
///     expression = conjunction {"or" conjunction}     comparison = span {sign span} | span ("|" | "in" | "is") ...
///     conjunction = negated {"and" negated}           span       = sum [".." sum]
///     negated    = {"not"} comparison                 atom       = operand {"[" span "]"}
class Parser final : public ExpressionParser {
 public:
  /// Where an operand is due, a word that the text declares as a name is no keyword.
  Parser(Tokens& tokens, std::set<std::string> declared);

  Syntax expression() { return connected(Syntax::Form::any); }
  Syntax span();
  /// Reads one item of a list that spaces may part, as in `1 -n`. It may be a range.
  Syntax listed_item();
  /// Reads the rest of a list or of a comprehension, whose bracket is next.
  Syntax listed(Syntax::Form form);
  /// Reads as many clauses as follow. Each has its keyword in `word`.
  std::vector<Syntax> clauses(bool is_of_a_move);
  Syntax name();

  /// Returns the folded word so far ahead, or nothing if that is no word.
  std::string word(std::size_t ahead = 0) const;
  bool at(const Keyword& keyword, std::size_t ahead = 0) const { return keyword.is(word(ahead)); }
  bool accept(const Keyword& keyword);
  void expect(const Keyword& keyword);
  /// Whether the keyword is next, and is not one of the text's names.
  bool at_undeclared(const Keyword& keyword) const;

 private:
  Syntax enclosed() override { return expression(); }
  Syntax between_bars() override { return span(); }
  Syntax own_operand() override;
  Syntax atom(bool is_argument) override;
  bool at_bare_factor() const override;
  bool takes_both_signs() const override { return true; }

  Syntax connected(Syntax::Form form);
  Syntax negated();
  Syntax comparison();
  Syntax collection();
  Syntax kind(Syntax number);
  Syntax conditional();
  Syntax names();
  void add_progression(std::vector<Syntax>& items);

  std::set<std::string> declared_;
};

/// Returns the keyword in both languages, in quotes.
Message quoted(const Keyword& keyword);

}  // namespace jugada::rules
