#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "jugada/core/decimal.hpp"
#include "jugada/core/message.hpp"
#include "jugada/games/evidence.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Returns the number of a row that counts from 0, as wide as the last.
std::string row_label(std::size_t row, std::size_t rows);

/// Lays out the table of bits. Columns count from 0 at the left, and a very wide one shows only those around the
/// decisive one: the first whose sum is not a multiple of `modulus`.
class Columns {
 public:
  explicit Columns(std::span<const std::size_t> sums, std::size_t modulus = 2);

  bool is_cut() const;
  Message cut_note() const;
  Message odd_column() const;

  std::string bits_of(const Int& row) const;
  /// Returns the sums once a row of size `before` has size `after`.
  std::string sums(const Int& before = 0, const Int& after = 0) const;

 private:
  std::size_t bit(const Int& row, std::size_t column) const { return test_bit(row, sums_.size() - 1 - column) ? 1 : 0; }
  template <typename Entry>
  std::string spaced(Entry entry) const;

  std::span<const std::size_t> sums_;
  std::size_t decisive_;  // It is past the last if there is none.
  std::size_t begin_ = 0;
  std::size_t end_;
};

/// A table of more rows than these is no use to someone who checks it by hand.
inline constexpr std::size_t kMostRowsByHand = 30;

/// Lists the numbers in binary, one on each row, and the sums of the columns.
report::Listing binary_listing(const games::BinaryColumns& binary, Budget& budget);

}  // namespace jugada::commands
