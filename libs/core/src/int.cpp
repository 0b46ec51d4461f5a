#include "jugada/core/int.hpp"

#include <utility>

namespace jugada {

Int to_int(std::int64_t value) {
  if (std::in_range<long>(value)) {
    return static_cast<long>(value);
  }
  const auto bits = static_cast<std::uint64_t>(value);
  const std::uint64_t magnitude = value < 0 ? 0 - bits : bits;
  Int result;
  mpz_import(result.get_mpz_t(), 1, 1, sizeof magnitude, 0, 0, &magnitude);
  if (value < 0) {
    result = -result;
  }
  return result;
}

std::optional<std::int64_t> to_int64(const Int& value) {
  if (bit_length(value) > 63) {
    return std::nullopt;
  }
  std::int64_t magnitude = 0;
  mpz_export(&magnitude, nullptr, 1, sizeof magnitude, 0, 0, value.get_mpz_t());
  return value < 0 ? -magnitude : magnitude;
}

Int floor_div(const Int& dividend, const Int& divisor) {
  Int result;
  mpz_fdiv_q(result.get_mpz_t(), dividend.get_mpz_t(), divisor.get_mpz_t());
  return result;
}

Int ceil_div(const Int& dividend, const Int& divisor) {
  Int result;
  mpz_cdiv_q(result.get_mpz_t(), dividend.get_mpz_t(), divisor.get_mpz_t());
  return result;
}

Int floor_mod(const Int& dividend, const Int& divisor) {
  Int result;
  mpz_fdiv_r(result.get_mpz_t(), dividend.get_mpz_t(), divisor.get_mpz_t());
  return result;
}

Rational fraction(const Int& numerator, const Int& denominator) {
  Rational result(numerator, denominator);
  result.canonicalize();
  return result;
}

Int round_down(const Rational& value) { return floor_div(value.get_num(), value.get_den()); }

Int round_up(const Rational& value) { return ceil_div(value.get_num(), value.get_den()); }

std::optional<Int> inverse_mod(const Int& value, const Int& modulus) {
  Int result;
  if (mpz_invert(result.get_mpz_t(), value.get_mpz_t(), modulus.get_mpz_t()) == 0) {
    return std::nullopt;
  }
  return result;
}

std::size_t bit_length(const Int& value) { return value == 0 ? 0 : mpz_sizeinbase(value.get_mpz_t(), 2); }

bool test_bit(const Int& value, std::size_t bit) {
  return mpz_tstbit(value.get_mpz_t(), static_cast<mp_bitcnt_t>(bit)) != 0;
}

}  // namespace jugada
