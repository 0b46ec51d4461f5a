#include "jugada/core/number.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/expression_parser.hpp"
#include "jugada/core/text.hpp"
#include "jugada/core/tokens.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/core_tokens.hpp"

namespace jugada {
namespace {

namespace say = messages::core;

[[noreturn]] void too_many_digits() { throw LimitReached(Limit::size, say::too_many_digits(kMostDigits)); }

bool digit_at(std::string_view text, std::size_t offset) { return offset < text.size() && is_digit(text[offset]); }

/// Reads digits, with single underscores between them.
std::string read_digits(std::string_view text, std::size_t& offset) {
  std::string digits;
  while (digit_at(text, offset)) {
    digits += text[offset++];
    if (text.substr(offset, 1) == "_" && digit_at(text, offset + 1)) {
      ++offset;
    }
  }
  if (digits.size() > kMostDigits) {
    too_many_digits();
  }
  return digits;
}

mpz_srcptr least_too_long() {
  static const Int kPower("1" + std::string(kMostDigits, '0'));
  return kPower.get_mpz_t();
}

void check_digits(const Int& value) {
  // GMP's estimate may be one too high, so the borderline case is settled exactly.
  const std::size_t estimate = mpz_sizeinbase(value.get_mpz_t(), 10);
  if (estimate > kMostDigits + 1 || (estimate > kMostDigits && mpz_cmpabs(value.get_mpz_t(), least_too_long()) >= 0)) {
    too_many_digits();
  }
}

Int whole(const Rational& value, std::string_view text, SourceRange range) {
  if (value.get_den() != 1) {
    throw InputError(say::not_whole(shortened(range.in(text))), range);
  }
  return value.get_num();
}

Rational checked_quotient(const Rational& dividend, const Rational& divisor, const Tokens& tokens, SourceRange range) {
  if (divisor == 0) {
    throw InputError(messages::core_tokens::division_by_zero(tokens.quote(range)), range);
  }
  return dividend / divisor;
}

Rational value_of(const Syntax& syntax, Tokens& tokens) {
  using Form = Syntax::Form;
  if (syntax.form == Form::number) {
    return syntax.value;
  }
  Rational value = value_of(syntax.operands.front(), tokens);
  for (const Syntax& operand : std::span(syntax.operands).subspan(1)) {
    const Rational next = value_of(operand, tokens);
    const SourceRange so_far{syntax.operands.front().range.begin, operand.range.end};
    if (syntax.form == Form::sum) {
      value += next;
    } else if (syntax.form == Form::product) {
      value = operand.form == Form::reciprocal ? checked_quotient(value, next, tokens, so_far) : Rational(value * next);
    } else if (syntax.form == Form::remainder) {
      value -= next * round_down(checked_quotient(value, next, tokens, so_far));
    } else {
      const Int exponent = whole(next, tokens.text(), operand.range);
      value = checked_power(exponent < 0 ? checked_quotient(1, value, tokens, so_far) : value, abs(exponent));
      tokens.charge(value);
    }
    jugada::check_digits(value);
  }
  switch (syntax.form) {
    case Form::opposite: return -value;
    case Form::absolute: return abs(value);
    case Form::floor: return round_down(value);
    case Form::ceiling: return round_up(value);
    default: return value;  // The product that holds a reciprocal divides by it.
  }
}

Rational parse_constant(std::string_view text, SourceRange range) {
  Scanner scanner(text.substr(0, range.end), range.begin);
  while (!scanner.rest().empty() && scanner.read({}, Separators::none)) {
  }
  if (!scanner.rest().empty() || scanner.so_far().empty()) {
    throw InputError(say::not_a_number(shortened(range.in(text))), range);
  }
  Tokens tokens = std::move(scanner).finish();
  const Syntax syntax = ExpressionParser(tokens).sum();
  tokens.expect_end();
  return value_of(syntax, tokens);
}

}  // namespace

Rational parse_rational(std::string_view text) { return parse_constant(text, SourceRange::between(0, text.size())); }

Int parse_integer(std::string_view text, SourceRange range) {
  const std::string_view word = range.in(text);
  std::int64_t small = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), small);
  if (error == std::errc() && end == word.data() + word.size() && word.front() > '0') {
    return to_int(small);
  }
  return whole(parse_constant(text, range), text, range);
}

Int parse_integer(std::string_view text) {
  const std::string_view word = trim(text);
  const std::size_t begin = word.data() - text.data();
  return parse_integer(text, SourceRange::between(begin, begin + word.size()));
}

Int read_integer(Tokens& tokens, bool is_listed) {
  const Syntax syntax = ExpressionParser(tokens).sum(is_listed);
  return whole(value_of(syntax, tokens), tokens.text(), syntax.range);
}

Rational read_decimal(std::string_view text, std::size_t& offset) {
  std::string digits = read_digits(text, offset);
  Int exponent = 0;
  if (text.substr(offset, 1) == "." && digit_at(text, offset + 1)) {
    const std::string decimals = read_digits(text, ++offset);
    digits += decimals;
    exponent -= to_int(std::ssize(decimals));
  }
  if (text.substr(offset, 1) == "e" || text.substr(offset, 1) == "E") {
    const std::string_view sign = text.substr(offset + 1, 1);
    const std::size_t first_digit = offset + (sign == "-" || sign == "+" ? 2 : 1);
    if (digit_at(text, first_digit)) {
      offset = first_digit;
      exponent += Int(read_digits(text, offset), 10) * (sign == "-" ? -1 : 1);
    }
  }
  Rational value = Int(digits, 10) * checked_power(10, exponent);
  check_digits(value);
  return value;
}

void check_digits(const Rational& value) {
  check_digits(value.get_num());
  check_digits(value.get_den());
}

Rational checked_power(const Rational& base, const Int& exponent) {
  const std::size_t bits = std::max(bit_length(base.get_num()), bit_length(base.get_den()));
  Int times = abs(exponent);
  if (bits == 1 && times > 2) {
    times = 2 - times % 2;  // The base is 0, 1 or -1, so only the parity matters.
  }
  // The result has at least (bits - 1) * times bits, and a digit takes less than 4.
  if (times * to_int(static_cast<std::int64_t>(bits) - 1) > to_int(4 * kMostDigits)) {
    too_many_digits();
  }
  Rational result;
  mpz_pow_ui(result.get_num_mpz_t(), base.get_num_mpz_t(), times.get_ui());
  mpz_pow_ui(result.get_den_mpz_t(), base.get_den_mpz_t(), times.get_ui());
  check_digits(result);
  return exponent < 0 ? Rational(1 / result) : result;
}

}  // namespace jugada
