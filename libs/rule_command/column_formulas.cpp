#include "column_formulas.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "jugada/core/error.hpp"

namespace jugada::commands {
namespace {

using sequences::Formula;
using sequences::Progression;

/// A figure shows its number in full and in lowest terms, or else is no number: `∞`, a dash, or digits that were cut.
std::optional<Rational> number_in(const Message& cell) {
  constexpr std::size_t kMostCharacters = 1'000'000;
  const std::string text = to_text(cell, Language::en);
  Rational number;
  const bool is_number = text.size() <= kMostCharacters &&
                         text.find_first_not_of("-/0123456789") == std::string::npos && number.set_str(text, 10) == 0;
  return is_number ? std::optional(std::move(number)) : std::nullopt;
}

/// Holds the rows of a column that have a number or a label.
struct ValuedRows {
  std::vector<Int> places;
  std::vector<Rational> values;
  std::vector<Message> labels;
};

ValuedRows numbers_of(const TableColumn& column, const std::vector<Int>& places, Budget& budget) {
  ValuedRows rows;
  for (std::size_t row = 0; row < places.size(); ++row) {
    if (std::optional<Rational> number = number_in(column.cells[row])) {
      budget.spend(64 + 16 * mpz_size(number->get_num_mpz_t()));
      rows.places.push_back(places[row]);
      rows.values.push_back(std::move(*number));
    }
  }
  return rows;
}

/// Numbers the labels in the order in which they appear, after those that are given.
ValuedRows labels_of(const TableColumn& column, const std::vector<Int>& places, std::vector<Message> labels) {
  ValuedRows rows{.places = places, .labels = std::move(labels)};
  for (const Message& cell : column.cells) {
    const auto found = std::ranges::find(rows.labels, to_text(cell, Language::en),
                                         [](const Message& label) { return to_text(label, Language::en); });
    rows.values.emplace_back(to_int(found - rows.labels.begin()));
    rows.labels.insert(rows.labels.end(), found == rows.labels.end() ? 1 : 0, cell);
  }
  return rows;
}

/// The rows and the known values come from different code, and a proof stands only if they agree.
bool agree(const LinearColumn& known, const ValuedRows& rows) {
  for (std::size_t row = 0; row < rows.places.size(); ++row) {
    const Int index = (rows.places[row] - known.domain.first) / known.domain.step;
    if (index >= 0 && index < exactly(known.values.size()) && known.values[index.get_ui()] != rows.values[row]) {
      return false;
    }
  }
  return true;
}

/// Rows with no number, such as those of a target that cannot be reached, are left out if the others are evenly spaced.
std::optional<Formula> guess_for(const ValuedRows& rows, const Int& last_place, bool has_remainders, Budget& budget) {
  const std::optional<Progression> domain = as_progression(rows.places);
  if (!domain || domain->at(rows.places.size()) <= last_place) {
    return std::nullopt;
  }
  if (!rows.labels.empty()) {
    return guess_labels(*domain, rows.values, budget);
  }
  const bool is_reduced =
      has_remainders && std::ranges::all_of(rows.values, [](const Rational& value) { return value.get_den() == 1; });
  return is_reduced ? guess_period(*domain, rows.values) : guess_numbers(*domain, rows.values, budget);
}

std::optional<ColumnFormula> formula_for(const TableColumn& column, const std::vector<Int>& places,
                                         const LinearColumn* known, bool has_remainders, Budget& budget) {
  const std::string name = column_name(column.heading);
  const ValuedRows rows = name == "winner" || name == "reaches"
                              ? labels_of(column, places, known == nullptr ? std::vector<Message>() : known->labels)
                              : numbers_of(column, places, budget);
  const Int last_place = std::ranges::max(places);
  if (known != nullptr && agree(*known, rows)) {
    const Int checked_to = known->domain.at(known->values.size() - 1);
    std::optional<Formula> proven = prove(known->domain, known->values, known->order, budget);
    // A formula that starts after the last row describes none of the table, and labels have no arithmetic.
    if (proven && proven->domain.first <= last_place &&
        (rows.labels.empty() || proven->kind == Formula::Kind::period || proven->kind == Formula::Kind::constant)) {
      return ColumnFormula{column.heading, std::move(*proven), rows.labels, checked_to,
                           ColumnFormula::Proof{known->order, known->positions}};
    }
    // The known values go further than the rows, and would refute any short formula that those suggest.
    if (checked_to > last_place) {
      return std::nullopt;
    }
  }
  std::optional<Formula> guess = guess_for(rows, last_place, has_remainders, budget);
  return guess ? std::optional(ColumnFormula{column.heading, std::move(*guess), rows.labels, rows.places.back()})
               : std::nullopt;
}

}  // namespace

std::string column_name(const Message& heading) {
  return std::string(heading.id().substr(heading.id().rfind('_') + 1));
}

std::optional<Progression> as_progression(const std::vector<Int>& places) {
  if (places.size() < 2 || places[1] <= places[0]) {
    return std::nullopt;
  }
  Progression progression{places[0], places[1] - places[0]};
  const auto is_uneven = [&](const Int& place, const Int& next) { return next - place != progression.step; };
  return std::ranges::adjacent_find(places, is_uneven) == places.end() ? std::optional(progression) : std::nullopt;
}

std::vector<ColumnFormula> formulas_for(const std::vector<TableColumn>& columns, const std::vector<Int>& places,
                                        const std::vector<LinearColumn>& known, bool has_remainders, Budget& budget) {
  std::vector<ColumnFormula> formulas;
  try {
    for (const TableColumn& column : columns) {
      const auto own =
          std::ranges::find(known, column.heading.id(), [](const LinearColumn& other) { return other.heading.id(); });
      if (std::optional<ColumnFormula> found =
              formula_for(column, places, own == known.end() ? nullptr : &*own, has_remainders, budget)) {
        formulas.push_back(std::move(*found));
      }
    }
  } catch (const LimitReached& reached) {
    if (reached.limit == Limit::cancelled) {
      throw;
    }
  }
  return formulas;
}

}  // namespace jugada::commands
