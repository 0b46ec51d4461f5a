#include "jugada/core/number.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/core/tokens.hpp"
#include "jugada/messages/core.hpp"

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

/// sum = product {("+" | "-") product};  product = power {"*" power};  power = literal {"^" literal}
class IntegerReader {
 public:
  IntegerReader(std::string_view text, SourceRange range) : text_(text), range_(range), in_(scan()) {}

  Int read() {
    Rational sum = 0;
    for (bool is_first = true; is_first || !in_.at(Sign::end); is_first = false) {
      const bool subtracts = in_.accept(Sign::minus);
      if (!subtracts && !in_.accept(Sign::plus) && !is_first) {
        fail(in_.at(Sign::over) ? say::not_whole : say::not_a_number);
      }
      sum += subtracts ? Rational(-product()) : product();
      jugada::check_digits(sum);
    }
    return whole(sum);
  }

 private:
  [[noreturn]] void fail(Message (*cause)(const Argument&)) const {
    throw InputError(cause(shortened(range_.in(text_))), range_);
  }

  Tokens scan() const {
    Scanner scanner(text_.substr(0, range_.end), range_.begin);
    while (!scanner.rest().empty() && scanner.read()) {
    }
    if (!scanner.rest().empty()) {
      fail(say::not_a_number);
    }
    Tokens tokens = std::move(scanner).finish();
    if (std::ranges::any_of(tokens.all(), &Token::follows_space)) {
      fail(say::not_a_number);
    }
    return tokens;
  }

  Int whole(const Rational& value) const {
    if (value.get_den() != 1) {
      fail(say::not_whole);
    }
    return value.get_num();
  }

  Rational product() {
    Rational value = power();
    while (in_.accept(Sign::times)) {
      value *= power();
      jugada::check_digits(value);
    }
    return value;
  }

  Rational power() {
    std::vector<Rational> tower{literal()};
    while (in_.accept(Sign::caret)) {
      tower.push_back(literal());
    }
    for (; tower.size() > 1; tower.pop_back()) {
      Rational& base = tower[tower.size() - 2];
      base = checked_power(base, whole(tower.back()));
      in_.charge(base);
    }
    return tower.front();
  }

  Rational literal() {
    const std::string_view typed = in_.text_of(in_.peek());
    if (!in_.at(Sign::number)) {
      fail(say::not_a_number);
    }
    if (typed.front() == '0' && digit_at(typed, 1)) {
      fail(say::leading_zero);
    }
    // "1.000" is one to some people and a thousand to others. With an exponent, as in 2.5e6, the point is clear.
    if (typed.find('.') != std::string_view::npos && typed.find_first_of("eE") == std::string_view::npos) {
      fail(say::not_whole);
    }
    return in_.take().value;
  }

  std::string_view text_;
  SourceRange range_;
  Tokens in_;
};

}  // namespace

Int parse_integer(std::string_view text, SourceRange range) {
  const std::string_view word = range.in(text);
  std::int64_t small = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), small);
  if (error == std::errc() && end == word.data() + word.size() && word.front() > '0') {
    return to_int(small);
  }
  return IntegerReader(text, range).read();
}

Int parse_integer(std::string_view text) {
  const std::string_view word = trim(text);
  const std::size_t begin = word.data() - text.data();
  return parse_integer(text, SourceRange::between(begin, begin + word.size()));
}

std::vector<Int> parse_naturals(std::string_view text, Budget& budget) {
  std::vector<Int> numbers;
  Reservation memory(budget);
  std::size_t begin = 0;
  for (std::size_t at = 0; at <= text.size();) {
    while (digit_at(text, at)) {
      ++at;
    }
    const std::size_t end = at;
    const char32_t character = at < text.size() ? next_character(text, at) : U',';
    at = std::max(at, end + 1);
    if (character != ',' && !is_space(character)) {
      continue;
    }
    if (begin < end) {
      const auto range = SourceRange::between(begin, end);
      Int number = parse_integer(text, range);
      if (number < 0) {
        throw InputError(say::negative(shortened(range.in(text))), range);
      }
      const std::size_t bytes = sizeof(Int) + bit_length(number) / 8;
      budget.spend(bytes + 16 * (end - begin));  // A long expression may come to a small number.
      memory.grow(bytes);
      numbers.push_back(std::move(number));
    }
    begin = at;
  }
  return numbers;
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
