#pragma once

/// Holds the phrases and the sums that several written solutions share.

#include <string>
#include <vector>

#include "frog_wording.hpp"
#include "jugada/frog/count_argument.hpp"

namespace jugada::commands::solution {

namespace facts = frog::argument;

/// Holds a solution that is still to get its answer, which goes before the idea.
struct Text {
  Message idea;
  report::Document body;

  report::Document after(const Message& answer) const;
};

/// Returns the first line of a document that starts with a paragraph.
Message& first_line(report::Document& document);

/// Returns a text like `x + y`, in the frog's own variables.
std::string form_of(const frog::Vector& form);
/// Returns the form as a formula; on the line, in words that say what x is.
Message quantity(const frog::Vector& form);
/// Returns a text like "±1 or ±3". Requires ascending numbers.
Message one_of(const std::vector<Int>& numbers);
/// Returns "a, b and c" or "a, b or c", in the order given.
Message all_numbers(const std::vector<Int>& numbers);
Message any_point(const facts::Points& points);
/// Returns a clause like "Each jump changes x + y by ±1 or ±3".
Message each_changes(const facts::Points& jumps, const frog::Vector& form);
/// Returns a clause like "x + y is a multiple of 3", which says that it is `value` modulo `modulus`.
Message has_residue(const std::string& form, const Int& value, const Int& modulus);
Message parity_of(const Int& number);

/// Returns a text like `2n + 1`.
std::string affine_text(const facts::Affine& number);
/// Returns the text as a factor, in brackets unless it is one term with no sign.
std::string factor_text(const std::string& text);
/// Returns a text like `3·(n + 1)` or `(n + 1)²`.
std::string product_text(const std::vector<std::string>& factors);
/// Returns a text like `5 + 3·7 = 26`.
std::string progress_text(const Int& start, const Int& times, const Int& step);
/// Returns a text like `3 + 4`, with no zeros.
std::string terms_text(const std::vector<Int>& terms);
/// Returns `sum = total`, or only the total if the sum says no more.
std::string worked_out(const std::string& sum, const std::string& total);
/// Returns a text like `1, 7, …, 43; 50`, or a dash if there is no run.
std::string runs_text(const std::vector<lattice::Interval>& runs, const Int& step);
/// Returns "In all there are sum = total points".
Message in_all(const std::string& sum, const std::string& total);

}  // namespace jugada::commands::solution
