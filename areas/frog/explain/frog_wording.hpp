#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "jugada/frog/frog.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/lattice/counting.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Represents the coordinates of a frog, and its clock if it has a limit.
class Variables {
 public:
  explicit Variables(const frog::Frog& frog) : names_(frog::variable_names(frog.dimension(), frog.limit.has_value())) {}

  const std::vector<std::string>& names() const { return names_; }
  /// Returns a text like `x + y` or `7y − 2x`, which starts with a positive term if it has one.
  std::string form(frog::Vector coefficients) const;

 private:
  std::vector<std::string> names_;
};

/// Represents letters for the jumps that an explanation uses, in the order in which they were given.
class JumpNames {
 public:
  JumpNames(const std::vector<frog::Vector>& jumps, const std::vector<lattice::Combination>& used);

  const std::string& of(std::size_t jump) const { return names_.at(jump); }
  /// Returns a text like `3A + 2D`.
  std::string sum(const lattice::Combination& way) const;
  /// Returns a text like "A = (7,2) and B = (2,7)".
  const Message& definitions() const { return definitions_; }

 private:
  std::map<std::size_t, std::string> names_;
  Message definitions_;
};

/// Returns a text like `3·(7,2) + (2,7)`.
std::string sum_text(const std::vector<frog::Vector>& jumps, const lattice::Combination& way);
/// Returns a text like `t·(7,2)`, or `7t` on the line.
std::string multiple_text(const frog::Vector& vector, const std::string& name);
/// Returns a text like `−3 ≤ j ≤ 5`, or something shorter that means the same.
std::string range_text(const std::string& name, const lattice::Interval& range);

/// Returns "a, b and c" as formulas. Past a few dozen, it says how many more there are.
Message listed(const std::vector<std::string>& formulas);
Message listed(const std::vector<frog::Vector>& points);
/// Lists all the points, a few in each line.
report::Paragraph in_lines(const std::vector<frog::Vector>& points, const std::string& separator = " ");

/// Returns the sentence that brings in the clock, or nothing if there is no limit.
Message clock_sentence(const frog::Frog& frog);

}  // namespace jugada::commands
