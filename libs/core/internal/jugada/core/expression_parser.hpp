#pragma once

/// Defines the one grammar of arithmetic. By itself it reads constants; regions and rules derive from it, and add their
/// names, their tests and their sets.
///
///     sum     = product {("+" | "-") product}
///     product = signed {("*" | "/" | "mod") signed | signed}
///     signed  = ("+" | "-") signed | atom ["^" signed]
///     atom    = literal | "\frac" atom atom | brackets | bars | what the notation adds
///
/// A text with two likely readings, such as `x/2y`, is an `InputError` that shows how to type each.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "jugada/core/syntax.hpp"

namespace jugada {

class ExpressionParser {
 public:
  /// In a program `%` binds as `*` does. In mathematics `mod` may cover a whole sum, and no factor follows it.
  enum class Style : std::uint8_t { program, mathematics };

  explicit ExpressionParser(Tokens& tokens, Style style = Style::program) : tokens_(tokens), style_(style) {}
  ExpressionParser(const ExpressionParser&) = delete;
  ExpressionParser& operator=(const ExpressionParser&) = delete;
  virtual ~ExpressionParser() = default;

  /// With `is_listed`, a sign that touches only what follows it starts the next number, as in `1 -2`.
  Syntax sum(bool is_listed = false);

 protected:
  /// Reads what stands between brackets.
  virtual Syntax enclosed() { return sum(); }
  /// Reads an operand that starts with no number, bracket, bar or `\frac`.
  virtual Syntax own_operand();
  /// Whether a factor comes next with no sign before it, as in `2x`.
  virtual bool at_bare_factor() const { return false; }
  /// Whether `±` may stand wherever `+` does.
  virtual bool takes_both_signs() const { return false; }
  virtual Syntax between_bars() { return sum(); }

  Syntax product();
  /// The braces around an argument of LaTeX only group.
  virtual Syntax atom(bool is_argument);
  /// Reads an opening bracket, one sum or a list of them, and the closing bracket.
  std::vector<Syntax> bracketed(bool is_list);
  bool is_within_bars() const { return open_bars_ > 0; }
  [[noreturn]] void refuse(SourceRange range, const std::string& first, const std::string& second) const;

  Tokens& tokens_;
  int open_bars_ = 0;  // A bracket sets it to 0 while it is open.

 private:
  Syntax joined(std::vector<Syntax> factors) const;
  Syntax signed_power(bool is_exponent = false);
  Syntax group(bool is_argument);
  Syntax fraction();
  Syntax barred();
  bool at_sign() const {
    return tokens_.at(Sign::plus) || tokens_.at(Sign::minus) || (tokens_.at(Sign::plus_minus) && takes_both_signs());
  }
  bool at_touching_factor() const { return !tokens_.peek().follows_space && at_bare_factor(); }
  void refuse_doubtful_remainder(const Syntax& first, const Syntax& term) const;
  void refuse_factor_of_divisor(const Token& first, SourceRange divisor);
  void refuse_doubtful_brackets(const Syntax& factor) const;

  Style style_;
};

/// Reads an integer from the next tokens. `is_listed` is as in `ExpressionParser::sum`.
Int read_integer(Tokens& tokens, bool is_listed);

}  // namespace jugada
