#pragma once

/// These hold a question, and all that each command works out for it.

#include <optional>
#include <vector>

#include "jugada/frog/count.hpp"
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
  std::optional<frog::Tally> tally;
  report::Explanation explanation;
};

struct ReachFindings {
  frog::Frog frog;
  frog::Vector target;
  bool wants_fewest = false;
  frog::ReachAnswer answer;
  std::optional<frog::LowerBound> lower_bound;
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
  /// Where the classes are few, it has the way to pay the least amount of each.
  std::vector<frog::Combination> least_payments;
  report::Explanation explanation;
};

}  // namespace jugada::commands
