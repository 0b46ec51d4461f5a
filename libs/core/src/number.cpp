#include "jugada/core/number.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/core_tokens.hpp"

namespace jugada {
namespace {

namespace say = messages::core;

[[noreturn]] void too_many_digits() { throw LimitReached(Limit::size, say::too_many_digits(kMostDigits)); }

bool digit_at(std::string_view text, std::size_t offset) { return offset < text.size() && is_digit(text[offset]); }

/// Digits, with single underscores between them.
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

///     sum     = product {("+" | "-") product}    signed = ("+" | "-") signed | atom ["^" signed]
///     product = signed {("*" | "/") signed}      atom   = literal | "\frac" atom atom | a sum in brackets
class ConstantReader {
 public:
  explicit ConstantReader(Tokens& tokens) : in_(tokens) {}

  Rational sum(bool is_listed) {
    Rational value = product();
    while ((in_.at(Sign::plus) || in_.at(Sign::minus)) &&
           (!is_listed || !in_.peek().follows_space || in_.peek(1).follows_space)) {
      const bool subtracts = in_.take().sign == Sign::minus;
      value += subtracts ? Rational(-product()) : product();
      jugada::check_digits(value);
    }
    return value;
  }

 private:
  Rational quotient(const Rational& dividend, const Rational& divisor, const Token& first) const {
    if (divisor == 0) {
      throw InputError(messages::core_tokens::division_by_zero(in_.quote(in_.since(first))), in_.since(first));
    }
    Rational value = dividend / divisor;
    jugada::check_digits(value);
    return value;
  }

  Rational product() {
    const Token& first = in_.peek();
    Rational value = signed_power();
    while (in_.at(Sign::times) || in_.at(Sign::over)) {
      const bool divides = in_.take().sign == Sign::over;
      const Rational factor = signed_power();
      value = divides ? quotient(value, factor, first) : Rational(value * factor);
      jugada::check_digits(value);
    }
    return value;
  }

  Rational signed_power() {
    const Tokens::Level level(in_);
    const Token& first = in_.peek();
    if (in_.accept(Sign::plus) || in_.accept(Sign::minus)) {
      return first.sign == Sign::minus ? Rational(-signed_power()) : signed_power();
    }
    const std::optional<Rational> mixed = read_mixed_number(in_);
    Rational base = mixed ? *mixed : atom();
    if (!in_.accept(Sign::caret)) {
      return base;
    }
    const Token& raised = in_.peek();
    const Rational times = signed_power();
    const Int exponent = whole(times, in_.text(), in_.since(raised));
    Rational power = checked_power(exponent < 0 ? quotient(1, base, first) : base, abs(exponent));
    in_.charge(power);
    return power;
  }

  Rational atom() {
    const Token& first = in_.peek();
    if (in_.accept(Sign::fraction)) {
      const Tokens::Level level(in_);
      const Rational above = atom();
      const Rational below = atom();
      return quotient(above, below, first);
    }
    if (!is_opener(first.sign) && first.sign != Sign::open_floor && first.sign != Sign::open_ceiling) {
      return in_.expect(Sign::number, messages::core_tokens::a_number()).value;
    }
    in_.take();
    Rational inside = sum(false);
    in_.close(first);
    if (first.sign == Sign::open || first.sign == Sign::open_brace) {
      return inside;
    }
    return first.sign == Sign::open_ceiling ? round_up(inside) : round_down(inside);
  }

  Tokens& in_;
};

Rational parse_constant(std::string_view text, SourceRange range) {
  Scanner scanner(text.substr(0, range.end), range.begin);
  while (!scanner.rest().empty() && scanner.read({}, Separators::none)) {
  }
  if (!scanner.rest().empty() || scanner.so_far().empty()) {
    throw InputError(say::not_a_number(shortened(range.in(text))), range);
  }
  Tokens tokens = std::move(scanner).finish();
  Rational value = ConstantReader(tokens).sum(false);
  tokens.expect_end();
  return value;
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
  const Token& first = tokens.peek();
  const Rational value = ConstantReader(tokens).sum(is_listed);
  return whole(value, tokens.text(), tokens.since(first));
}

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
