#pragma once

/// A judged class, and the three ways to write it.

#include <optional>
#include <string>
#include <vector>

#include "call.hpp"
#include "jugada/karel_judge/judge.hpp"

namespace jugada::commands {

struct Standings {
  const karel::Judge& judge;
  std::string package_path;
  std::vector<karel::Contestant> contestants;
  karel::Judgement judgement;
  std::vector<Complaint> unreadable;  // The solutions that were left out.

  karel::Score score(std::size_t who) const { return score_of(judge.package(), judgement.results[who]); }
  Source source(std::size_t who) const { return {Source::Kind::program, contestants[who].name, contestants[who].text}; }
};

/// A large class has a long answer, so these two write what they can at once, one solution at a time.
Reply standings_in_words(Call& call, const Standings& standings);
Reply standings_in_json(Call& call, const Standings& standings);
Reply standings_in_csv(const Standings& standings);

}  // namespace jugada::commands
