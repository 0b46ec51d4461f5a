#include "jugada/karel_setting/programs.hpp"

#include <algorithm>

#include "jugada/karel_judge/tests_file.hpp"
#include "jugada/messages/karel_setting.hpp"

namespace jugada::karel {

void require_compiled(const Contestant& contestant) {
  if (contestant.limit) {
    throw LimitReached(*contestant.limit);
  }
  if (!contestant.program) {
    const Diagnostic& first = contestant.errors.front();
    throw PackageError(contestant.name, InputError(first.message, first.range), contestant.text);
  }
}

const Contestant& required_reference(const Judge& judge) {
  if (judge.reference() == nullptr) {
    throw PackageError("", messages::karel_setting::needs_reference());
  }
  require_compiled(*judge.reference());
  return *judge.reference();
}

std::vector<Contestant> full_solutions(const Judge& judge) {
  const Package& package = judge.package();
  std::vector<Contestant> solutions;
  for (const TestedSolution& entry : read_tests_file(*package.folder).solutions) {
    const bool is_full = entry.verdict == Verdict::accepted || (entry.score_range && (*entry.score_range)[0] >= 1) ||
                         (entry.points && to_fraction(*entry.points) >= package.total_weight());
    if (is_full && package.folder->has_file(entry.path)) {
      solutions.push_back(judge.enrol(entry.path, package.folder->read(entry.path)));
    }
  }
  return solutions;
}

bool is_same_program(const Contestant& first, const Contestant& second) {
  return first.dialect == second.dialect && first.has_javascript_limits == second.has_javascript_limits &&
         first.program->program().code == second.program->program().code;
}

}  // namespace jugada::karel
