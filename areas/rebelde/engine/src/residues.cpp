#include "residues.hpp"

#include <algorithm>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace jugada::rebelde {

#ifdef __x86_64__
namespace {

template <bool kOverwrites, bool kMultiplies>
[[gnu::target("avx2")]] void add_along_with_avx2(const Product& product, const Values* from, Values* to) {
  constexpr std::size_t kAhead = 12;
  const __m256i prime = _mm256_set1_epi32(static_cast<int>(product.prime));
  const std::span<const Routes::Edge> edges = product.edges;
  const auto* const factors = reinterpret_cast<const __m256i*>(product.factors);
  for (std::size_t at = 0; at < edges.size(); ++at) {
    const Routes::Edge later = edges[std::min(at + kAhead, edges.size() - 1)];
    __builtin_prefetch(from + later.from);
    __builtin_prefetch(to + later.to);
    const auto* const values = reinterpret_cast<const __m256i*>(from + edges[at].from);
    auto* const sums = reinterpret_cast<__m256i*>(to + edges[at].to);
#pragma GCC unroll 2
    for (std::size_t half = 0; half < 2; ++half) {
      __m256i term = values[half];
      if constexpr (kMultiplies) {
        const __m256i even = _mm256_srli_epi64(_mm256_mul_epu32(term, factors[2 + half]), 32);
        const __m256i odd = _mm256_mul_epu32(_mm256_srli_epi64(term, 32), _mm256_srli_epi64(factors[2 + half], 32));
        const __m256i quotient = _mm256_blend_epi32(even, odd, 0xAA);
        term = _mm256_sub_epi32(_mm256_mullo_epi32(term, factors[half]), _mm256_mullo_epi32(quotient, prime));
        term = _mm256_min_epu32(term, _mm256_sub_epi32(term, prime));
      }
      if constexpr (!kOverwrites) {
        term = _mm256_add_epi32(sums[half], term);
        term = _mm256_min_epu32(term, _mm256_sub_epi32(term, prime));
      }
      sums[half] = term;
    }
  }
}

}  // namespace
#endif

void add_along(const Product& product, const Values* from, Values* to) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    constexpr std::array kKinds = {add_along_with_avx2<false, false>, add_along_with_avx2<false, true>,
                                   add_along_with_avx2<true, false>, add_along_with_avx2<true, true>};
    kKinds[(product.overwrites ? 2 : 0) + (product.factors != nullptr ? 1 : 0)](product, from, to);
    return;
  }
#endif
  add_along_plainly(product, from, to);
}

void add_along_plainly(const Product& product, const Values* from, Values* to) {
  const Residue prime = product.prime;
  for (const Routes::Edge edge : product.edges) {
    Values terms = from[edge.from];
    for (std::size_t at = 0; product.factors != nullptr && at < kPoints; ++at) {
      const auto quotient = static_cast<Residue>(std::uint64_t{terms[at]} * product.factors->quotients[at] >> 32);
      const Residue term = terms[at] * product.factors->values[at] - quotient * prime;
      terms[at] = std::min(term, term - prime);
    }
    Values& sums = to[edge.to];
    for (std::size_t at = 0; at < kPoints; ++at) {
      const Residue sum = (product.overwrites ? 0 : sums[at]) + terms[at];
      sums[at] = std::min(sum, sum - prime);
    }
  }
}

}  // namespace jugada::rebelde
