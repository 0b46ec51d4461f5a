// Writes a lattice as the solutions of congruences, by way of a diagonal form of its basis.

#include <algorithm>
#include <utility>

#include "jugada/lattice/lattice.hpp"

namespace jugada::lattice {
namespace {

constexpr unsigned kLargestTrialDivisor = 1 << 16;

/// Operations on rows keep the lattice; those on columns change coordinates, and `forms` follows them. When the matrix
/// is diagonal, a point is in the lattice exactly if each form is a multiple of its diagonal entry (0 past the rank).
std::vector<Congruence> diagonalize(std::vector<Vector> rows, std::size_t dimension, Budget& budget) {
  std::vector<Congruence> forms(dimension, {Vector(dimension), 0});
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    forms[axis].coefficients[axis] = 1;
  }
  const auto clear_row = [&](std::size_t pivot, std::size_t column) {
    const Int times = -(rows[pivot][pivot] / rows[pivot][column]);
    for (Vector& row : rows) {
      row[pivot] += times * row[column];
      std::swap(row[pivot], row[column]);
    }
    add_multiple(forms[pivot].coefficients, times, forms[column].coefficients);
    std::swap(forms[pivot], forms[column]);
  };
  for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
    // Each pass that brings up another row makes the pivot smaller, so this ends.
    for (bool is_dirty = true; std::exchange(is_dirty, false);) {
      for (std::size_t column = pivot + 1; column < dimension; ++column) {
        while (rows[pivot][column] != 0) {
          budget.spend(32 + bit_length(rows[pivot][column]));
          clear_row(pivot, column);
        }
      }
      for (std::size_t row = pivot + 1; row < rows.size() && !is_dirty; ++row) {
        add_multiple(rows[row], -(rows[row][pivot] / rows[pivot][pivot]), rows[pivot]);
        if (rows[row][pivot] != 0) {
          std::swap(rows[row], rows[pivot]);
          is_dirty = true;
        }
      }
    }
    forms[pivot].modulus = abs(rows[pivot][pivot]);
  }
  return forms;
}

/// Returns coprime factors: the powers of small primes, and whatever is left.
std::vector<Int> prime_powers(Int number, Budget& budget) {
  std::vector<Int> powers;
  for (unsigned prime = 2; prime < kLargestTrialDivisor && prime * prime <= number; ++prime) {
    budget.spend(1 + bit_length(number) / 64);
    if (mpz_divisible_ui_p(number.get_mpz_t(), prime) != 0) {
      const Int before = number;
      mpz_remove(number.get_mpz_t(), before.get_mpz_t(), Int(prime).get_mpz_t());
      powers.emplace_back(before / number);
    }
  }
  if (number > 1) {
    powers.push_back(number);
  }
  return powers;
}

void centre(Congruence& congruence) {
  for (Int& coefficient : congruence.coefficients) {
    coefficient = floor_mod(coefficient, congruence.modulus);
    if (2 * coefficient > congruence.modulus) {
      coefficient -= congruence.modulus;
    }
  }
}

/// Scales one congruence so that its first invertible coefficient is 1, and takes that variable out of every other
/// whose modulus divides its own. The solutions stay the same, and the conditions become those a person would write.
void eliminate(Congruence& pivot, std::vector<Congruence>& all) {
  for (std::size_t axis = 0; axis < pivot.coefficients.size(); ++axis) {
    if (const std::optional<Int> inverse = inverse_mod(pivot.coefficients[axis], pivot.modulus)) {
      std::ranges::for_each(pivot.coefficients, [&](Int& coefficient) { coefficient *= *inverse; });
      centre(pivot);
      for (Congruence& other : all) {
        if (&other != &pivot && pivot.modulus % other.modulus == 0) {
          add_multiple(other.coefficients, Int(-other.coefficients[axis]), pivot.coefficients);
        }
      }
      return;
    }
  }
}

}  // namespace

std::vector<Congruence> Lattice::congruences(Budget& budget) const {
  std::vector<Vector> equations;
  std::vector<Congruence> modular;
  for (const Congruence& form : diagonalize(basis_, dimension_, budget)) {
    if (form.modulus == 0) {
      equations.push_back(form.coefficients);
    }
    for (const Int& power : prime_powers(form.modulus, budget)) {
      modular.push_back({form.coefficients, power});
    }
  }
  std::ranges::stable_sort(modular, [](const Congruence& a, const Congruence& b) { return a.modulus > b.modulus; });
  for (Congruence& congruence : modular) {
    eliminate(congruence, modular);
  }
  std::ranges::for_each(modular, centre);
  std::ranges::sort(modular, [](const Congruence& a, const Congruence& b) {
    return a.modulus != b.modulus ? a.modulus < b.modulus : a.coefficients > b.coefficients;
  });

  const Lattice normals(equations, dimension_, budget);
  std::vector<Congruence> conditions;
  for (const Vector& equation : normals.basis()) {
    conditions.push_back({equation, 0});
  }
  conditions.insert(conditions.end(), modular.begin(), modular.end());
  return conditions;
}

}  // namespace jugada::lattice
