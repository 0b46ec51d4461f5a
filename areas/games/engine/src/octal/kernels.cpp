#include "octal/kernels.hpp"

#include "octal/bit_slices.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace jugada::games {
namespace {

namespace portable {

using Vector [[gnu::vector_size(16)]] = std::uint64_t;
using Planes [[gnu::vector_size(16)]] = PlaneWord;

void mark_splits(Splits splits, std::uint8_t* seen, std::size_t /*limit*/) {
#pragma GCC unroll 4
  for (std::size_t index = 0; index < splits.count; ++index) {
    seen[splits[index]] = 1;
  }
}

template <typename Value>
std::size_t find_split(SplitsOf<Value> splits, Value value) {
  std::size_t index = 0;
  while (index < splits.count && splits[index] != value) {
    ++index;
  }
  return index;
}

std::size_t find_byte(ByteSplits splits, std::uint8_t value) {
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  std::size_t at = 0;
  for (; at + 8 <= splits.count; at += 8) {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    std::memcpy(&low, splits.low + at, sizeof low);
    std::memcpy(&high, splits.high - at - 7, sizeof high);
    if (const std::uint64_t others = low ^ __builtin_bswap64(high) ^ value * kOnes;
        ((others - kOnes) & ~others & kOnes << 7) != 0) {
      return at;
    }
  }
  return at + find_split(splits.from(at), value);
}

std::size_t settle_block(const Block& block) { return settle_block_with<Planes>(block); }

std::size_t apply_witnesses(std::span<const Witness> witnesses, const Slices& slices, std::uint64_t* wanting) {
  return apply_witnesses_with<Vector>(witnesses, slices, wanting);
}

constexpr Kernels kKernels{mark_splits, find_split<Nimber>, find_byte, settle_block, apply_witnesses};

}  // namespace portable

#ifdef __x86_64__

// Marking a split takes a store, which no vector can share. So both `mark_splits` below look 32 splits up at once in a
// sieve of the values not yet seen, modulo 1024, and mark only those that pass. Each stretch starts with a fresh sieve.
constexpr std::size_t kSieveBits = 1024;
constexpr std::size_t kSieved = 32;
constexpr std::size_t kLongestStretch = 8192;

/// Stretches grow, because ever fewer splits pass.
std::size_t stretch_end(std::size_t at, std::size_t count, std::size_t limit) {
  return at + std::min({2 * at + limit, kLongestStretch, count - at}) / kSieved * kSieved;
}

namespace avx2 {

using Vector [[gnu::vector_size(32)]] = std::uint64_t;
using Planes [[gnu::vector_size(32)]] = PlaneWord;

[[gnu::target("avx2")]] inline __m256i load(const void* bytes) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(bytes));
}

[[gnu::target("avx2")]] inline __m256i values_at(Splits splits, std::size_t at) {
  const __m256i reverse =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1));
  const __m256i high = _mm256_permute4x64_epi64(_mm256_shuffle_epi8(load(splits.high - at - 15), reverse), 0x4E);
  return load(splits.low + at) ^ high;
}

/// Returns a bit for each of 32 values, in the order in which AVX2 packs two vectors.
[[gnu::target("avx2")]] inline std::uint32_t passing(__m256i first, __m256i second, const std::uint32_t* sieve,
                                                     std::size_t tables) {
  const __m256i seven = _mm256_set1_epi16(7);
  const __m256i last_byte = _mm256_set1_epi16(kSieveBits / 8 - 1);
  const __m256i bit = _mm256_shuffle_epi8(_mm256_set1_epi64x(static_cast<std::int64_t>(0x8040201008040201)),
                                          _mm256_packus_epi16(first & seven, second & seven));
  __m256i byte = _mm256_packus_epi16(_mm256_srli_epi16(first, 3) & last_byte, _mm256_srli_epi16(second, 3) & last_byte);
  __m256i found = _mm256_setzero_si256();
  for (std::size_t table = 0; table < tables; ++table) {
    // An index outside 0..15 gets its top bit set, for which the shuffle gives 0.
    const __m128i entries = _mm_loadu_si128(reinterpret_cast<const __m128i*>(sieve + 4 * table));
    found |= _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(entries), _mm256_adds_epu8(byte, _mm256_set1_epi8(0x70)));
    byte = _mm256_subs_epi8(byte, _mm256_set1_epi8(16));
  }
  return _mm256_movemask_epi8(_mm256_cmpeq_epi8(found & bit, bit));
}

