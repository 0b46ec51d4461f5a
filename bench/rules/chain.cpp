// The expected length of the walk of chain.rule, as a fraction. The system is factored once modulo a prime,
// within its band. Dixon's lifting gives the digits of the answer, and Euclid's algorithm turns them into a fraction.
#include <gmpxx.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>

using i64 = std::int64_t;
constexpr i64 kPrime = 268435399;  // Below 2^28, so 127 products fit in a word.

std::uint32_t residue(i64 a) { return static_cast<std::uint32_t>(a % kPrime); }

i64 inverse(i64 a) {
  i64 result = 1;
  for (i64 e = kPrime - 2; e > 0; e /= 2, a = a * a % kPrime) {
    if (e % 2 == 1) {
      result = result * a % kPrime;
    }
  }
  return result;
}

int main(int argc, char** argv) {
  const int n = argc > 1 ? std::atoi(argv[1]) : 55, size = n * n, width = 2 * n + 1;
  std::vector<std::vector<std::pair<int, i64>>> rows(size);
  std::vector<i64> rest(size), pivot(size), digit(size);
  std::vector<std::uint32_t> band(size * width);
  auto at = [&](int i, int j) -> std::uint32_t& { return band[i * width + n + j - i]; };
  double bits = 0;  // Hadamard's bound on the numerator and the denominator.
  for (int i = 0; i < size; ++i) {
    const int x = i / n + 1, y = i % n + 1;
    const i64 right = 1 + y % 2, up = 1 + x % 3;
    rest[i] = right + up + 3;
    rows[i].emplace_back(i, rest[i]);
    if (x < n) {
      rows[i].emplace_back(i + n, -right);
    }
    if (x > 1) {
      rows[i].emplace_back(i - n, -1);
    }
    if (y < n) {
      rows[i].emplace_back(i + 1, -up);
    }
    if (y > 1) {
      rows[i].emplace_back(i - 1, -2);
    }
    double norm = static_cast<double>(rest[i] * rest[i]);
    for (auto [j, a] : rows[i]) {
      at(i, j) = residue(a + kPrime);
      norm += static_cast<double>(a * a);
    }
    bits += std::log2(norm) / 2;
  }
  for (int k = 0; k < size; ++k) {
    pivot[k] = inverse(at(k, k));
    const int end = std::min(size, k + n + 1);
    for (int i = k + 1; i < end; ++i) {
      const i64 factor = at(i, k) = residue(at(i, k) * pivot[k]);
      for (int j = k + 1; j < end; ++j) {
        at(i, j) = residue(at(i, j) + (kPrime - factor) * at(k, j));
      }
    }
  }
  auto reduce = [&](i64 value, int i, int from, int to) {
    for (int j = from; j < to; ++j) {
      value -= at(i, j) * digit[j];
    }
    return (value % kPrime + kPrime) % kPrime;
  };
  mpz_class answer = 0, modulus = 1;
  while (static_cast<double>(mpz_sizeinbase(modulus.get_mpz_t(), 2)) < 2 * bits + 4) {
    for (int i = 0; i < size; ++i) {
      digit[i] = reduce(rest[i], i, std::max(0, i - n), i);
    }
    for (int i = size - 1; i >= 0; --i) {
      digit[i] = reduce(digit[i], i, i + 1, std::min(size, i + n + 1)) * pivot[i] % kPrime;
    }
    for (int i = 0; i < size; ++i) {
      for (auto [j, a] : rows[i]) {
        rest[i] -= a * digit[j];
      }
      rest[i] /= kPrime;
    }
    answer += modulus * digit[n + 2];
    modulus *= kPrime;
  }
  const mpz_class bound = sqrt(modulus / 2);
  mpz_class r0 = modulus, r1 = answer, t0 = 0, t1 = 1;
  while (r1 > bound) {
    const mpz_class q = r0 / r1;
    r0 -= q * r1;
    t0 -= q * t1;
    swap(r0, r1);
    swap(t0, t1);
  }
  mpq_class expected(r1, t1);
  expected.canonicalize();
  std::cout << expected << '\n';
}
