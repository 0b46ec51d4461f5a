#pragma once

/// Writes the solutions that a pupil could hand in, or says that an answer is a computation.

#include <optional>
#include <vector>

#include "jugada/rebelde/count.hpp"
#include "jugada/rebelde/hand_proof.hpp"
#include "jugada/rebelde/solve.hpp"
#include "jugada/report/explanation.hpp"
#include "maze_question.hpp"

namespace jugada::commands {

/// Requires an answer with no undecided exit. `proof` is about the exits that the answer refuses.
report::Explanation maze_solution(const MazeQuestion& question, rebelde::Goal goal, const rebelde::Answer& answer,
                                  const rebelde::HandProof& proof);

/// `routes` has all the routes that the count allows, if they are few. `proof` is there if no path has N changes.
report::Explanation count_solution(const MazeQuestion& question, const rebelde::Count& count, bool has_changes,
                                   const std::optional<std::vector<rebelde::Path>>& routes,
                                   const std::optional<rebelde::HandProof>& proof);

}  // namespace jugada::commands
