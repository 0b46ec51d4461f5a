#pragma once

#include <optional>
#include <string>

#include "jugada/rebelde/contest.hpp"
#include "jugada/rebelde/count.hpp"
#include "jugada/rebelde/solve.hpp"
#include "jugada/report/explanation.hpp"
#include "maze_question.hpp"
#include "stop_verdict.hpp"

namespace jugada::commands {

struct PackageCase : rebelde::ContestCase {
  std::string name;
  std::int32_t points = 0;
};

/// Draws the question alone.
report::Document explain_puzzle(const MazeQuestion& question);
/// A proof opens with the answer, and so takes the place of the answer in brief. A computation follows that.
using WrittenSolution = std::optional<report::Explanation>;
report::Document explain_solution(const MazeQuestion& question, const rebelde::Answer& answer,
                                  const WrittenSolution& solution);
report::Document explain_exits(const MazeQuestion& question, const rebelde::Answer& answer, bool with_paths,
                               const WrittenSolution& solution);
report::Document explain_verdict(const MazeQuestion& question, const StopVerdict& verdict);
/// `has_changes` says that only the question's number of changes was counted.
report::Document explain_count(const MazeQuestion& question, const rebelde::Count& count, bool has_changes,
                               const WrittenSolution& solution);
report::Document explain_package(const std::string& folder, const std::vector<PackageCase>& cases);

/// Adds the first path, which must exist, and why the other exits fail.
void add_answer(report::Document& document, const MazeQuestion& question, const rebelde::Answer& answer);

/// These return the sentence that says which exits are valid, and the one that says how many paths there are.
Message verdict_of(const MazeQuestion& question, const rebelde::Answer& answer);
Message total_of(const MazeQuestion& question, const rebelde::Count& count, bool has_changes);
/// Adds the counts by exit, and by changes unless those were given.
void add_tallies(report::Document& document, const rebelde::Count& count, bool has_changes);

}  // namespace jugada::commands
