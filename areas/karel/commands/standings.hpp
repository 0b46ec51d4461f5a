#pragma once

/// Judges a class, and writes its standings in three ways.

#include <optional>
#include <string>
#include <vector>

#include "call.hpp"
#include "jugada/core/line_index.hpp"
#include "jugada/karel_judge/judge.hpp"
#include "jugada/karel_vm/javascript.hpp"
#include "verdict_words.hpp"

namespace jugada::commands {

struct Standings {
  const karel::Judge& judge;
  std::string package_path;
  std::vector<karel::Contestant> contestants;
  karel::Judgement judgement;
  std::vector<Complaint> unreadable;  // These solutions were left out.

  bool has_score(std::size_t who) const {
    return !judgement.limits_reached[who] && (!judge.leaves_cases_unjudged() || !contestants[who].program);
  }
  /// Returns the limits that a contestant had in a case.
  karel::Limits limits(std::size_t who, std::size_t at) const {
    return contestants[who].has_javascript_limits ? javascript_limits(judgement.limits[at]) : judgement.limits[at];
  }
  karel::Score score(std::size_t who) const { return score_of(judge.package(), judgement.results[who]); }
  Source source(std::size_t who) const { return {Source::Kind::program, contestants[who].name, contestants[who].text}; }
};

/// The first operand is the package, and the others are the solutions.
Standings judge_all(Call& call, karel::Judge& judge);

/// A large class has a long answer, so these two write what they can at once, one solution at a time.
Reply standings_in_words(Call& call, const Standings& standings);
Reply standings_in_json(Call& call, const Standings& standings);
Reply standings_in_csv(const Standings& standings);

}  // namespace jugada::commands
