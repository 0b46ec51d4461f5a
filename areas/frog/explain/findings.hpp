#pragma once

/// These hold a question, and all that each command works out for it.

#include <optional>
#include <vector>

#include "jugada/frog/count.hpp"
#include "jugada/frog/count_argument.hpp"
#include "jugada/frog/gaps.hpp"
#include "jugada/frog/paths.hpp"
#include "jugada/frog/proof.hpp"
#include "jugada/frog/reach.hpp"
#include "jugada/frog/tally.hpp"
#include "jugada/report/explanation.hpp"

namespace jugada::commands {

struct FrogQuestion {
  frog::Frog frog;
  frog::Region region;
  frog::Places targets = frog::Places::everywhere();  // For `reach`, it is one point.
  std::optional<Int> modulus;
  std::vector<std::size_t> copies;  // Says how many times each jump was written. It is empty if each was written once.
};

struct CountFindings {
  FrogQuestion question;
  frog::CountAnswer answer;
  std::optional<std::vector<frog::Vector>> points;
  std::optional<frog::Proof> proof;
  std::optional<frog::argument::CountArgument> argument;
  // With no argument, these are what there is to show.
  std::optional<frog::Tally> tally;
  std::optional<frog::argument::Triangular> converse;
  std::optional<frog::Vector> colouring;
  report::Explanation explanation;
};

struct ReachFindings {
  frog::Frog frog;
  frog::Vector target;
  bool wants_fewest = false;
  frog::ReachAnswer answer;
};

struct ReachEvidence {
  /// Holds a target that is reached, the nearest if that is asked; or all the targets, if none is.
  std::vector<ReachFindings> targets;
  /// The verdicts say why this frog gets to no target. It is the one asked about, or has one jump fewer than the
  /// fewest.
  frog::Frog frog;
  std::vector<frog::argument::Verdict> verdicts;
  report::Explanation explanation;
};

struct PathsFindings {
  frog::Frog frog;
  frog::PathsQuestion question;
  frog::PathsAnswer answer;
  report::Explanation explanation;
};

struct GapsFindings {
  frog::Frog frog;
  frog::GapsAnswer answer;
  std::optional<std::vector<Int>> gaps;
  std::optional<frog::argument::CoinTable> table;
  report::Explanation explanation;
};

}  // namespace jugada::commands