[[gnu::target("avx2,bmi")]] void mark_splits(Splits splits, std::uint8_t* seen, std::size_t limit) {
  const std::size_t tables = (std::min(limit, kSieveBits) + 127) / 128;
  struct Passed {
    std::size_t first;
    std::uint32_t bits;
  };
  std::array<Passed, kLongestStretch / kSieved> passed;
  std::size_t at = std::min(splits.count, 6 * limit);
  portable::mark_splits({splits.low, splits.high, at}, seen, limit);
  while (splits.count - at >= kSieved) {
    std::array<std::uint32_t, kSieveBits / 32> sieve{};
    for (std::size_t value = 0; value < limit; value += 32) {
      sieve[value % kSieveBits / 32] |= _mm256_movemask_epi8(_mm256_cmpeq_epi8(load(seen + value), __m256i{}));
    }
    std::size_t count = 0;
    for (const std::size_t end = stretch_end(at, splits.count, limit); at < end; at += kSieved) {
      passed[count] = {at, passing(values_at(splits, at), values_at(splits, at + 16), sieve.data(), tables)};
      count += passed[count].bits != 0 ? 1 : 0;
    }
    for (auto [first, bits] : std::span(passed).first(count)) {
      for (; bits != 0; bits &= bits - 1) {
        const int packed = std::countr_zero(bits);
        seen[splits[first + ((packed & 7) | (packed & 8) << 1 | (packed & 16) >> 1)]] = 1;
      }
    }
  }
  portable::mark_splits(splits.from(at), seen, limit);
}

[[gnu::target("avx2")]] std::size_t find_split(Splits splits, Nimber value) {
  const __m256i wanted = _mm256_set1_epi16(static_cast<std::int16_t>(value));
  std::size_t at = 0;
  for (; at + 16 <= splits.count; at += 16) {
    if (const std::uint32_t bits = _mm256_movemask_epi8(_mm256_cmpeq_epi16(values_at(splits, at), wanted)); bits != 0) {
      return at + std::countr_zero(bits) / 2;
    }
  }
  return at + portable::find_split(splits.from(at), value);
}

[[gnu::target("avx2")]] std::size_t find_byte(ByteSplits splits, std::uint8_t value) {
  constexpr std::size_t kStride = 128;
  const __m256i wanted = _mm256_set1_epi8(static_cast<char>(value));
  const __m256i reverse =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0));
  // The last stride overlaps the one before.
  for (std::size_t next = 0; next < splits.count && splits.count >= kStride; next += kStride) {
    const std::size_t first = std::min(next, splits.count - kStride);
    __m256i found = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (std::size_t at = first; at < first + kStride; at += 32) {
      const __m256i high = _mm256_permute4x64_epi64(_mm256_shuffle_epi8(load(splits.high - at - 31), reverse), 0x4E);
      found |= _mm256_cmpeq_epi8(load(splits.low + at) ^ wanted, high);
    }
    if (_mm256_movemask_epi8(found) != 0) {
      return first;
    }
  }
  return splits.count >= kStride ? splits.count : portable::find_byte(splits, value);
}

[[gnu::target("avx2,bmi,bmi2")]] std::size_t settle_block(const Block& block) {
  return settle_block_with<Planes>(block);
}

