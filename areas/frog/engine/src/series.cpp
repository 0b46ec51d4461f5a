#include "series.hpp"

#include <algorithm>
#include <span>

#include "jugada/core/error.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

using Series = std::vector<Int>;

constexpr std::uint64_t kMostProductBits = 200'000'000;

std::size_t widest(const Series& series) {
  std::size_t bits = 0;
  std::ranges::for_each(series, [&](const Int& entry) { bits = std::max(bits, bit_length(entry)); });
  return bits;
}

/// Returns the value at 2^bits.
Int packed(std::span<const Int> series, std::size_t bits) {
  const std::size_t half = series.size() / 2;
  const auto shift = static_cast<mp_bitcnt_t>(half * bits);
  return half == 0 ? series.front()
                   : Int(packed(series.first(half), bits) + (packed(series.subspan(half), bits) << shift));
}

/// Requires coefficients below 2^(bits - 1) in magnitude.
void unpack(const Int& value, std::size_t bits, std::span<Int> series) {
  const std::size_t half = series.size() / 2;
  const auto shift = static_cast<mp_bitcnt_t>(half * bits);
  if (half == 0) {
    series.front() = value;
    return;
  }
  const Int high = (value + (Int(1) << (shift - 1))) >> shift;
  unpack(value - (high << shift), bits, series.first(half));
  unpack(high, bits, series.subspan(half));
}

/// Multiplies by Kronecker's substitution, as one product of integers.
Series product(const Series& a, const Series& b, Budget& budget) {
  Series result(a.size() + b.size() - 1);
  const std::size_t bits = widest(a) + widest(b) + bit_length(to_int(std::ssize(a))) + 2;
  if (std::uint64_t{bits} * result.size() > kMostProductBits) {
    throw LimitReached(Limit::size, messages::frog::long_count());
  }
  budget.spend((64 + bits) * result.size());
  unpack(packed(a, bits) * packed(b, bits), bits, result);
  return result;
}

/// Returns every other coefficient from `first`, as far as the term needs.
Series halved(Series series, std::size_t first, const Term& term) {
  Series half;
  for (std::size_t power = first; power < series.size() && to_int(std::ssize(half)) <= term.index; power += 2) {
    half.push_back(term.modulus ? floor_mod(series[power], *term.modulus) : std::move(series[power]));
  }
  half.resize(std::max<std::size_t>(half.size(), 1));
  return half;
}

/// Halves the index, and returns whether it was odd.
std::size_t halve(Term& term) {
  const bool is_odd = test_bit(term.index, 0);
  term.index >>= 1;
  return is_odd ? 1 : 0;
}

}  // namespace

Int sequences(const std::vector<std::size_t>& jumps, const Term& term, Budget& budget) {
  Series above{1};
  Series below(std::ranges::max(jumps) + 1);
  below[0] = 1;
  std::ranges::for_each(jumps, [&](std::size_t jump) { --below[jump]; });
  if (term.is_cumulative) {
    below = product(below, {1, -1}, budget);
  }
  for (Term left = term; left.index > 0;) {
    Series mirrored = below;
    for (std::size_t power = 1; power < mirrored.size(); power += 2) {
      mirrored[power] = -mirrored[power];
    }
    const std::size_t parity = halve(left);
    above = halved(product(above, mirrored, budget), parity, left);
    below = halved(product(below, mirrored, budget), 0, left);
  }
  return term.modulus ? floor_mod(above[0], *term.modulus) : above[0];
}

Int partitions(std::vector<std::size_t> jumps, const Term& term, Budget& budget) {
  if (term.is_cumulative) {
    jumps.push_back(1);
  }
  Reservation memory(budget);
  std::uint64_t reserved = 0;
  Series above{1};
  for (Term left = term; left.index > 0;) {
    // An even jump is a power of t^2 already; an odd one becomes so with the factor 1 + t^jump.
    const std::size_t needed = left.index.fits_sint_p() ? left.index.get_ui() + 1 : above.max_size();
    for (std::size_t& jump : jumps) {
      if (jump % 2 == 0) {
        jump /= 2;
        continue;
      }
      const std::size_t size = std::min(above.size() + jump, needed);
      const std::uint64_t bytes = std::uint64_t{size} * (64 + widest(above) / 8);
      budget.spend(bytes / 8);
      memory.grow(bytes - std::min(bytes, reserved));
      reserved = std::max(reserved, bytes);
      above.resize(size);
      for (std::size_t power = size; power-- > jump;) {
        above[power] += above[power - jump];
      }
    }
    const std::size_t parity = halve(left);
    above = halved(std::move(above), parity, left);
  }
  return term.modulus ? floor_mod(above[0], *term.modulus) : above[0];
}

}  // namespace jugada::frog
