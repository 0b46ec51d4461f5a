#pragma once

/// All that each command works out for one question, and its JSON.

#include <optional>
#include <vector>

#include "frog/input.hpp"
#include "jugada/frog/count.hpp"
#include "jugada/frog/gaps.hpp"
#include "jugada/frog/paths.hpp"
#include "jugada/frog/proof.hpp"
#include "jugada/frog/reach.hpp"

namespace jugada::commands {

struct CountFindings {
  FrogQuestion question;
  frog::CountAnswer answer;
  std::optional<std::vector<frog::Vector>> points;
  std::optional<frog::Proof> proof;
  report::Document explanation;
};

struct ReachFindings {
  frog::Frog frog;
  frog::Vector target;
  bool wants_fewest = false;
  frog::ReachAnswer answer;
  report::Document explanation;
};

struct PathsFindings {
  frog::Frog frog;
  frog::PathsQuestion question;
  frog::PathsAnswer answer;
  report::Document explanation;
};

struct GapsFindings {
  frog::Frog frog;
  frog::GapsAnswer answer;
  std::optional<std::vector<Int>> gaps;
  report::Document explanation;
};

Reply as_json(const CountFindings& found, const Call& call);
Reply as_json(const ReachFindings& found, const Call& call);
Reply as_json(const PathsFindings& found, const Call& call);
Reply as_json(const GapsFindings& found, const Call& call);

}  // namespace jugada::commands
