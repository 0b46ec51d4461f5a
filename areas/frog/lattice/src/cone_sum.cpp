#include "cone_sum.hpp"

#include <algorithm>

#include "jugada/core/random.hpp"

namespace jugada::lattice {
namespace {

/// Adds up, modulo one prime, the constant terms of the cones' generating functions along a direction.
class ResidueSum {
 public:
  ResidueSum(std::uint64_t prime, std::size_t dimension)
      : prime_(prime),
        inverses_(dimension + 2, 1),
        logarithm_(dimension + 1),
        terms_(dimension + 1),
        series_(dimension + 1) {
    // With f = (e^x - 1) / x, this solves x·f' = f·(x·(log f)') for the second factor.
    std::vector<std::uint64_t> f(dimension + 1, 1);
    for (std::size_t k = 1; k <= dimension; ++k) {
      inverses_[k + 1] = (prime - prime / (k + 1)) * inverses_[prime % (k + 1)] % prime;
      f[k] = f[k - 1] * inverses_[k + 1] % prime;
      logarithm_[k] = k * f[k] % prime;
      for (std::size_t part = 1; part < k; ++part) {
        logarithm_[k] = (logarithm_[k] + (prime - f[k - part]) * logarithm_[part]) % prime;
      }
    }
  }

  std::uint64_t prime() const { return prime_; }

  /// Adds the constant term of sign · e^(first·τ) / Π(1 - e^(speed·τ)), as the exponential of its logarithm.
  void add(int sign, const FastInt& first, RowView speeds) {
    std::ranges::fill(terms_, 0);
    std::uint64_t divisor = sign > 0 ? 1 : prime_ - 1;
    for (const FastInt& exact : speeds) {
      const std::uint64_t speed = residue_of(exact);
      const std::uint64_t square = speed * speed % prime_;
      divisor = divisor * (prime_ - speed) % prime_;
      terms_[1] += speed;
      std::uint64_t power = 1;
      for (std::size_t k = 2; k < terms_.size(); k += 2) {  // The other odd terms of the logarithm are 0.
        terms_[k] += power = power * square % prime_;
      }
    }
    for (std::size_t k = 1; k < terms_.size(); ++k) {
      terms_[k] = terms_[k] % prime_ * (prime_ - logarithm_[k]) % prime_;
    }
    terms_[1] = (terms_[1] + residue_of(first)) % prime_;
    series_[0] = 1;
    for (std::size_t k = 1; k < series_.size(); ++k) {
      std::uint64_t sum = terms_[1] * series_[k - 1] % prime_;
      for (std::size_t part = 2; part <= k; part += 2) {
        sum += terms_[part] * series_[k - part] % prime_;
      }
      series_[k] = sum % prime_ * inverses_[k] % prime_;
    }
    numerator_ = (numerator_ * divisor + series_.back() * denominator_) % prime_;
    denominator_ = denominator_ * divisor % prime_;
  }

  /// Returns nothing if some speed was a multiple of the prime.
  std::optional<Int> total() const {
    const std::optional<Int> inverse = inverse_mod(as_int(denominator_), as_int(prime_));
    return inverse ? std::optional<Int>(*inverse * as_int(numerator_)) : std::nullopt;
  }

  static Int as_int(std::uint64_t residue) { return to_int(static_cast<std::int64_t>(residue)); }

 private:
  std::uint64_t residue_of(const FastInt& number) const { return (number % static_cast<std::int64_t>(prime_)).word(); }

  std::uint64_t prime_;  // It is below 2^31, so two products add up within a word.
  std::vector<std::uint64_t> inverses_;
  std::vector<std::uint64_t> logarithm_;  // Entry k is k times the coefficient of x^k in log((e^x - 1) / x).
  std::vector<std::uint64_t> terms_;
  std::vector<std::uint64_t> series_;
  std::uint64_t numerator_ = 0;
  std::uint64_t denominator_ = 1;
};

void add_vertex(const SimpleVertex& vertex, const Row& direction, std::vector<ResidueSum>& sums, Budget& budget) {
  const FastInt& index = vertex.frame.index;
  each_unimodular_cone(vertex.frame, budget, [&](const SignedFrame& cone) {
    budget.spend(sums.size() * direction.size() * direction.size() * 2);
    const Row speeds = cone.frame.edges.times(direction);
    // The first integer point of a unimodular cone has each normal's value rounded up.
    FastInt first;
    for (std::size_t edge = 0; edge < speeds.size(); ++edge) {
      first.add_product((dot(cone.frame.normals[edge], vertex.apex) + index - 1) / index, speeds[edge]);
    }
    std::ranges::for_each(sums, [&](ResidueSum& sum) { sum.add(cone.sign, first, speeds); });
  });
}

}  // namespace

Int count_by_cones(std::span<const SimpleVertex> vertices, const Int& bound, Budget& budget) {
  const std::size_t dimension = vertices.front().apex.size();
  Random random(1);
  Int prime = Int(3) << 29;
  Int count = 0;
  // A prime that divides some speed is lost, and another takes its place along a new direction.
  for (Int modulus = 1; modulus <= bound;) {
    std::vector<ResidueSum> sums;
    for (Int reach = modulus; reach <= bound; reach *= prime) {
      mpz_nextprime(prime.get_mpz_t(), prime.get_mpz_t());
      sums.emplace_back(prime.get_ui(), dimension);
    }
    Row direction(dimension);
    std::ranges::generate(direction, [&] { return static_cast<std::int64_t>(random.next() >> 34); });
    std::ranges::for_each(vertices, [&](const SimpleVertex& vertex) { add_vertex(vertex, direction, sums, budget); });
    for (const ResidueSum& sum : sums) {
      if (const std::optional<Int> total = sum.total()) {
        const Int own = ResidueSum::as_int(sum.prime());
        count += modulus * floor_mod((*total - count) * inverse_mod(modulus, own).value(), own);
        modulus *= own;
      }
    }
  }
  return count;
}

}  // namespace jugada::lattice
