#include "jugada/lattice/floor_sum.hpp"

#include <utility>

#include "jugada/core/contract.hpp"

namespace jugada::lattice {

Int floor_sum(Int n, Int m, Int a, Int b, Budget& budget) {
  expects(n >= 0 && m > 0, "n >= 0 && m > 0");
  Int total = 0;
  while (n > 0) {
    budget.spend(64 + bit_length(n) + bit_length(m));
    total += floor_div(a, m) * (n * (n - 1) / 2) + floor_div(b, m) * n;
    a = floor_mod(a, m);
    b = floor_mod(b, m);
    // What is left counts lattice points under a line of slope a/m < 1.
    // Counting them by rows swaps a and m, as in Euclid's algorithm.
    const Int top = a * n + b;
    n = top / m;
    b = top % m;
    std::swap(a, m);
  }
  return total;
}

}  // namespace jugada::lattice
