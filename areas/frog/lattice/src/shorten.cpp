// This is the LLL algorithm in de Weger's integer form: `volumes_[i]` is the Gram determinant of the first i rows, and
// `along_[i][j]` is the Gram-Schmidt coefficient of row i on row j, times `volumes_[j + 1]`.

#include <algorithm>

#include "jugada/lattice/matrix.hpp"

namespace jugada::lattice {
namespace {

class Reducer {
 public:
  explicit Reducer(Matrix& basis) : basis_(basis), along_(basis.rows(), basis.rows()), volumes_(basis.rows() + 1, 1) {
    for (std::size_t row = 0; row < basis.rows(); ++row) {
      for (std::size_t other = 0; other <= row; ++other) {
        FastInt value = dot(basis[row], basis[other]);
        for (std::size_t step = 0; step < other; ++step) {
          value = cross(volumes_[step + 1], value, along_[row][step], along_[other][step], volumes_[step]);
        }
        (other < row ? along_[row][other] : volumes_[row + 1]) = std::move(value);
      }
    }
  }

  void run(Budget& budget) {
    for (std::size_t row = 1; row < basis_.rows();) {
      budget.spend(basis_.rows() * (16 + volumes_[row].heap_bytes()));
      subtract(row, row - 1);
      const FastInt& overlap = along_[row][row - 1];
      FastInt swapped = cross(volumes_[row - 1], volumes_[row + 1], -overlap, overlap, volumes_[row]);
      if (swapped < volumes_[row] - volumes_[row] / 16) {
        swap_with_previous(row, std::move(swapped));
        row = std::max<std::size_t>(row - 1, 1);
      } else {
        for (std::size_t other = row - 1; other-- > 0;) {
          subtract(row, other);
        }
        ++row;
      }
    }
  }

 private:
  /// Takes the nearest multiple of an earlier row.
  void subtract(std::size_t row, std::size_t other) {
    const FastInt& volume = volumes_[other + 1];
    const FastInt times = -((along_[row][other] + volume / 2) / volume);
    if (times != 0) {
      add_multiple(basis_[row], times, basis_[other]);
      add_multiple(along_[row].first(other), times, along_[other]);
      along_[row][other].add_product(times, volume);
    }
  }

  void swap_with_previous(std::size_t row, FastInt volume) {
    std::ranges::swap_ranges(basis_[row], basis_[row - 1]);
    std::ranges::swap_ranges(along_[row].first(row - 1), along_[row - 1].first(row - 1));
    const FastInt& overlap = along_[row][row - 1];
    for (std::size_t later = row + 1; later < basis_.rows(); ++later) {
      const FastInt before = along_[later][row];
      along_[later][row] = cross(volumes_[row + 1], along_[later][row - 1], overlap, before, volumes_[row]);
      along_[later][row - 1] = cross(volume, before, -overlap, along_[later][row], volumes_[row + 1]);
    }
    volumes_[row] = std::move(volume);
  }

  Matrix& basis_;
  Matrix along_;
  Row volumes_;
};

}  // namespace

void shorten(Matrix& basis, Budget& budget) { Reducer(basis).run(budget); }

}  // namespace jugada::lattice
