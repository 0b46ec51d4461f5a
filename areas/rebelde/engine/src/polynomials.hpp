#pragma once

#include <gmp.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"

namespace jugada::rebelde {

/// Holds many numbered polynomials with natural coefficients of any size, made all at once as sums of an earlier set.
///
/// All coefficients have the same number of limbs, with bits to spare. So no carry passes from one to the next, and two
/// polynomials add as two long integers do.
class Polynomials {
 public:
  /// Represents x^power times the polynomial `source` of the earlier set.
  struct Term {
    std::uint32_t source = 0;
    std::int32_t power = 0;
  };
  struct Sum {
    std::uint32_t target = 0;
    std::uint32_t size = 0;
    std::array<Term, 3> terms{};
  };

  /// Powers above `most_power` are dropped.
  Polynomials(std::int32_t most_power, Budget& budget) : most_power_(most_power), budget_(budget), memory_(budget) {}

  /// The set becomes `count` zeros, but for this one, which is 1.
  void assign_one(std::size_t count, std::uint32_t target);
  /// The set becomes `count` zeros, but for these sums. Requires terms that are not zero, and another set as `earlier`.
  void assign(std::size_t count, const std::vector<Sum>& sums, Polynomials& earlier);

  bool is_zero(std::uint32_t index) const { return spans_[index].size == 0; }
  /// Returns the coefficients by power, without the zeros.
  std::map<std::int64_t, Int> coefficients(std::uint32_t index) const;

 private:
  struct Span {
    std::uint32_t offset = 0;  // It counts coefficients.
    std::int32_t least_power = 0;
    std::int32_t size = 0;
  };

  const mp_limb_t* limbs_of(const Span& span) const { return limbs_.get() + std::size_t{span.offset} * width_; }
  void allocate(std::uint64_t coefficients, std::size_t width);
  void make_room_for_sums();
  void write(const Sum& sum, const Polynomials& earlier);

  std::int32_t most_power_;
  Budget& budget_;
  Reservation memory_;
  std::vector<Span> spans_;
  std::unique_ptr<mp_limb_t[]> limbs_;  // It is not a vector, which would fill it with zeros.
  std::size_t capacity_ = 0;            // It counts limbs.
  std::size_t used_ = 0;                // It counts coefficients.
  std::size_t width_ = 1;               // It counts the limbs of a coefficient.
  int spare_bits_ = 0;                  // At least so many are 0 at the top of every coefficient.
};

}  // namespace jugada::rebelde
