#pragma once

/// Finds reasons that a frog cannot get somewhere, of the kinds that a pupil can check by hand. Each is tested against
/// its definition as it is found, and none relies on `reach`. The work is bounded by the sizes below.

#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

#include "jugada/frog/frog.hpp"

namespace jugada::frog::argument {

using Points = std::vector<Vector>;

/// A reader checks a form on this many jumps, at this many targets.
inline constexpr std::size_t kMostJumpsChecked = 32;
inline constexpr std::size_t kMostTargetsChecked = 12;

/// Returns the values of form·jump, in ascending order and with no repeats.
std::vector<Int> changes(const Points& jumps, const Vector& form);

/// The target is a forbidden point.
struct Wall {};

/// Every jump changes the form by `drift`, modulo `modulus`; the modulus 0 means equality. A drift other than 0 serves
/// only for a known number of jumps.
struct Residue {
  Vector form;
  Int modulus;
  Int drift;
};

/// No jump raises the form by more than `gain`. A gain other than 0 serves only under a limit.
struct Ceiling {
  Vector form;
  Int gain;
};

/// Every jump raises the form by `base`, or by that and one of the gains, and no sum of gains is `needed`. A base other
/// than 0 serves only for a known number of jumps.
struct Shortfall {
  Vector form;
  Int base;
  std::vector<Int> gains;  // They are positive, and ascend.
  Int needed;
  /// Holds every sum up to `needed` of the gains after the first. None leaves a multiple of the first.
  std::vector<Int> sums;
  /// With two gains and no sums, residues force the second to be taken this often or more, which is too much.
  Int forced;
};

/// The ceiling leaves so little slack that only some jumps can be used, and those meet another obstacle.
struct Tight {
  Ceiling ceiling;
  Points usable;
  std::variant<Residue, Ceiling> then;
};

/// Holds where the frog can be after 1, 2, … jumps, and 1, 2, … jumps before the target. The last two do not meet.
struct Layers {
  std::vector<Points> ahead;
  std::vector<Points> behind;
};

/// Holds all the points that the start leads to, or that lead to the target. Each but the first is an earlier one's
/// neighbour.
struct Pen {
  struct Row {
    Vector point;
    Points neighbours;
  };
  bool holds_target = false;
  std::vector<Row> rows;
};

/// A shortest walk on the line allows no trade of jumps for fewer, and every way that is left takes too many.
struct Exchange {
  struct Trade {
    Int times;
    Combination instead;
  };
  Points jumps;               // They ascend, and are positive.
  std::vector<Trade> trades;  // There is one for each jump but the longest.
  std::vector<Combination> ways;
};

using Obstacle = std::variant<Wall, Residue, Ceiling, Shortfall, Tight, Layers, Pen, Exchange>;

/// Rules out every number of jumps up to `most`.
struct Lengths {
  /// By the residue, the number of jumps of any walk to the target is `remainder` modulo `period`.
  struct Rhythm {
    Residue residue;
    Int period;
    Int remainder;
  };
  struct Case {
    Int jumps;
    Obstacle obstacle;
  };

  Int most;
  std::optional<Vector> rising;  // With no limit, every jump raises this form, and more than `most` would overshoot.
  Int least;
  std::optional<Ceiling> ceiling;  // It shows that `least` jumps are needed. It is absent if that is 1.
  std::optional<Rhythm> rhythm;
  std::vector<Case> cases;
  bool is_complete = false;  // Whether the cases are all that the rest leaves. Otherwise there are none.
};

/// Says why the frog gets to none of some targets, as far as a short argument shows it.
struct Verdict {
  Points targets;
  std::optional<Obstacle> obstacle;
  std::optional<Lengths> lengths;

  bool is_complete() const { return obstacle || (lengths && lengths->is_complete); }
};

/// Returns one verdict for all the targets if one obstacle stops them all, and otherwise one for each. A target that
/// the frog reaches has no complete verdict. Requires a limit that is a number.
std::vector<Verdict> refute(const Frog& frog, const Points& targets, Budget& budget);

/// Whether the verdicts are complete, and few enough to check.
bool is_proof(const Frog& frog, const std::vector<Verdict>& verdicts);

}  // namespace jugada::frog::argument