[[gnu::target("avx2")]] std::size_t apply_witnesses(std::span<const Witness> witnesses, const Slices& slices,
                                                    std::uint64_t* wanting) {
  return apply_witnesses_with<Vector>(witnesses, slices, wanting);
}

constexpr Kernels kKernels{mark_splits, find_split, find_byte, settle_block, apply_witnesses};

}  // namespace avx2

namespace avx512 {

using Vector [[gnu::vector_size(64)]] = std::uint64_t;
using Planes [[gnu::vector_size(64)]] = PlaneWord;

[[gnu::target("avx512bw")]] inline __m512i values_at(Splits splits, std::size_t at) {
  const __m512i reverse = _mm512_set_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                           22, 23, 24, 25, 26, 27, 28, 29, 30, 31);
  return _mm512_loadu_si512(splits.low + at) ^
         _mm512_permutexvar_epi16(reverse, _mm512_loadu_si512(splits.high - at - 31));
}

[[gnu::target("avx512bw,avx512vbmi2,popcnt")]] void mark_splits(Splits splits, std::uint8_t* seen, std::size_t limit) {
  std::array<Nimber, kLongestStretch> passed;
  const __m512i one = _mm512_set1_epi16(1);
  std::size_t at = 0;
  while (splits.count - at >= kSieved) {
    std::array<std::uint64_t, kSieveBits / 64> sieve{};
    for (std::size_t value = 0; value < limit; value += 64) {
      sieve[value % kSieveBits / 64] |= _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(seen + value), __m512i{});
    }
    const __m512i low = _mm512_loadu_si512(sieve.data());
    const __m512i high = _mm512_loadu_si512(sieve.data() + 8);
    std::size_t count = 0;
    for (const std::size_t end = stretch_end(at, splits.count, limit); at < end; at += kSieved) {
      const __m512i values = values_at(splits, at);
      const __m512i words = _mm512_permutex2var_epi16(low, _mm512_srli_epi16(values, 4), high);
      const __mmask32 passes = _mm512_test_epi16_mask(_mm512_shrdv_epi16(words, words, values), one);
      _mm512_storeu_si512(&passed[count], _mm512_mask_compress_epi16(values, passes, values));
      count += std::popcount(passes);
    }
#pragma GCC unroll 4
    for (std::size_t index = 0; index < count; ++index) {
      seen[passed[index]] = 1;
    }
  }
  portable::mark_splits(splits.from(at), seen, limit);
}

[[gnu::target("avx512bw")]] std::size_t find_split(Splits splits, Nimber value) {
  const __m512i wanted = _mm512_set1_epi16(static_cast<std::int16_t>(value));
  std::size_t at = 0;
  for (; at + 32 <= splits.count; at += 32) {
    if (const std::uint32_t bits = _mm512_cmpeq_epi16_mask(values_at(splits, at), wanted); bits != 0) {
      return at + std::countr_zero(bits);
    }
  }
  return at + portable::find_split(splits.from(at), value);
}

[[gnu::target("avx512bw,bmi,bmi2")]] std::size_t settle_block(const Block& block) {
  return settle_block_with<Planes>(block);
}

[[gnu::target("avx512bw")]] std::size_t apply_witnesses(std::span<const Witness> witnesses, const Slices& slices,
                                                        std::uint64_t* wanting) {
  return apply_witnesses_with<Vector>(witnesses, slices, wanting);
}

constexpr Kernels kKernels{mark_splits, find_split, avx2::find_byte, settle_block, apply_witnesses};

}  // namespace avx512

#endif

}  // namespace

Simd best_simd() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")) {
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2") ? Simd::avx512 : Simd::avx2;
  }
#endif
  return Simd::portable;
}

const Kernels& kernels_for([[maybe_unused]] Simd simd) {
#ifdef __x86_64__
  if (simd != Simd::portable) {
    return simd == Simd::avx512 ? avx512::kKernels : avx2::kKernels;
  }
#endif
  return portable::kKernels;
}

}  // namespace jugada::games
