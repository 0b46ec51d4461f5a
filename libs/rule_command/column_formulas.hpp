#pragma once

/// Finds a formula for each column of a table over one constant.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "call.hpp"
#include "jugada/sequences/formula.hpp"

namespace jugada::commands {

struct TableColumn {
  Message heading;
  std::vector<Message> cells;
};

/// Returns a heading's name in its catalogue, without `heading_`, which is the same in every language.
std::string column_name(const Message& heading);

/// Holds values of a column that a command knows to obey some linear recurrence, whatever the rows of the table are.
struct LinearColumn {
  Message heading;
  sequences::Progression domain;
  std::vector<Rational> values;  // There are `sequences::values_for_proof(order)` of them.
  std::vector<Message> labels;   // If the column has words, each value is the index of one.
  std::size_t order = 0;
  std::size_t positions = 0;  // The recurrence comes from walks on so many.
};

/// Is given the constant that varies, the places of the rows, and the other constants, none of which depends on it.
using LinearColumns = std::function<std::vector<LinearColumn>(const std::string&, const sequences::Progression&,
                                                              const rules::Constants&)>;

struct ColumnFormula {
  struct Proof {
    std::size_t order = 0;
    std::size_t positions = 0;
  };

  Message heading;
  sequences::Formula formula;
  std::vector<Message> labels;  // If the column has words, each value is the index of one.
  Int checked_to;
  std::optional<Proof> proof;
};

/// Returns the places as a progression, if they are one that ascends.
std::optional<sequences::Progression> as_progression(const std::vector<Int>& places);

/// `places` has the constant's value in each row. With `has_remainders`, a column of integers gets only a period. A
/// column for which the budget runs out gets no formula.
std::vector<ColumnFormula> formulas_for(const std::vector<TableColumn>& columns, const std::vector<Int>& places,
                                        const std::vector<LinearColumn>& known, bool has_remainders, Budget& budget);

}  // namespace jugada::commands
