#include "polynomials.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <span>
#include <utility>

namespace jugada::rebelde {
namespace {

/// A sum of three numbers has at most two bits more than the largest.
constexpr int kBitsPerSum = 2;

}  // namespace

void Polynomials::allocate(std::uint64_t coefficients, std::size_t width) {
  if (const std::uint64_t needed = coefficients * width; needed > capacity_) {
    const std::uint64_t capacity = needed + needed / 8;
    // The default budget keeps an offset within 32 bits; a larger one must not lift that limit.
    memory_.grow(coefficients > std::numeric_limits<std::uint32_t>::max() ? std::numeric_limits<std::uint64_t>::max()
                                                                          : (capacity - capacity_) * sizeof(mp_limb_t));
    capacity_ = static_cast<std::size_t>(capacity);
    limbs_.reset();
    limbs_ = std::make_unique_for_overwrite<mp_limb_t[]>(capacity_);
  }
  used_ = static_cast<std::size_t>(coefficients);
  width_ = width;
}

void Polynomials::assign_one(std::size_t count, std::uint32_t target) {
  spans_.assign(count, {});
  spans_[target].size = 1;
  allocate(1, 1);
  limbs_[0] = 1;
  spare_bits_ = 0;
}

void Polynomials::make_room_for_sums() {
  if (spare_bits_ >= kBitsPerSum) {
    return;
  }
  mp_limb_t top_bits = 0;
  for (std::size_t index = 1; index <= used_; ++index) {
    top_bits |= limbs_[index * width_ - 1];
  }
  spare_bits_ = std::countl_zero(top_bits);
  if (spare_bits_ >= kBitsPerSum) {
    return;
  }
  const std::size_t narrow = width_;
  const bool fits = used_ * (narrow + 1) <= capacity_;
  const std::unique_ptr<mp_limb_t[]> old = fits ? nullptr : std::move(limbs_);
  allocate(used_, narrow + 1);
  const mp_limb_t* const from = fits ? limbs_.get() : old.get();
  for (std::size_t index = used_; index-- > 0;) {
    std::memmove(&limbs_[index * width_], from + index * narrow, narrow * sizeof(mp_limb_t));
    limbs_[index * width_ + narrow] = 0;
  }
  spare_bits_ += GMP_NUMB_BITS;
}

void Polynomials::assign(std::size_t count, const std::vector<Sum>& sums, Polynomials& earlier) {
  earlier.make_room_for_sums();
  spare_bits_ = earlier.spare_bits_ - kBitsPerSum;
  spans_.assign(count, {});
  std::uint64_t coefficients = 0;
  for (const Sum& sum : sums) {
    std::int32_t least = most_power_ + 1;
    std::int32_t end = 0;
    for (const Term& term : std::span(sum.terms).first(sum.size)) {
      const Span& source = earlier.spans_[term.source];
      least = std::min(least, source.least_power + term.power);
      end = std::max(end, source.least_power + term.power + source.size);
    }
    spans_[sum.target] = {static_cast<std::uint32_t>(coefficients), least, std::min(end, most_power_ + 1) - least};
    coefficients += spans_[sum.target].size;
  }
  allocate(coefficients, earlier.width_);
  for (const Sum& sum : sums) {
    write(sum, earlier);
  }
}

void Polynomials::write(const Sum& sum, const Polynomials& earlier) {
  const Span& target = spans_[sum.target];
  mp_limb_t* const first = limbs_.get() + std::size_t{target.offset} * width_;
  mp_limb_t* const last = first + target.size * width_;
  budget_.spend(8 + (last - first) / 4);
  bool is_blank = true;
  for (const Term& term : std::span(sum.terms).first(sum.size)) {
    const Span& source = earlier.spans_[term.source];
    const std::int32_t skipped = source.least_power + term.power - target.least_power;
    if (skipped >= target.size) {
      continue;
    }
    mp_limb_t* const to = first + skipped * width_;
    const std::size_t length = std::min(source.size, target.size - skipped) * width_;
    if (std::exchange(is_blank, false)) {
      std::fill(first, to, 0);
      std::fill(std::copy_n(earlier.limbs_of(source), length, to), last, 0);
    } else {
      mpn_add_n(to, to, earlier.limbs_of(source), static_cast<mp_size_t>(length));
    }
  }
}

std::map<std::int64_t, Int> Polynomials::coefficients(std::uint32_t index) const {
  std::map<std::int64_t, Int> found;
  const Span& span = spans_[index];
  for (std::int32_t place = 0; place < span.size; ++place) {
    Int value;
    mpz_import(value.get_mpz_t(), width_, -1, sizeof(mp_limb_t), 0, 0, limbs_of(span) + place * width_);
    if (value != 0) {
      found.emplace(span.least_power + place, std::move(value));
    }
  }
  return found;
}

}  // namespace jugada::rebelde
