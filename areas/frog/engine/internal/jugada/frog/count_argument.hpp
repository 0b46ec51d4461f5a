#pragma once

/// Finds a way to count that a pupil can check by hand. It does not rely on `count`, so each checks the other.

#include <array>
#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

#include "jugada/frog/coin_table.hpp"
#include "jugada/frog/count.hpp"
#include "jugada/frog/proof.hpp"
#include "jugada/frog/reach_argument.hpp"
#include "jugada/lattice/polyhedron.hpp"

namespace jugada::frog::argument {

/// Represents constant + slope·n. The slope is 0 unless the question has the letter n.
struct Affine {
  Int constant;
  Int slope;

  Int at(const Int& n) const { return constant + slope * n; }
  friend bool operator==(const Affine&, const Affine&) = default;
};

/// Shows that the frog reaches every point that keeps the invariants, by setting one form right at a time.
struct Triangular {
  struct Stage {
    Vector form;
    /// Once the earlier forms are right, what is missing is an integer combination of these. The first changes the form
    /// by 1, and the others leave it alone.
    Points missing;
    /// The multiple of the first of them has to be a multiple of `step`, by this invariant. A step of 1 needs none.
    std::optional<std::size_t> invariant;
    Int step;
    RoundTrip trip;  // It changes the form by `step`, and leaves the earlier ones alone. A step of 0 has none.
  };
  std::vector<lattice::Congruence> invariants;  // Each modulus is the gcd of the form's changes.
  std::vector<Stage> stages;
};

/// The region is low <= form <= high for as many forms as there are variables, and the invariants speak only of those.
struct Box {
  /// The form is step·index + offset, and the index goes from `first` to `last`.
  struct Side {
    Vector form;
    Affine low;
    Affine high;
    Int step = 1;
    Int offset;
    Affine first;
    Affine last;

    Affine size() const { return {last.constant - first.constant + 1, last.slope - first.slope}; }
  };
  /// For x + y and x − y, the indices give an integer point only if their parities are alike, or only if they differ.
  struct Parity {
    bool is_alike = true;
    /// These count each side's even and odd indices; with the letter n, those with the parity of n and the others.
    std::array<Affine, 2> even;
    std::array<Affine, 2> odd;
  };

  std::vector<Side> sides;
  std::optional<std::size_t> doubled;  // The step of this side is twice its invariant's, since the other's is even.
  /// Unless the forms are the variables, each variable times `scale` is its row's combination of the indices and 1.
  Int scale = 1;
  Points solved;
  std::optional<Parity> parity;
};

/// The region is a rectangle, and the values of y in a column depend only on x modulo `period`.
struct Periodic {
  struct Row {
    Int x_residue;
    Int columns;
    Int y_residue;  // It is modulo `step`.
    Int height;
  };
  std::array<lattice::Interval, 2> ranges;
  Int period;
  Int step;
  std::vector<Row> rows;  // A residue of x that no point has is left out.
};

/// The region is one run for each value of a variable, and the runs' lengths are an arithmetic progression.
struct Trapezoid {
  struct Line {
    Int rise;
    Affine offset;
  };
  std::size_t across = 0;
  Affine first;
  Affine last;
  Line lower;
  Line upper;

  Line length() const;
  Affine length_at(const Affine& column) const;
  Affine columns() const { return {last.constant - first.constant + 1, last.slope - first.slope}; }
};

/// Lists the points for each value that one variable takes in the region.
struct Columns {
  struct Column {
    Int value;
    std::vector<lattice::Interval> runs;
    Int count;
  };
  std::size_t across = 0;
  Int step;  // It separates the values within a run.
  std::vector<Column> columns;
};

/// There is no region.
struct Endless {};

/// Says what the frog reaches, and counts that in the region.
struct RegionCount {
  /// It is absent if the jumps are independent. The variables are then how often each is taken.
  std::optional<Triangular> lattice;
  std::vector<lattice::Inequality> sides;  // For independent jumps, they are the region in those variables.
  /// The region has |a| + |b|, which is max(|a + b|, |a − b|). Each is its coefficients, its constant and its slope.
  std::optional<std::array<Vector, 2>> sum_of_absolutes;
  std::variant<Endless, Box, Periodic, Trapezoid, Columns> method;
};

/// In some forms that determine the point, the jumps are every choice of one value from each of some progressions.
struct ProductCount {
  struct Factor {
    Vector form;
    std::vector<Int> values;
  };
  /// Under "at most", with no rest among the jumps: `jump` and its opposite waste two jumps, and each jump changes the
  /// parity of `colour`. So the points are those after n jumps and those after n − 1.
  struct TwoColours {
    Vector jump;
    Vector colour;
  };
  Points jumps;  // If an unused jump counts as a rest, they end with that.
  std::vector<Factor> factors;
  std::optional<TwoColours> two_colours;
};

/// The end point determines how often each jump is taken.
struct MultisetCount {
  /// That number of times, times `scale`, is form·(point − start) + per_jump·n.
  struct Times {
    Int scale;
    Vector form;
    Int per_jump;
  };
  Points jumps;  // If an unused jump counts as a rest, they end with that.
  std::vector<Times> times;
};

/// The jumps are least, least + unit·middle and least + unit·top, on the line, where middle and top are coprime.
struct SwapCount {
  bool adds_rest = false;
  Int least;
  Int unit;
  Int middle;
  Int top;
};

struct CoinCount {
  CoinTable table;
  lattice::Interval range;
  std::vector<lattice::Interval> paid;  // For each row, it holds the first and the last amount in the range.
};

/// The walls are a small rectangle, and the frog reaches all its allowed points that the residue leaves, each
/// within the limit if there is one.
struct BoardCount {
  /// For an exact number of jumps: each changes the parity of the form, and the frog can go to `neighbour` and back.
  struct Colours {
    Vector form;
    Vector neighbour;
    bool ends_on_odd = false;
  };
  std::array<lattice::Interval, 2> ranges;
  std::optional<Residue> residue;
  std::optional<Colours> colours;
  /// Holds the jumps to each point, by y and then by x from the lowest, or nothing where the frog never lands.
  std::vector<std::vector<std::optional<int>>> distances;

  bool counts(const std::optional<int>& distance) const {
    return distance && (!colours || (*distance % 2 != 0) == colours->ends_on_odd);
  }
};

/// Every point that the frog lands on is listed: by its neighbours, or under a limit jump by jump.
struct ListCount {
  std::variant<Pen, Layers> list;
  Points counted;
};

using CountArgument =
    std::variant<RegionCount, ProductCount, MultisetCount, SwapCount, CoinCount, BoardCount, ListCount>;

std::optional<CountArgument> find_count_argument(const Frog& frog, const Region& region, Budget& budget);

/// Returns what the argument comes to, or nothing for infinitely many. `n` is the limit or the value of the letter.
std::optional<Int> total_of(const CountArgument& argument, const Int& n);

/// Whether the argument comes to the answer; for a formula, at every n.
bool agrees(const CountArgument& argument, const Frog& frog, const CountAnswer& answer);

/// Returns the simplest converse, if the jumps are few and short, and all reversible.
std::optional<Triangular> find_triangular(const Frog& frog, Budget& budget);

/// Returns a form whose parity every jump changes, if there is a short one.
std::optional<Vector> find_colouring(const Points& jumps);

}  // namespace jugada::frog::argument
