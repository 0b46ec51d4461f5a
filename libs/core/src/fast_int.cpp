#include "jugada/core/fast_int.hpp"

#include <array>
#include <cmath>
#include <numeric>
#include <optional>

namespace jugada {
namespace {

constexpr int kLimbsInAWord = 64 / GMP_NUMB_BITS;

/// Converts as `to_int64` does, but straight from the limbs.
std::optional<std::int64_t> as_word(const Int& value) {
  if (mpz_size(value.get_mpz_t()) > kLimbsInAWord) {
    return std::nullopt;
  }
  std::uint64_t magnitude = 0;
  for (int limb = 0; limb < kLimbsInAWord; ++limb) {
    magnitude |= std::uint64_t{mpz_getlimbn(value.get_mpz_t(), limb)} << (limb * GMP_NUMB_BITS);
  }
  return magnitude >> 63 != 0 ? std::nullopt : std::optional(sgn(value) * static_cast<std::int64_t>(magnitude));
}

}  // namespace

/// Presents the value as an operand of GMP, with no allocation.
class FastInt::View {
 public:
  explicit View(const FastInt& value) : operand_(value.big_ ? value.big_->get_mpz_t() : &word_) {
    if (!value.big_) {
      const auto magnitude = static_cast<std::uint64_t>(std::abs(value.word_));
      for (int limb = 0; limb < kLimbsInAWord; ++limb) {
        limbs_[limb] = static_cast<mp_limb_t>(magnitude >> (limb * GMP_NUMB_BITS));
      }
      mpz_roinit_n(&word_, limbs_.data(), value.word_ < 0 ? -kLimbsInAWord : kLimbsInAWord);
    }
  }
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  ~View() = default;

  mpz_srcptr get() const { return operand_; }

 private:
  std::array<mp_limb_t, kLimbsInAWord> limbs_{};
  __mpz_struct word_{};
  mpz_srcptr operand_;
};

void FastInt::assign(const Int& value) {
  if (const std::optional<std::int64_t> word = as_word(value)) {
    word_ = *word;
    big_.reset();
  } else if (big_) {
    *big_ = value;
  } else {
    big_ = std::make_unique<Int>(value);
  }
}

FastInt& FastInt::apply(Operation operation, const FastInt& a, const FastInt& b) {
  const View first(a);
  const View second(b);
  if (!big_) {
    const View before(*this);
    big_ = std::make_unique<Int>();
    mpz_realloc2(big_->get_mpz_t(), 256);
    mpz_set(big_->get_mpz_t(), before.get());
  }
  operation(big_->get_mpz_t(), first.get(), second.get());
  if (const std::optional<std::int64_t> word = as_word(*big_)) {
    word_ = *word;
    big_.reset();
  }
  return *this;
}

int FastInt::compare(const FastInt& a, const FastInt& b) {
  if (a.big_ && b.big_) {
    return cmp(*a.big_, *b.big_);
  }
  return a.big_ ? a.sign() : -b.sign();
}

FastInt gcd(const FastInt& a, const FastInt& b) {
  return a.big_ || b.big_ ? std::move(FastInt().apply(mpz_gcd, a, b)) : FastInt(std::gcd(a.word_, b.word_));
}

FastInt sqrt(const FastInt& a) {
  if (a.big_) {
    return FastInt(Int(sqrt(*a.big_)));
  }
  // The estimate is off by less than 1, and the squares are below 2^64.
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(a.word_))) + 1;
  while (root * root > static_cast<std::uint64_t>(a.word_)) {
    --root;
  }
  return static_cast<std::int64_t>(root);
}

FastInt cross(const FastInt& a, const FastInt& b, const FastInt& c, const FastInt& d, const FastInt& divisor) {
  if (!a.big_ && !b.big_ && !c.big_ && !d.big_ && !divisor.big_) {
    // Each product is below 2^126.
    const __int128_t wide = __int128_t{a.word_} * b.word_ - __int128_t{c.word_} * d.word_;
    const auto fits = [](__int128_t value) { return value > FastInt::kExcluded && -value > FastInt::kExcluded; };
    const __int128_t quotient = fits(wide) ? static_cast<std::int64_t>(wide) / divisor.word_ : wide / divisor.word_;
    if (fits(quotient)) {
      return static_cast<std::int64_t>(quotient);
    }
  }
  FastInt result = a * b;
  result.apply(mpz_submul, c, d);
  return std::move(result.apply(mpz_divexact, result, divisor));
}

}  // namespace jugada
