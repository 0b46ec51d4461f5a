#include "jugada/core/expression_parser.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/messages/core_tokens.hpp"

namespace jugada {
namespace {

/// Takes the `2\frac{1}{2}` that is next, if one is, and returns its value.
std::optional<Rational> read_mixed_number(Tokens& tokens) {
  if (!tokens.at(Sign::number) || tokens.peek(1).sign != Sign::fraction) {
    return std::nullopt;
  }
  std::array<Rational, 2> parts;
  std::size_t length = 2;
  for (Rational& part : parts) {
    const bool has_braces = tokens.peek(length).sign == Sign::open_brace;
    const Token& number = tokens.peek(length + (has_braces ? 1 : 0));
    length += has_braces ? 3 : 1;
    if (number.sign != Sign::number || (has_braces && tokens.peek(length - 1).sign != Sign::close_brace)) {
      return std::nullopt;
    }
    part = number.value;
  }
  if (parts[0] >= parts[1]) {
    return std::nullopt;
  }
  Rational value = tokens.peek().value + parts[0] / parts[1];
  for (; length > 0; --length) {
    tokens.take();
  }
  return value;
}

Syntax with_sign(Sign sign, Syntax term) {
  const Syntax::Form form = sign == Sign::minus ? Syntax::Form::opposite : Syntax::Form::either_sign;
  return sign == Sign::plus ? std::move(term) : make_syntax(form, std::move(term));
}

}  // namespace

using Form = Syntax::Form;

void ExpressionParser::refuse(SourceRange range, const std::string& first, const std::string& second) const {
  throw InputError(messages::core_tokens::two_readings(tokens_.quote(range), first, second), range);
}

Syntax ExpressionParser::own_operand() { tokens_.fail(messages::core_tokens::a_number()); }

Syntax ExpressionParser::sum(bool is_listed) {
  std::vector<Syntax> terms;
  terms.push_back(product());
  while (at_sign() && (!is_listed || !tokens_.peek().follows_space || tokens_.peek(1).follows_space)) {
    const Sign sign = tokens_.take().sign;
    Syntax term = product();
    refuse_doubtful_remainder(terms.front(), term);
    terms.push_back(with_sign(sign, std::move(term)));
  }
  return terms.size() == 1 ? std::move(terms.front()) : make_syntax(Form::sum, std::move(terms));
}

/// Even in a program, nobody writes `n + 1 mod 2` for n + 1.
void ExpressionParser::refuse_doubtful_remainder(const Syntax& first, const Syntax& term) const {
  const auto is_literal = [](const Syntax& part) { return part.form == Form::number; };
  if (term.is_bare_remainder() &&
      (style_ == Style::program ? std::ranges::all_of(term.operands, is_literal) : first.form != Form::remainder)) {
    const SourceRange range{first.range.begin, term.range.end};
    refuse(range,
           "(" + tokens_.quote({range.begin, term.operands.front().range.end}) + ") mod " +
               tokens_.quote(term.operands.back().range),
           tokens_.quote({range.begin, term.range.begin}) + "(" + tokens_.quote(term.range) + ")");
  }
}

Syntax ExpressionParser::product() {
  const Token& first = tokens_.peek();
  std::vector<Syntax> factors;
  factors.push_back(signed_power());
  while (true) {
    if (tokens_.accept(Sign::over)) {
      factors.push_back(make_syntax(Form::reciprocal, signed_power()));
      refuse_factor_of_divisor(first, factors.back().range);
    } else if (tokens_.accept(Sign::times) || at_bare_factor()) {
      factors.push_back(signed_power());
    } else if (tokens_.accept(Sign::percent)) {
      Syntax dividend = joined(std::exchange(factors, {}));
      Syntax remainder = make_syntax(Form::remainder, std::move(dividend), signed_power());
      refuse_factor_of_divisor(first, remainder.operands.back().range);
      if (style_ == Style::mathematics) {
        return remainder;
      }
      if (remainder.depth > kMostNesting) {
        throw InputError(messages::core_tokens::too_deep(kMostNesting), remainder.range);
      }
      factors.push_back(std::move(remainder));
    } else {
      return joined(std::move(factors));
    }
  }
}

Syntax ExpressionParser::joined(std::vector<Syntax> factors) const {
  if (factors.size() == 1) {
    return std::move(factors.front());
  }
  std::ranges::for_each(factors, [this](const Syntax& factor) { refuse_doubtful_brackets(factor); });
  return make_syntax(Form::product, std::move(factors));
}

/// Reads the factors that touch a divisor, as in `x/2y`, which leaves it open whether they divide too.
void ExpressionParser::refuse_factor_of_divisor(const Token& first, SourceRange divisor) {
  if (!at_touching_factor()) {
    return;
  }
  while (at_touching_factor()) {
    signed_power();
  }
  const SourceRange range = tokens_.since(first);
  refuse(range, tokens_.quote({range.begin, divisor.begin}) + "(" + tokens_.quote({divisor.begin, range.end}) + ")",
         "(" + tokens_.quote({range.begin, divisor.end}) + (style_ == Style::program ? ")*" : ")") +
             tokens_.quote({divisor.end, range.end}));
}

/// A sum that is multiplied needs some bracket, so in `6[x/2 + y/3]` the square one may only group.
void ExpressionParser::refuse_doubtful_brackets(const Syntax& factor) const {
  const Syntax& base = factor.form == Form::power ? factor.operands.front() : factor;
  if (base.form == Form::floor && base.operands.front().form == Form::sum &&
      base.range.in(tokens_.text()).starts_with('[')) {
    const std::string inside = tokens_.quote(base.operands.front().range);
    const bool has_word = style_ == Style::mathematics || takes_both_signs();
    refuse(base.range, has_word ? "floor(" + inside + ")" : "⌊" + inside + "⌋", "(" + inside + ")");
  }
}

Syntax ExpressionParser::signed_power(bool is_exponent) {
  const Tokens::Level level(tokens_);
  const Token& first = tokens_.peek();
  Syntax result;
  if (at_sign()) {
    tokens_.take();
    result = with_sign(first.sign, signed_power(is_exponent));
  } else {
    const std::optional<Rational> mixed = is_exponent ? std::nullopt : read_mixed_number(tokens_);
    result = mixed ? make_number(*mixed, tokens_.since(first)) : atom(is_exponent);
    if (tokens_.accept(Sign::caret)) {
      result = make_syntax(Form::power, std::move(result), signed_power(true));
      refuse_doubtful_brackets(result);
    }
  }
  result.range = tokens_.since(first);
  return result;
}

Syntax ExpressionParser::atom(bool is_argument) {
  const Token& first = tokens_.peek();
  Syntax result;
  switch (first.sign) {
    case Sign::number: result = make_number(tokens_.take().value, {}); break;
    case Sign::open:
    case Sign::open_square:
    case Sign::open_brace: result = group(is_argument); break;
    case Sign::open_floor: result = make_syntax(Form::floor, bracketed(false)); break;
    case Sign::open_ceiling: result = make_syntax(Form::ceiling, bracketed(false)); break;
    case Sign::fraction: result = fraction(); break;
    case Sign::bar:
    case Sign::left_bar: result = barred(); break;
    default: result = own_operand();
  }
  result.range = tokens_.since(first);
  return result;
}

Syntax ExpressionParser::fraction() {
  const Tokens::Level level(tokens_);
  const SourceRange word = tokens_.take().range;
  Syntax above = atom(true);
  Syntax quotient = make_syntax(Form::product, std::move(above), make_syntax(Form::reciprocal, atom(true)));
  quotient.word = word;
  return quotient;
}

/// Around a number that need not be an integer, `[ ]` is the integer part and `\{ \}` the fractional part.
Syntax ExpressionParser::group(bool is_argument) {
  const Token& opener = tokens_.take();
  const int open_bars = std::exchange(open_bars_, 0);
  Syntax inside = enclosed();
  open_bars_ = open_bars;
  tokens_.close(opener);
  if (opener.sign == Sign::open || inside.form >= Form::tuple || inside.is_whole()) {
    return inside;
  }
  if (opener.sign == Sign::open_square) {
    return make_syntax(Form::floor, std::move(inside));
  }
  if (tokens_.text_of(opener) != "{") {
    return make_syntax(Form::remainder, std::move(inside), make_number(1, opener.range));
  }
  if (!is_argument) {
    const std::string number = "(" + tokens_.quote(inside.range) + ")";
    refuse(tokens_.since(opener), number + " mod 1", number);
  }
  return inside;
}

std::vector<Syntax> ExpressionParser::bracketed(bool is_list) {
  const Token& opener = tokens_.take();
  const int open_bars = std::exchange(open_bars_, 0);
  std::vector<Syntax> items;
  do {
    items.push_back(sum());
  } while (is_list && tokens_.accept(Sign::comma));
  tokens_.close(opener);
  open_bars_ = open_bars;
  return items;
}

Syntax ExpressionParser::barred() {
  const Token& opener = tokens_.take();
  ++open_bars_;
  Syntax inside = between_bars();
  --open_bars_;
  if (!tokens_.accept(Sign::bar) && !tokens_.accept(Sign::right_bar)) {
    throw InputError(messages::core_tokens::unclosed(tokens_.quote(opener.range), "|"), opener.range);
  }
  return make_syntax(Form::absolute, std::move(inside));
}

}  // namespace jugada
