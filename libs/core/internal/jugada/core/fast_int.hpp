#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>

#include "jugada/core/int.hpp"

namespace jugada {

/// Represents an integer of any size for inner loops. Below 2^63 in magnitude it is a machine word and allocates
/// nothing; an operation whose result would not fit is done by GMP.
class FastInt {
 public:
  FastInt() = default;
  /// Requires |value| < 2^63.
  FastInt(std::int64_t value) : word_(value) {}
  explicit FastInt(const Int& value) { assign(value); }
  FastInt(const FastInt& other) { *this = other; }
  FastInt(FastInt&& other) noexcept = default;
  FastInt& operator=(const FastInt& other) {
    if (!other.big_) {
      word_ = other.word_;
      big_.reset();
    } else if (this != &other) {
      assign(*other.big_);
    }
    return *this;
  }
  FastInt& operator=(FastInt&& other) noexcept = default;
  ~FastInt() = default;

  Int exact() const { return big_ ? *big_ : to_int(word_); }
  bool is_word() const { return !big_; }
  /// Requires `is_word()`.
  std::int64_t word() const { return word_; }
  int sign() const { return big_ ? sgn(*big_) : (word_ > 0 ? 1 : 0) - (word_ < 0 ? 1 : 0); }
  /// Returns what it holds on the heap, which also measures the cost of an operation.
  std::uint64_t heap_bytes() const { return big_ ? 48 + mpz_size(big_->get_mpz_t()) * sizeof(mp_limb_t) : 0; }
  std::uint64_t hash() const { return big_ ? mpz_fdiv_ui(big_->get_mpz_t(), 4'294'967'291U) : word_; }

  FastInt& operator+=(const FastInt& other) {
    std::int64_t sum = 0;
    return big_ || other.big_ || __builtin_add_overflow(word_, other.word_, &sum) || sum == kExcluded
               ? apply(mpz_add, *this, other)
               : keep(sum);
  }
  FastInt& operator-=(const FastInt& other) {
    std::int64_t rest = 0;
    return big_ || other.big_ || __builtin_sub_overflow(word_, other.word_, &rest) || rest == kExcluded
               ? apply(mpz_sub, *this, other)
               : keep(rest);
  }
  FastInt& operator*=(const FastInt& other) {
    std::int64_t product = 0;
    return big_ || other.big_ || __builtin_mul_overflow(word_, other.word_, &product) || product == kExcluded
               ? apply(mpz_mul, *this, other)
               : keep(product);
  }
  /// Computes *this += a * b.
  FastInt& add_product(const FastInt& a, const FastInt& b) {
    std::int64_t sum = 0;
    return big_ || a.big_ || b.big_ || __builtin_mul_overflow(a.word_, b.word_, &sum) ||
                   __builtin_add_overflow(sum, word_, &sum) || sum == kExcluded
               ? apply(mpz_addmul, a, b)
               : keep(sum);
  }
  /// Rounds down. Requires divisor != 0.
  FastInt& operator/=(const FastInt& divisor) {
    if (big_ || divisor.big_) {
      return apply(mpz_fdiv_q, *this, divisor);
    }
    const bool is_rounded_up = word_ % divisor.word_ != 0 && (word_ < 0) != (divisor.word_ < 0);
    return keep(word_ / divisor.word_ - (is_rounded_up ? 1 : 0));
  }

  friend FastInt operator+(FastInt a, const FastInt& b) { return std::move(a += b); }
  friend FastInt operator-(FastInt a, const FastInt& b) { return std::move(a -= b); }
  friend FastInt operator*(FastInt a, const FastInt& b) { return std::move(a *= b); }
  friend FastInt operator/(FastInt a, const FastInt& b) { return std::move(a /= b); }
  /// Has the sign of the divisor.
  friend FastInt operator%(FastInt a, const FastInt& b) { return std::move(a -= a / b * b); }
  friend FastInt operator-(FastInt a) { return std::move(a *= -1); }
  friend FastInt abs(FastInt a) { return std::move(a *= a.sign()); }
  friend FastInt gcd(const FastInt& a, const FastInt& b);
  /// Rounds down. Requires a >= 0.
  friend FastInt sqrt(const FastInt& a);
  /// Returns (a*b - c*d) / divisor, which has to be exact: the step of every fraction-free elimination.
  friend FastInt cross(const FastInt& a, const FastInt& b, const FastInt& c, const FastInt& d, const FastInt& divisor);

  friend std::strong_ordering operator<=>(const FastInt& a, const FastInt& b) {
    return a.big_ || b.big_ ? compare(a, b) <=> 0 : a.word_ <=> b.word_;
  }
  friend bool operator==(const FastInt& a, const FastInt& b) {
    return a.big_ || b.big_ ? compare(a, b) == 0 : a.word_ == b.word_;
  }

 private:
  class View;
  using Operation = void (*)(mpz_ptr, mpz_srcptr, mpz_srcptr);
  /// This value is left out of the words, so that negating and dividing them cannot overflow.
  static constexpr std::int64_t kExcluded = std::numeric_limits<std::int64_t>::min();

  FastInt& keep(std::int64_t word) {
    word_ = word;
    return *this;
  }
  void assign(const Int& value);
  FastInt& apply(Operation operation, const FastInt& a, const FastInt& b);
  static int compare(const FastInt& a, const FastInt& b);

  std::int64_t word_ = 0;
  std::unique_ptr<Int> big_;  // It is null exactly when the value fits in a word.
};

}  // namespace jugada
