#pragma once

#include <optional>
#include <vector>

#include "jugada/karel_judge/loaded_case.hpp"
#include "jugada/karel_setting/search.hpp"

namespace jugada::karel {

/// Has for each program the verdict that it must get, if it matters.
using Goal = std::vector<std::optional<Verdict>>;

/// Runs a package's programs on new worlds, and judges each against the reference. Where the reference fails, to end
/// normally is to be accepted.
class Trials {
 public:
  /// The first program is the reference. All of these must outlive it.
  Trials(const Judge& judge, const std::vector<Contestant>& programs, Budget& budget)
      : judge_(judge), programs_(programs), budget_(budget) {}

  /// Stops at the first program that misses the goal, and returns nothing. It does so too if the reference's result
  /// lacks the shape, where one is given, and if some program can get no verdict.
  std::optional<Outcomes> run(const World& world, const std::string& case_name, const Goal& goal, const Shape* shape);

  std::uint64_t steps() const { return steps_; }
  /// Counts the worlds that were left with no verdict.
  std::uint64_t unjudged() const { return unjudged_; }

 private:
  std::optional<Outcomes> run_all(const World& world, const std::string& case_name, const Goal& goal,
                                  const Shape* shape);
  CaseResult rule_on(std::size_t who, const Attempt& done, const Attempt& expected, const World& world,
                     const std::string& case_name);

  const Judge& judge_;
  const std::vector<Contestant>& programs_;
  Budget& budget_;
  RunnerPool runners_;
  std::uint64_t steps_ = 0;
  std::uint64_t unjudged_ = 0;
};

}  // namespace jugada::karel
