#pragma once

/// What the written solutions about walks share.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "jugada/frog/notation.hpp"
#include "jugada/frog/walk_proof.hpp"
#include "jugada/messages/walk_explain.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands::walk_solution {

namespace words = messages::walk_explain;
namespace facts = frog::walk_proof;
using facts::Quantity;
using facts::WalkMap;
using frog::number_text;
using frog::point_text;
using frog::Vector;

/// Holds a solution while it is written, all but its opening.
struct Page {
  const facts::Question& question;
  std::vector<std::string> names;  // They are those of the coordinates.
  report::Document body;

  /// Returns letters that the rule does not use, from these first.
  std::vector<std::string> letters(std::string_view wanted, std::size_t count) const;
  /// Returns the name of the position: `x`, or `(x, y)`.
  std::string head() const;
  /// Returns the targets if they are a list.
  std::span<const rules::Value> targets() const {
    return question.walk.is_closed ? question.walk.starts : question.walk.listed_targets;
  }
  /// Returns "at the start" for the outset of a closed walk.
  static Message place(const WalkMap::Node& node);
  /// Returns the sentences that tell which positions are left out.
  Message ceilings(const std::vector<frog::Ceiling>& all) const;
  /// Returns the sentence that gives what was asked, as the result of a calculation.
  Message result(const std::string& calculation, const Rational& total) const;
};

Message place(const rules::Value& position);
Message places_of(std::span<const rules::Value> positions);
/// Returns a text like `(a, b)`; for one part, the part.
std::string in_brackets(const std::vector<std::string>& parts);
std::vector<Message> formulas(const std::vector<std::string>& texts);
/// Adds a row, and more below it if some cell has several lines.
void add_row(report::Table& table, const std::vector<std::vector<Message>>& cells);
/// Returns the lines of a cell that lists the items.
std::vector<Message> cell_of(const std::vector<Message>& items);

std::string fraction_text(const Rational& number);
/// Puts brackets round a fraction or a negative number.
std::string factor_text(const Rational& number);
/// Returns a text like `2B/3`.
std::string times_text(const Rational& factor, const std::string& name);
/// Returns a text like `(1/2)^10`.
std::string power_text(const Rational& base, const std::string& exponent);
/// Joins terms, of which some may start with a minus sign. With none it is `0`.
std::string terms_sum(const std::vector<std::string>& terms);
/// Returns `calculation = value`, or just one of them if they read alike or the value is very long.
std::string worked_out(const std::string& calculation, const Rational& value);
/// Returns the form with a positive term first, or that of its opposite if it has none, and says which.
std::pair<std::string, bool> upright_form(const Vector& form, const std::vector<std::string>& names);

// Each of these writes one kind of argument, and returns the sentence that gives its idea.

Message write(Page& page, const facts::FreeChoice& choice);
Message write(Page& page, const facts::Orders& orders);
Message write(Page& page, const facts::Coins& coins);
Message write(Page& page, const facts::Grid& grid);
Message write(Page& page, const facts::Stages& stages);
Message write(Page& page, const facts::Values& table);
Message write(Page& page, const facts::Elimination& elimination);
Message write(Page& page, const facts::Ruin& ruin);
Message write(Page& page, const facts::Drift& drift);
Message write(Page& page, const facts::Signs& signs);
Message write(Page& page, const facts::Inversions& inversions);
Message write(Page& page, const facts::Pace& pace);
Message write(Page& page, const frog::Ceiling& ceiling);
Message write(Page& page, const facts::Invariants& invariants);
Message write(Page& page, const facts::Product& product);
Message write(Page& page, const facts::CommonDivisor& divisor);
Message write(Page& page, const facts::ClosedSet& set);
Message write(Page& page, const facts::Layers& layers);
Message write(Page& page, const facts::Approach& approach);
Message write(Page& page, const facts::Costs& costs);

/// Returns what a jump does to the form, and how far that has to go.
Message pace_text(const Page& page, const facts::Pace& pace);
/// Returns the sum of the counts of each number of jumps, each times `each` to that power.
std::string sum_by_jumps(const std::vector<std::vector<std::string>>& counts, const Rational& each);

}  // namespace jugada::commands::walk_solution
