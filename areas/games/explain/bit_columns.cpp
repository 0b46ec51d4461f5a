#include "bit_columns.hpp"

#include <algorithm>
#include <array>

#include "jugada/core/text.hpp"
#include "jugada/messages/nim_command.hpp"

namespace jugada::commands {
namespace {

namespace nim = messages::nim_command;

constexpr std::size_t kMostColumns = 64;
constexpr std::size_t kNeighbourColumns = 3;

}  // namespace

std::string row_label(std::size_t row, std::size_t rows) {
  return pad_left(std::to_string(row + 1), std::to_string(rows).size());
}

Columns::Columns(std::span<const std::size_t> sums, std::size_t modulus) : sums_(sums), end_(sums.size()) {
  decisive_ = std::ranges::find_if(sums_, [&](std::size_t sum) { return sum % modulus != 0; }) - sums_.begin();
  if (is_cut()) {
    const std::size_t centre = decisive_ == sums_.size() ? 0 : decisive_;
    begin_ = centre - std::min(centre, kNeighbourColumns);
    end_ = std::min(sums_.size(), centre + kNeighbourColumns + 1);
  }
}

bool Columns::is_cut() const { return sums_.size() > kMostColumns; }

Message Columns::cut_note() const { return nim::only_some_columns(sums_.size(), begin_ + 1, end_); }

Message Columns::odd_column() const {
  constexpr std::array kOrdinals = {nim::first, nim::second, nim::third,   nim::fourth,
                                    nim::fifth, nim::sixth,  nim::seventh, nim::eighth};
  const bool has_a_word = decisive_ < kOrdinals.size() && !is_cut();
  return has_a_word ? nim::odd_column(kOrdinals.at(decisive_)(), sums_[decisive_])
                    : nim::odd_column_number(decisive_ + 1, sums_[decisive_]);
}

template <typename Entry>
std::string Columns::spaced(Entry entry) const {
  std::vector<std::string> parts;
  for (std::size_t column = begin_; column < end_; ++column) {
    parts.push_back(std::to_string(entry(column)));
  }
  return parts.empty() ? "0" : join(parts, " ");
}

std::string Columns::bits_of(const Int& row) const {
  return spaced([&](std::size_t column) { return bit(row, column); });
}

std::string Columns::sums(const Int& before, const Int& after) const {
  return spaced([&](std::size_t column) { return sums_[column] - bit(before, column) + bit(after, column); });
}

report::Listing binary_listing(const games::BinaryColumns& binary, Budget& budget) {
  const std::vector<Int>& numbers = binary.numbers;
  const Columns columns(binary.sums, binary.modulus);
  const std::size_t width = character_count(abbreviated(*std::ranges::max_element(numbers)));
  report::Listing table;
  Reservation memory(budget);
  for (std::size_t row = 0; row < numbers.size(); ++row) {
    budget.spend(256 + bit_length(numbers[row]));
    memory.grow(1024);
    table.lines.push_back(nim::binary_row(row_label(row, numbers.size()), pad_left(abbreviated(numbers[row]), width),
                                          columns.bits_of(numbers[row])));
  }
  table.lines.push_back(nim::column_sums(repeat(" ", row_label(0, numbers.size()).size() + width), columns.sums()));
  table.lines.insert(table.lines.end(), columns.is_cut() ? 1 : 0, columns.cut_note());
  return table;
}

}  // namespace jugada::commands
